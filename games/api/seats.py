"""Joining, leaving, bots, and moving a seat to another device."""

from rest_framework.request import Request
from rest_framework.response import Response

from games import limits, selectors
from games.api import bodies, replies
from games.api.base import TableRoute, table_operation
from games.services import devices, seats


class Players(TableRoute):
    @table_operation("join", bodies.JoinBody, {"name": "Ana"}, reply=replies.Seated, status=201, anyone=True)
    def post(self, request: Request, code: str) -> Response:
        """Take a seat. An account's token links the seat to the account, or gets back the seat that it has here."""
        limits.JOINS.spend(self.address)
        name, user = self.body(bodies.JoinBody, from_anyone=True)["name"], request.user
        with self.room(as_stranger=True) as room:
            if user and user.is_authenticated:
                player, token = seats.join_signed_in(room, name, user, str(request.auth))
            else:
                player, token = seats.join(room, name)
        return Response(replies.Seated(player.seat, token), 201)


class OnePlayer(TableRoute):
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


class SeatRequest(TableRoute):
    @table_operation("request_seat", reply=replies.Seated, status=201, anyone=True)
    def post(self, request: Request, code: str, seat: int) -> Response:
        """A new device asks, in public, for a seat. The token starts to work if the request is granted."""
        limits.JOINS.spend(self.address)
        with self.room(as_stranger=True) as room:
            token = devices.request_seat(room, seat)
        return Response(replies.Seated(seat, token), 201)

    @table_operation("get_seat_request", reply=replies.SeatRequestState)
    def get(self, request: Request, code: str, seat: int) -> Response:
        """The new device asks how its request stands, with its token. A 401 means that it was refused, or lapsed."""
        token = self.seat_token()
        with self.looking() as room:
            return Response(replies.SeatRequestState(selectors.is_granted(room, seat, token)))

    @table_operation("refuse_seat_request")
    def delete(self, request: Request, code: str, seat: int) -> Response:
        """The seat's own player refuses, or anybody who could approve."""
        return self.act(devices.refuse, seat=seat)


class SeatApproval(TableRoute):
    @table_operation("approve_seat_request")
    def put(self, request: Request, code: str, seat: int) -> Response:
        """The host approves, or for the host's seat anybody. The old device gets 15 seconds to refuse."""
        return self.act(devices.approve, seat=seat)
