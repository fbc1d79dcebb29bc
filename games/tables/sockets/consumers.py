"""The socket: it pushes one viewer's view whenever that changes, and only then."""

import asyncio
import logging
import time
from collections.abc import Coroutine
from typing import Any

import msgspec
from channels.consumer import get_handler_name
from channels.generic.websocket import AsyncWebsocketConsumer
from django.db import DatabaseError, InterfaceError
from django.utils.translation import gettext as _

from games.names import LONGEST_CODE, tidy_code
from games.tables import errors, languages, limits, presence, selectors, tokens
from games.tables.snapshots import Snapshot
from games.tables.sockets import push
from games.tables.sockets.resync import resync
from heist_service.plumbing.errors import ServiceError
from heist_service.plumbing.runtime.pool import READS, Busy
from heist_service.plumbing.web.addresses import scope_address
from heist_service.plumbing.web.errors import as_http
from heist_service.plumbing.web.handler import Receive, Scope, Send

HELLO_WITHIN = 10  # seconds
MOST_MESSAGES, MESSAGE_WINDOW = 100, 10  # so many from a client, in so many seconds

# Close codes are 4000 plus the HTTP status that says the same.
NO_HELLO, TOO_OFTEN, UNAVAILABLE = 4408, 4429, 4503

logger = logging.getLogger(__name__)


class Hello(msgspec.Struct, tag="hello"):
    token: str | None = None
    language: str | None = None


class Ping(msgspec.Struct, tag="ping"):
    pass


_decoder = msgspec.json.Decoder(Hello | Ping)


class TableSocket(AsyncWebsocketConsumer):  # type: ignore[misc]
    channel_layer_alias = None  # The process has one channel for all its sockets: see broadcast.py.

    table_id: int | None = None  # from its first view on
    digest: str | None = None  # of a seat's token
    language: str | None = None
    version: int | None = None
    revision = 0
    closed = False

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        self.tasks: set[asyncio.Task[None]] = set()
        self.one_at_a_time = asyncio.Lock()
        try:
            await super().__call__(scope, receive, send)
        finally:  # Channels does not call `disconnect` after an exception.
            self.forget()

    async def dispatch(self, message: dict[str, Any]) -> None:
        """Channels would first visit a thread to tidy its database connection, which the pools do for themselves."""
        await getattr(self, get_handler_name(message))(message)

    async def connect(self) -> None:
        await self.accept()
        self.window_opened, self.messages = time.monotonic(), 0
        self.hello_timer = self.start(self.await_hello())

    async def await_hello(self) -> None:
        await asyncio.sleep(HELLO_WITHIN)
        await self.hang_up(NO_HELLO)

    def start(self, work: Coroutine[None, None, None]) -> asyncio.Task[None]:
        """The work is dropped when the socket closes."""
        task = asyncio.create_task(work)
        self.tasks.add(task)
        task.add_done_callback(self.tasks.discard)
        return task

    def forget(self) -> None:
        self.closed = True
        for task in self.tasks - {asyncio.current_task()}:
            task.cancel()
        if self.table_id is not None:
            push.remove(self.table_id, self)

    async def hang_up(self, code: int) -> None:
        if not self.closed:
            self.forget()
            await self.close(code)

    async def refuse(self, error: Exception) -> None:
        await self.hang_up(4000 + as_http(error).status if isinstance(error, ServiceError) else UNAVAILABLE)

    async def receive(self, text_data: str | None = None, bytes_data: bytes | None = None) -> None:
        """It does not wait for the reply, or it would not hear that a caller whose hello is queued has gone."""
        if self.closed or self.is_flooding():
            await self.hang_up(TOO_OFTEN)
        else:
            self.start(self.reply_in_turn(text_data or bytes_data or b""))

    async def reply_in_turn(self, data: str | bytes) -> None:
        try:
            async with self.one_at_a_time:
                await self.reply(data)
        except Exception as error:
            if not isinstance(error, ServiceError | Busy | DatabaseError | InterfaceError):
                logger.exception("A socket's message could not be answered")
            await self.refuse(error)

    async def reply(self, data: str | bytes) -> None:
        try:
            message = _decoder.decode(data)
        except (ValueError, RecursionError):
            await self.complain("malformed", _("Send JSON with a type of hello or ping."))
        else:
            await (self.ping() if isinstance(message, Ping) else self.hello(message))

    def is_flooding(self) -> bool:
        if time.monotonic() - self.window_opened > MESSAGE_WINDOW:
            self.window_opened, self.messages = time.monotonic(), 0
        self.messages += 1
        return max(self.messages, len(self.tasks)) > MOST_MESSAGES

    async def complain(self, code: str, detail: str) -> None:
        await self.send(msgspec.json.encode({"type": "error", "code": code, "detail": detail}).decode())

    def hear(self) -> None:
        if self.digest:
            presence.hear(self.digest)

    async def ping(self) -> None:
        self.hear()
        if self.table_id is not None:
            await resync([self.table_id])
        if not self.closed:
            await self.send('{"type":"pong"}')

    async def hello(self, hello: Hello) -> None:
        if self.table_id is not None:
            await self.complain("said_hello", _("This socket has said hello already."))
            return
        self.hello_timer.cancel()
        self.digest = tokens.digest(hello.token) if hello.token else None
        self.hear()
        # Polls are refused first: a refused hello wastes its handshake, and its screen then polls too.
        table_id, first = await READS.run(self.first_look, hello.language, vital=True)
        self.table_id = table_id
        push.add(table_id, self)
        await self.apply(first)
        await resync([table_id])  # A change may have come between the look and now.

    def first_look(self, language: str | None) -> tuple[int, push.Update]:
        code = tidy_code(self.scope["url_route"]["kwargs"]["code"])
        with limits.counting_guesses(scope_address(self.scope), has_token=bool(self.digest)):
            if not (code.isascii() and code.isalnum() and len(code) <= LONGEST_CODE):
                raise errors.UnknownCode
            snapshot = selectors.snapshot(code)
            self.language = languages.choose(language, snapshot.table.language)
            return snapshot.table.pk, self.prepare(snapshot)

    def prepare(self, snapshot: Snapshot) -> push.Update:
        """Runs in a pool's thread. Raises `BadToken` if the socket's token is not live."""
        viewer = snapshot.viewer(self.digest)
        revision = snapshot.views.revision(viewer)
        view = snapshot.views.json(viewer, self.language) if revision > self.revision else None
        return push.Update(snapshot.table.version, revision, view)

    async def apply(self, update: push.Update) -> None:
        """Updates from two threads can arrive out of order. The older one is then not sent."""
        self.version = update.version
        if update.view and update.revision > self.revision and not self.closed:
            self.revision = update.revision
            await self.send(f'{{"type":"view","view":{update.view.decode()}}}')
