"""What the shared screen needs to help when phones cannot connect."""

from msgspec import Struct
from rest_framework.request import Request
from rest_framework.response import Response

from games.tables.api.base import TableRoute
from games.tables.presenters.invitations import Invitation, invitations
from heist_service.plumbing.web import visitors
from heist_service.plumbing.web.addresses import public_urls
from heist_service.plumbing.web.schema import documented

PICTURE = "data:image/svg+xml;charset=utf-8,…"


class Network(Struct):
    """`reached`: a device other than the server and the caller has opened a page in the last ten minutes.

    It is null on a hosted service. `invitations` has each address that phones might reach, best first.
    """

    reached: bool | None
    invitations: list[Invitation]


class TablesNetwork(TableRoute):
    @documented(
        "get_network",
        Network,
        {
            "reached": False,
            "invitations": [
                {"address": "192.168.1.20:8000", "url": "http://192.168.1.20:8000/play/KXWB/", "qr": PICTURE}
            ],
        },
        refusals={401, 404},
        anyone=True,
    )
    def get(self, request: Request, code: str) -> Response:
        """Where phones can find this table, and whether any has got through."""
        with self.looking() as snapshot:
            code = str(snapshot.table.code)  # As the table writes it, however it was typed.
            return Response(Network(visitors.any_besides(request), invitations(public_urls(request), code)))
