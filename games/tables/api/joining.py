"""The door: joining, and asking for a seat on another device."""

from collections.abc import Callable

from rest_framework.request import Request
from rest_framework.response import Response

from games.tables import door, limits, selectors, tokens
from games.tables.api import bodies, replies
from games.tables.api.base import RETRY_KEY, TableRoute, table_operation
from games.tables.services import devices, joining


class Door(TableRoute):
    @table_operation("get_door", reply=door.Door, anyone=True)
    def get(self, request: Request, code: str) -> Response:
        """The names that this table knows, and with an account's token, what it knows of that account."""
        snapshot, user = self.look()[0], request.user
        return Response(door.door(snapshot, user.pk, user.get_username()) if user else door.door(snapshot))


class Players(TableRoute):
    @table_operation(
        "join", bodies.JoinBody, {"name": "Ana"}, reply=replies.Seated, status=201, anyone=True, parameters=[RETRY_KEY]
    )
    def post(self, request: Request, code: str) -> Response:
        """Take a seat. An account's token links the seat to the account, or gets back the seat that it has here.

        The name of somebody who left, or of a gang's member, continues their row in the standings, in a new seat.
        With `same_phone` and a seat's token, the newcomer shares that seat's phone.
        """
        limits.JOINS.spend(self.address)
        body, user = self.body(bodies.JoinBody, from_anyone=True), request.user
        name, owner_token = body["name"], body["same_phone"] and self.seat_token()
        with self.room(as_stranger=not owner_token) as room:
            if owner_token:
                player, token = joining.join_on_same_phone(room, room.holder_of(owner_token), name, self.retry_key())
            elif user and user.is_authenticated:
                player, token = joining.join_signed_in(room, name, user, self.sign_in(), self.retry_key())
            else:
                player, token = joining.join(room, name, key=self.retry_key())
        return Response(replies.Seated(player.seat, token), 201)


class SeatRequest(TableRoute):
    @table_operation("request_seat", reply=replies.Seated, status=201, anyone=True)
    def post(self, request: Request, code: str, seat: int) -> Response:
        """A new device asks, in public, for a seat. The token starts to work if the request is granted.

        If it is asked for with an account's token, it ends with that sign-in.
        """
        limits.JOINS.spend(self.address)
        with self.room(as_stranger=True) as room:
            token = devices.request_seat(room, seat, self.sign_in())
        return Response(replies.Seated(seat, token), 201)

    @table_operation("get_seat_request", reply=replies.SeatRequestState)
    def get(self, request: Request, code: str, seat: int) -> Response:
        """The new device asks how its request stands, with its token. A 401 means that it was refused, or lapsed."""
        token = self.seat_token()
        with self.looking() as snapshot:
            return Response(replies.SeatRequestState(selectors.is_granted(snapshot, seat, token)))

    @table_operation("refuse_seat_request")
    def delete(self, request: Request, code: str, seat: int) -> Response:
        """The seat's own player refuses, or anybody who could approve. The new device can take its request back."""
        return _decide(self, seat, devices.refuse, devices.withdraw)


class SeatApproval(TableRoute):
    @table_operation("approve_seat_request")
    def put(self, request: Request, code: str, seat: int) -> Response:
        """The host approves, or for the host's seat anybody. The old device gets 15 seconds to refuse.

        If no other person is seated and the table is not locked, the new device may approve its own request.
        """
        return _decide(self, seat, devices.approve, devices.approve_alone)


def _decide(
    route: TableRoute, seat: int, as_player: Callable[..., None], as_new_device: Callable[..., None]
) -> Response:
    """The new device holds no seat yet, so it gets the public view."""
    token = route.seat_token()
    with route.room() as room:
        player = room.holder_of(token) if tokens.digest(token) in room.live_tokens else None
        if player:
            as_player(room, player, seat)
        else:
            selectors.is_granted(room, seat, token)  # refuses any token but the one that asked for this seat
            as_new_device(room, seat)
    return route.view(room, player)
