"""The host's controls, and the host's part itself."""

from rest_framework.request import Request
from rest_framework.response import Response

from games.tables.api import bodies
from games.tables.api.base import LaptopRoute, TableRoute, table_operation
from games.tables.services import controls, hosts


class Skips(TableRoute):
    @table_operation("skip", bodies.SkipBody, {"seat": 4, "question": "1.3.2"})
    def post(self, request: Request, code: str) -> Response:
        """Give a player whom the game is waiting on the default that the question states."""
        return self.act(controls.skip, **self.body(bodies.SkipBody))


class Lock(TableRoute):
    @table_operation("lock_table")
    def put(self, request: Request, code: str) -> Response:
        """Keep newcomers out."""
        return self.act(controls.set_locked, on=True)

    @table_operation("unlock_table")
    def delete(self, request: Request, code: str) -> Response:
        """Let newcomers in."""
        return self.act(controls.set_locked, on=False)


class Pause(TableRoute):
    @table_operation("pause")
    def put(self, request: Request, code: str) -> Response:
        """Stop answers, countdowns and bots."""
        return self.act(controls.set_paused, on=True)

    @table_operation("resume")
    def delete(self, request: Request, code: str) -> Response:
        """Play on. A countdown starts afresh."""
        return self.act(controls.set_paused, on=False)


class TalkClock(TableRoute):
    @table_operation("start_talk_clock")
    def post(self, request: Request, code: str) -> Response:
        """Show a one-minute clock, which only nags."""
        return self.act(controls.start_talk_clock)


class LastHeist(TableRoute):
    @table_operation("call_last_heist", bodies.LastHeistBody, {"turn": 1})
    def post(self, request: Request, code: str) -> Response:
        """Name the last heist. When it ends, the richest wins."""
        return self.act(controls.call_last_heist, **self.body(bodies.LastHeistBody))


class End(TableRoute):
    @table_operation("end_game")
    def post(self, request: Request, code: str) -> Response:
        """End the game now. The richest wins, with the cash as it stands."""
        return self.act(controls.end_now)


class CallOff(TableRoute):
    @table_operation("call_off_game")
    def post(self, request: Request, code: str) -> Response:
        """End the game now, with no winner."""
        return self.act(controls.call_off)


class Host(LaptopRoute):
    @table_operation("hand_on_host", bodies.SeatBody, {"seat": 1})
    def put(self, request: Request, code: str) -> Response:
        """The host, or at home the laptop, makes another player the host."""
        body = self.body(bodies.SeatBody, from_anyone=self.from_laptop)
        if not self.from_laptop:
            return self.act(hosts.hand_on, **body)
        with self.room() as room:
            hosts.hand_on(room, None, **body)
        return self.view(room, None)


class HostRequest(TableRoute):
    @table_operation("request_host")
    def post(self, request: Request, code: str) -> Response:
        """Become the host in 20 seconds, unless the host refuses. You must have sat down before they went away."""
        return self.act(hosts.request)

    @table_operation("refuse_host_request")
    def delete(self, request: Request, code: str) -> Response:
        """The host refuses the request, or whoever made it takes it back."""
        return self.act(hosts.refuse_request)
