"""Asking for a seat or a watcher's place on a new device, and putting two seats on one phone."""

from collections.abc import Callable

from rest_framework.request import Request
from rest_framework.response import Response

from games.models import Player, Watcher
from games.tables import errors, limits, presence, selectors, tokens
from games.tables.api import bodies, replies
from games.tables.api.base import LaptopRoute, TableRoute, table_operation
from games.tables.services import devices
from games.tables.services.room import Room
from games.tables.snapshots import Snapshot


class RequestRoute(LaptopRoute):
    """What the routes of a seat's request and of a watcher's share."""

    def holder(self, snapshot: Snapshot) -> Player | Watcher:
        path = self.kwargs
        return snapshot.player_at(path["seat"]) if "seat" in path else snapshot.watcher_at(path["watcher"])

    def ask(self, sign_in: str = "") -> str:
        limits.JOINS.spend(self.address)
        with self.room(as_stranger=True) as room:
            return devices.request(room, self.holder(room), sign_in)

    def progress(self) -> Response:
        token = self.seat_token()
        with self.looking() as snapshot:
            try:
                holder = self.holder(snapshot)
            except errors.NotFound:  # The request ended with the place.
                raise errors.BadToken from None
            return Response(replies.SeatRequestState(selectors.is_granted(holder, token)))

    def decider(self, room: Room, *, or_asker: bool) -> Player | Watcher | None:
        """The caller. None is the laptop, or with `or_asker` the device that made the request."""
        if self.from_laptop:
            return None
        token = self.seat_token()
        if tokens.digest(token) in room.live_tokens:
            return room.holder_of(token)
        if watcher := room.watcher_with(token):
            return watcher
        if not or_asker:
            raise errors.BadToken
        selectors.is_granted(self.holder(room), token)
        return None

    def decide(self, service: Callable[..., None], *, or_asker: bool = False) -> Response:
        with self.room() as room:
            by = self.decider(room, or_asker=or_asker)
            service(room, by, self.holder(room))
        return self.view(room, by if isinstance(by, Player) else None)


class SeatRequest(RequestRoute):
    @table_operation("request_seat", reply=replies.Seated, status=201, anyone=True)
    def post(self, request: Request, code: str, seat: int) -> Response:
        """A new device asks, in public, for a seat. The token starts to work if the request is granted.

        If it is asked for with an account's token, it ends with that sign-in.
        """
        return Response(replies.Seated(seat, self.ask(self.sign_in())), 201)

    @table_operation("get_seat_request", reply=replies.SeatRequestState)
    def get(self, request: Request, code: str, seat: int) -> Response:
        """The new device asks how its request stands, with its token. A 401 means that it was refused, or lapsed."""
        return self.progress()

    @table_operation("refuse_seat_request")
    def delete(self, request: Request, code: str, seat: int) -> Response:
        """The seat's own player refuses, or anybody who could approve. The new device can take its request back."""
        return self.decide(devices.refuse, or_asker=True)


class SeatApproval(RequestRoute):
    @table_operation("approve_seat_request")
    def put(self, request: Request, code: str, seat: int) -> Response:
        """The host approves, or for the host's seat any player, or the laptop. The old device has 15 seconds to refuse.

        A player who sat down after the seat went away is refused, as a `newcomer`.
        """
        return self.decide(devices.approve)


class WatcherRequest(RequestRoute):
    @table_operation("request_watchers_place", reply=replies.Admitted, status=201, anyone=True)
    def post(self, request: Request, code: str, watcher: int) -> Response:
        """A new device asks for a watcher's place, as for a seat. The place in the queue goes with it."""
        return Response(replies.Admitted(watcher, None, self.ask()), 201)

    @table_operation("get_watchers_request", reply=replies.SeatRequestState)
    def get(self, request: Request, code: str, watcher: int) -> Response:
        """The new device asks how its request stands. After a 401, `watchers/me/` says whether it has been seated."""
        return self.progress()

    @table_operation("refuse_watchers_request")
    def delete(self, request: Request, code: str, watcher: int) -> Response:
        """The watcher refuses, or anybody who could approve. The new device can take its request back."""
        return self.decide(devices.refuse, or_asker=True)


class WatcherApproval(RequestRoute):
    @table_operation("approve_watchers_request")
    def put(self, request: Request, code: str, watcher: int) -> Response:
        """The watcher approves, or the host or the laptop, in which case the old device has 15 seconds to refuse."""
        return self.decide(devices.approve)


class GoneBefore(TableRoute):
    @table_operation("get_gone_before", reply=replies.GoneBefore)
    def get(self, request: Request, code: str) -> Response:
        """For whom the caller is a `newcomer`, who can neither approve their requests nor take over from them."""
        token = self.seat_token()
        with self.looking() as snapshot:
            me = snapshot.holder_of(token)
        seats = [it.seat for it in snapshot.seated if it.human and not presence.was_there(snapshot, me, it)]
        watchers = [it.number for it in snapshot.watchers if not presence.was_there(snapshot, me, it)]
        return Response(replies.GoneBefore(seats, watchers))


class Phone(TableRoute):
    @table_operation("share_phone", bodies.SharePhoneBody, {"token": "seat_…"})
    def put(self, request: Request, code: str) -> Response:
        """The seat whose `token` is in the body has moved onto the caller's phone, and shares it from now on."""
        return self.act(devices.share_phone, **self.body(bodies.SharePhoneBody))
