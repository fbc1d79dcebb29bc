"""The socket: it pushes one viewer's view whenever that changes, and only then."""

import asyncio
import time
from contextlib import suppress
from typing import Any

import msgspec
from channels.consumer import get_handler_name
from channels.exceptions import StopConsumer
from channels.generic.websocket import AsyncWebsocketConsumer
from django.db import DatabaseError, InterfaceError
from django.utils.translation import gettext as _

from games import errors, languages, limits, selectors, snapshots, tokens
from games.names import LONGEST_CODE, tidy_code
from games.snapshots import Snapshot
from games.sockets import audience, pings
from heist_service.errors import ServiceError
from heist_service.runtime.pool import in_pool
from heist_service.web.addresses import scope_address
from heist_service.web.errors import as_http
from heist_service.web.handler import Receive, Scope, Send

HELLO_WITHIN = 10  # seconds
MOST_MESSAGES, MESSAGE_WINDOW = 100, 10  # so many from a client, in so many seconds

# Close codes are 4000 plus the HTTP status that says the same.
NO_HELLO, TOO_OFTEN, UNAVAILABLE = 4408, 4429, 4503


class Hello(msgspec.Struct, tag="hello"):
    token: str | None = None
    language: str | None = None


class Ping(msgspec.Struct, tag="ping"):
    pass


_decoder = msgspec.json.Decoder(Hello | Ping)


class TableSocket(AsyncWebsocketConsumer):  # type: ignore[misc]
    code: str | None = None  # from its hello on
    table_id: int | None = None
    groups = ()
    viewer = ""  # or the digest of a seat's token
    language: str | None = None
    revision = 0
    closed = overtaken = False
    hello_timer: asyncio.Task[None] | None = None

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        """Without a channel of its own: the table's audience listens for all its sockets."""
        self.scope, self.base_send = scope, send
        try:
            with suppress(StopConsumer):
                while True:
                    await self.dispatch(await receive())
        finally:
            self.stop_waiting()
            if self.code:
                await audience.leave(self.code, self)

    async def dispatch(self, message: dict[str, Any]) -> None:
        """Without Channels' hop to a thread before every message: the pool looks after its own connections."""
        if self.closed and message["type"] != "websocket.disconnect":
            return
        try:
            await getattr(self, get_handler_name(message))(message)
        except ServiceError as refusal:
            await self.hang_up(4000 + as_http(refusal).status)
        except (DatabaseError, InterfaceError):
            await self.hang_up(UNAVAILABLE)

    async def hang_up(self, code: int) -> None:
        self.closed = True
        await self.close(code)

    async def connect(self) -> None:
        await self.accept()
        self.window_opened, self.messages = time.monotonic(), 0
        self.hello_timer = asyncio.create_task(self.await_hello())

    async def await_hello(self) -> None:
        await asyncio.sleep(HELLO_WITHIN)
        await self.hang_up(NO_HELLO)

    def stop_waiting(self) -> None:
        if self.hello_timer:
            self.hello_timer.cancel()
            self.hello_timer = None

    async def receive(self, text_data: str | None = None, bytes_data: bytes | None = None) -> None:
        if self.is_flooding():
            await self.hang_up(TOO_OFTEN)
            return
        try:
            message = _decoder.decode(text_data or bytes_data or b"")
        except (ValueError, RecursionError):
            await self.complain("malformed", _("Send JSON with a type of hello or ping."))
            return
        if isinstance(message, Ping):
            await self.catch_up()
            await self.send('{"type":"pong"}')
        elif self.code:
            await self.complain("said_hello", _("This socket has said hello already."))
        else:
            await self.hello(message.token, message.language)

    def is_flooding(self) -> bool:
        if time.monotonic() - self.window_opened > MESSAGE_WINDOW:
            self.window_opened, self.messages = time.monotonic(), 0
        self.messages += 1
        return self.messages > MOST_MESSAGES

    async def complain(self, code: str, detail: str) -> None:
        await self.send(msgspec.json.encode({"type": "error", "code": code, "detail": detail}).decode())

    async def hello(self, token: str | None, language: str | None) -> None:
        self.stop_waiting()
        self.viewer = tokens.digest(token) if token else ""
        code = tidy_code(self.scope["url_route"]["kwargs"]["code"])
        if not (code.isascii() and 0 < len(code) <= LONGEST_CODE):  # it could not even name a group
            raise errors.UnknownCode
        # Join first, so that no change can fall between the first view and the first message.
        self.code = code
        await audience.join(code, self)
        first = await in_pool(self.first_look, code)
        self.table_id, self.language = first.table.pk, languages.choose(language, first.table.language)
        audience.looked(code, first.table.pk, first.table.version)
        await self.show(first)
        if self.overtaken:
            await self.catch_up()

    def first_look(self, code: str) -> Snapshot:
        with limits.counting_guesses(scope_address(self.scope), has_token=bool(self.viewer)):
            room = selectors.room(code)
            room.viewer(self.viewer)
        return room

    async def catch_up(self) -> None:
        """Ask the database, which notices an ended token and heals a lost message."""
        if self.table_id is None:
            return
        version = await pings.version(self.table_id)
        if version is None:
            raise errors.BadToken if self.viewer else errors.UnknownCode
        await self.show(snapshots.cached(self.table_id, version) or await in_pool(selectors.room, self.table_id))

    async def table_changed(self, message: dict[str, Any]) -> None:
        room = message["room"]
        if self.table_id is None:  # the first view is still on its way, and may be older than this
            self.overtaken = True
        elif room.table.pk == self.table_id and (not self.viewer or self.viewer in room.live_tokens):
            await self.show(room)
        else:  # the token has ended, or this message is older than the token
            await self.catch_up()

    async def show(self, room: Snapshot) -> None:
        player = room.viewer(self.viewer)
        if (revision := room.views.revision(player)) > self.revision:
            self.revision = revision
            await self.send(f'{{"type":"view","view":{room.views.json(player, self.language).decode()}}}')
