"""Watching, and the queue for a seat."""

from collections.abc import Callable
from typing import Any

from rest_framework.request import Request
from rest_framework.response import Response

from games.tables import limits, selectors, tokens
from games.tables.api import bodies, replies
from games.tables.api.base import RETRY_KEY, TableRoute, table_operation
from games.tables.services import watching


class Watchers(TableRoute):
    @table_operation(
        "watch",
        bodies.WatchBody,
        {"name": "Kit", "wants_seat": True},
        reply=replies.Admitted,
        status=201,
        anyone=True,
        parameters=[RETRY_KEY],
    )
    def post(self, request: Request, code: str) -> Response:
        """Watch under a name. Read the public view, with no token, until the token is given a seat.

        With an account's token, that seat will be the account's.
        """
        limits.JOINS.spend(self.address)
        body = self.body(bodies.WatchBody, from_anyone=True)
        sign_in, wish = self.sign_in(), body.get("wants_seat")
        user = request.user if request.user and request.user.is_authenticated else None
        with self.room(as_stranger=True) as room:
            token = watching.watch(room, body["name"], user, sign_in, wants_seat=wish, key=self.retry_key())
        return Response(replies.Admitted(*selectors.watcher_or_seat(room, token), token), 201)


class OwnPlace(TableRoute):
    @table_operation("get_own_place", reply=replies.OwnPlace)
    def get(self, request: Request, code: str) -> Response:
        """Whether this token is a watcher's or a seat's. A 401 means that it is neither.

        A watcher who waits for a seat calls it every ten seconds, to show that they are still there. If they had been
        away, it gives them a seat that is free.
        """
        token = self.seat_token()
        with self.looking() as snapshot:
            if not watching.is_owed_a_seat(snapshot, snapshot.watcher_with(token)):
                return Response(replies.OwnPlace(*selectors.watcher_or_seat(snapshot, token)))
        with self.room() as room:
            watching.come_back(room, token)
        return Response(replies.OwnPlace(*selectors.watcher_or_seat(room, token)))


class OneWatcher(TableRoute):
    @table_operation("change_watcher", bodies.WatcherBody, {"wants_seat": False})
    def patch(self, request: Request, code: str, watcher: int) -> Response:
        """The watcher or the host mends the name, or joins or leaves the queue for a seat."""
        return self.act_by_token(watching.change, watcher_id=watcher, **self.body(bodies.WatcherBody))

    @table_operation("remove_watcher")
    def delete(self, request: Request, code: str, watcher: int) -> Response:
        """Stop watching, or as host send a watcher away."""
        return self.act_by_token(watching.remove, watcher_id=watcher)

    def act_by_token(self, service: Callable[..., None], **arguments: Any) -> Response:
        """As `act`, for a caller who may have no seat, and then gets the public view."""
        token = self.seat_token()
        with self.room() as room:
            service(room, token, **arguments)
        return self.view(room, room.holder_of(token) if tokens.digest(token) in room.live_tokens else None)


class Swap(TableRoute):
    @table_operation("swap_watcher_in", bodies.SeatBody, {"seat": 2})
    def post(self, request: Request, code: str, watcher: int) -> Response:
        """Between games, the host gives a player's place to a watcher. A person who makes way becomes a watcher."""
        return self.act(watching.swap_in, watcher_id=watcher, **self.body(bodies.SeatBody))


class WatchInstead(TableRoute):
    @table_operation("watch_instead")
    def post(self, request: Request, code: str) -> Response:
        """Give up your seat and watch. Its token becomes a watcher's, and the reply is the public view."""
        return self.act(watching.watch_instead)
