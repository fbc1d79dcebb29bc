"""A table's gang."""

from rest_framework.request import Request
from rest_framework.response import Response

from games.tables import tokens
from games.tables.api.base import RETRY_KEY, TableRoute
from games.tables.api.bodies import NameBody
from gangs import limits, shapes
from gangs.api import bodies, examples
from gangs.selectors import tables
from gangs.services import founding
from heist_service.plumbing.web.bearer import BearerAuthentication
from heist_service.plumbing.web.schema import documented


class OpenerAuthentication(BearerAuthentication):
    """The secret that a browser gave when it opened the table."""

    prefix = tokens.OPENER_PREFIX


class TablesGang(TableRoute):
    authentication_classes = (OpenerAuthentication, *TableRoute.authentication_classes)

    @documented(
        "get_tables_gang", shapes.TableGang, examples.AT_TABLE, refusals=[401, 404], anyone=True, takes_token=True
    )
    def get(self, request: Request, code: str) -> Response:
        """The gang's standings, and how this table's last game moved them.

        The key is given only for an invited seat's token, or for the `opener_token` that the table was opened with.
        """
        snapshot, _viewer = self.look()
        return Response(tables.at_table(snapshot.table, snapshot.seated, tokens.digest(str(request.auth))))

    @documented(
        "make_gang",
        shapes.GangKeys,
        examples.KEYS,
        status=201,
        body=(NameBody, examples.NAME),
        refusals=[403, 404, 409],
        parameters=[RETRY_KEY],
    )
    def post(self, request: Request, code: str) -> Response:
        """The host makes the people at this table a gang. The table's games so far count."""
        name = self.body(NameBody)["name"]
        limits.NEW_GANGS.spend(self.address)
        with self.room() as room:
            gang, token = founding.make_gang(room, room.holder_of(self.seat_token()), name, self.retry_key())
        return Response(shapes.GangKeys(gang.key, token, gang.pk), 201)


class Invitations(TableRoute):
    @documented(
        "invite_players",
        status=204,
        body=(bodies.GangKeyBody, {"key": examples.KEYS["key"]}),
        refusals=[401, 404],
        anyone=True,
    )
    def post(self, request: Request, code: str) -> Response:
        """Somebody who has the gang's key lets the seated people who have finished a game here fetch it too."""
        key = self.body(bodies.GangKeyBody, from_anyone=True)["key"]
        limits.CALLS.spend(self.address)
        with self.room(as_stranger=True) as room:
            founding.invite_players(room, key)
        return Response(status=204)
