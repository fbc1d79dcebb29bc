"""Names, leaving, bots and seating."""

from rest_framework.request import Request
from rest_framework.response import Response

from games.tables.api import bodies
from games.tables.api.base import TableRoute, table_operation
from games.tables.services import seats


class OnePlayer(TableRoute):
    @table_operation("rename_player", bodies.PlayerBody, {"name": "Ana B", "face": "owl"})
    def patch(self, request: Request, code: str, seat: int) -> Response:
        """Change your own name or face, or as host anybody's, at any time."""
        return self.act(seats.change_player, seat=seat, **self.body(bodies.PlayerBody))

    @table_operation("vacate_seat")
    def delete(self, request: Request, code: str, seat: int) -> Response:
        """Leave for good, or as host remove a player or a bot. Somebody who leaves gets the public view."""
        return self.act(seats.vacate, seat=seat)


class StandIn(TableRoute):
    @table_operation("start_stand_in")
    def put(self, request: Request, code: str, seat: int) -> Response:
        """A bot plays a person's seat, at their wish or the host's."""
        return self.act(seats.set_stand_in, seat=seat, on=True)

    @table_operation("end_stand_in")
    def delete(self, request: Request, code: str, seat: int) -> Response:
        """The bot hands the seat back."""
        return self.act(seats.set_stand_in, seat=seat, on=False)


class Bots(TableRoute):
    @table_operation("add_bots", bodies.BotBody, {"character": "shark"}, status=201)
    def post(self, request: Request, code: str) -> Response:
        """The host adds a bot, or fills the table with them."""
        return self.act(seats.add_bots, status=201, **self.body(bodies.BotBody))


class Seating(TableRoute):
    @table_operation("set_seating", bodies.SeatingBody, {"seats": [0, 2, 1]})
    def put(self, request: Request, code: str) -> Response:
        """The host lists the seats clockwise. During a game it counts from the next turn."""
        return self.act(seats.reseat, **self.body(bodies.SeatingBody))
