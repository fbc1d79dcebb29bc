"""What the shared screen needs to help when phones cannot connect."""

from typing import Any

from django.utils.translation import gettext as _
from msgspec import Struct
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from games.tables import limits
from games.tables.api.base import TableRoute
from games.tables.presenters.invitations import Invitation, invitations, wifi_picture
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


class WifiCode(Struct):
    """A picture as a data URL. A phone that scans it joins the Wi-Fi."""

    qr: str


class WifiBody(serializers.Serializer[Any]):
    """An open network has no password."""

    name = serializers.CharField()
    password = serializers.CharField(default="", allow_blank=True)

    def validate_name(self, name: str) -> str:
        if len(name.encode()) > 32:
            raise serializers.ValidationError(_("That is too long to be the name of a Wi-Fi network."))
        return name

    def validate_password(self, password: str) -> str:
        if password and not 8 <= len(password) <= 64:
            raise serializers.ValidationError(_("A Wi-Fi password has 8 to 64 characters."))
        return password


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


class WifiCodes(TableRoute):
    @documented(
        "draw_wifi_code",
        WifiCode,
        {"qr": PICTURE},
        body=(WifiBody, {"name": "Hideout", "password": "open sesame"}),
        refusals={401},
        anyone=True,
    )
    def post(self, request: Request) -> Response:
        """Draw the QR code for a Wi-Fi network or a hotspot. Nothing is kept."""
        limits.WIFI_CODES.spend(self.address)
        return Response(WifiCode(wifi_picture(**self.body(WifiBody, from_anyone=True))))
