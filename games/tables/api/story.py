"""The shared screen that the story is timed for."""

from rest_framework.request import Request
from rest_framework.response import Response

from games.tables import limits
from games.tables.api import bodies
from games.tables.api.base import TableRoute, table_operation
from games.tables.services import controls, tables


class Screen(TableRoute):
    @table_operation("announce_screen", bodies.ScreenBody, {"language": "de"}, anyone=True)
    def put(self, request: Request, code: str) -> Response:
        """A shared screen says that it is showing this game. Scenes are then timed for its language."""
        limits.JOINS.spend(self.address)
        language = self.body(bodies.ScreenBody, from_anyone=True)["language"]
        with self.room(as_stranger=True) as room:
            tables.announce_screen(room, language or request.headers.get("Accept-Language"))
        return self.view(room, None)


class ScreenLag(TableRoute):
    @table_operation("set_screen_lag", bodies.ScreenLagBody, {"seconds": 2.5})
    def put(self, request: Request, code: str) -> Response:
        """The host says how far the shared screen's picture is behind. Phones then stay that far behind the story."""
        return self.act(controls.set_screen_lag, **self.body(bodies.ScreenLagBody))


class ScreenFlash(TableRoute):
    @table_operation("flash_screen")
    def post(self, request: Request, code: str) -> Response:
        """Have the shared screen flash at `screen_flash`. The lag is the time from then until the room sees it."""
        return self.act(controls.flash_screen)
