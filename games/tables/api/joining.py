"""The door: joining."""

from rest_framework.request import Request
from rest_framework.response import Response

from games.tables import door, limits
from games.tables.api import bodies, replies
from games.tables.api.base import RETRY_KEY, TableRoute, table_operation
from games.tables.services import joining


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
                player, token = joining.join(room, name, key=self.retry_key(), earlier_token=body["earlier_token"])
        return Response(replies.Seated(player.seat, token), 201)
