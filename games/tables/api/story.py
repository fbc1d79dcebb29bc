"""Looking back over a game's heists, and the shared screen that the story is timed for."""

from uuid import UUID

from msgspec import Struct
from rest_framework.request import Request
from rest_framework.response import Response

from games.tables import limits, selectors
from games.tables.api import bodies
from games.tables.api.base import TableRoute, table_operation
from games.tables.presenters.story_shapes import HeistSummary
from games.tables.services import tables

HEISTS_A_PAGE = 100


class HeistPage(Struct):
    """Oldest first. If there are `more`, ask again after the last one's turn."""

    heists: list[HeistSummary]
    more: bool


class Heists(TableRoute):
    @table_operation("get_heists", reply=HeistPage, anyone=True, parameters=[bodies.count_parameter("after", 0)])
    def get(self, request: Request, id: UUID) -> Response:
        """Each finished heist after this turn, as the whole table saw it: 100 at most."""
        limits.RECAPS.spend(self.address)
        after, game = self.query(bodies.EventsQuery)["after"], selectors.game(id)
        self.speak(game.table)
        found = selectors.heists(game, after=after, limit=HEISTS_A_PAGE + 1)
        return Response(HeistPage(found[:HEISTS_A_PAGE], len(found) > HEISTS_A_PAGE))


class Screen(TableRoute):
    @table_operation("announce_screen", bodies.ScreenBody, {"language": "de"}, anyone=True)
    def put(self, request: Request, code: str) -> Response:
        """A shared screen says that it is showing this game. Scenes are then timed for its language."""
        limits.JOINS.spend(self.address)
        language = self.body(bodies.ScreenBody, from_anyone=True)["language"]
        with self.room(as_stranger=True) as room:
            tables.announce_screen(room, language or request.headers.get("Accept-Language"))
        return self.view(room, None)
