"""Daphne, with size limits that act before anything is buffered, and a stop that lets calls finish."""

import asyncio
import contextlib
import io
import logging
import time
from collections.abc import Callable
from typing import Any

import daphne.server  # First, because it installs Twisted's asyncio reactor.
from daphne.http_protocol import WebRequest
from daphne.ws_protocol import WebSocketProtocol
from django.conf import settings
from twisted.internet.abstract import FileDescriptor
from twisted.internet.defer import Deferred
from twisted.logger import globalLogPublisher

from heist_service.plumbing.runtime.pool import READS
from heist_service.plumbing.web.errors import too_large

MAX_SOCKET_MESSAGE = 4 * 1024
MAX_UNREAD_MESSAGES = 200  # Twice what a client may send at once.
TOO_OFTEN = 4429
LINGER_SECONDS = 2
# New connections for each turn of the event loop, and how many more may wait in the kernel. Twisted would accept
# hundreds at once, and in a rush all of them would time out half served.
ACCEPT_AT_ONCE, BACKLOG = 8, 256
# While this many hellos and polls are queued, accepting rests between batches. A busy loop would starve their threads.
CROWDED, ACCEPT_REST = 16, 0.1
STOP_WITHIN = 8  # seconds. Docker kills a process ten seconds after asking it to stop.
STOP_AFTER_QUIET = 0.5  # seconds, for the last reply to leave and for a call on a kept connection to arrive

logger = logging.getLogger(__name__)


class BoundedRequest(WebRequest):  # type: ignore[misc]
    """Daphne stores a whole body, however large, before the application hears of it."""

    refused = False

    def gotLength(self, length: int | None) -> None:
        self.content = io.BytesIO()
        if length and length > settings.DATA_UPLOAD_MAX_MEMORY_SIZE:
            self.requestHeaders.removeHeader(b"Expect")  # Or Twisted would invite the body after all.
            self._refuse()

    def handleContentChunk(self, data: bytes) -> None:
        if self.refused:
            return
        if self.content.tell() + len(data) > settings.DATA_UPLOAD_MAX_MEMORY_SIZE:
            self._refuse()
        else:
            self.content.write(data)

    def requestReceived(self, command: bytes, path: bytes, version: bytes) -> None:
        if self.refused:
            self.channel.loseConnection()
        else:
            super().requestReceived(command, path, version)
            if self.transport is None and self.channel:  # It became a socket, which would keep this request for hours.
                self.channel.requests.clear()

    def handle_reply(self, message: dict[str, Any]) -> None:
        if self.server.stopping:  # The caller then takes its next call elsewhere.
            self.setHeader(b"Connection", b"close")
        super().handle_reply(message)

    def _refuse(self) -> None:
        self.refused = True
        body = too_large().as_json().content
        head = b"HTTP/1.1 413 Content Too Large\r\nContent-Type: application/json\r\nConnection: close\r\n"
        self.transport.write(head + b"Content-Length: %d\r\n\r\n" % len(body) + body)
        # Hanging up on a caller who is still sending would reset the connection before they had read why.
        asyncio.get_running_loop().call_later(LINGER_SECONDS, self.transport.loseConnection)


class BoundedSocket(WebSocketProtocol):  # type: ignore[misc]
    """Daphne's size limit applies both ways, and our views are larger than anything that a client may send."""

    failByDrop = False  # Say why, with a close frame.
    maxMessagePayloadSize = MAX_SOCKET_MESSAGE

    def onMessage(self, payload: bytes, isBinary: bool) -> None:
        """Daphne would queue any number of messages from a client that sends faster than its consumer reads."""
        if self.application_queue.qsize() < MAX_UNREAD_MESSAGES:
            super().onMessage(payload, isBinary)
        else:
            self.serverClose(TOO_OFTEN)

    def serverSend(self, content: str | bytes, binary: bool = False) -> None:
        if self.state == self.STATE_OPEN:  # A phone may leave just as a view is sent.
            self.maxMessagePayloadSize = 0
            super().serverSend(content, binary)
            self.maxMessagePayloadSize = MAX_SOCKET_MESSAGE
            # Twisted would write on the loop's next round, behind the mover's reply. A failure is still left to that.
            if isinstance(self.transport, FileDescriptor) and not self.transport.disconnecting:
                self.transport.doWrite()


class Server(daphne.server.Server):  # type: ignore[misc]
    stopping = False

    def __init__(self, *args: Any, on_loop: Callable[[], None] | None = None, **options: Any) -> None:
        """`on_loop` is called on the server's loop, once it is listening."""
        super().__init__(*args, **options, ready_callable=self._ready)
        self._on_loop = on_loop
        self._ports: list[Any] = []
        self._accept_at_once = ACCEPT_AT_ONCE

    def listen_success(self, port: Any) -> None:
        super().listen_success(port)
        self._ports.append(port)
        accept = port.doRead

        def accept_a_few() -> None:
            port.numberAccepts = self._accept_at_once
            accept()
            if READS.queued > CROWDED:
                port.stopReading()
                asyncio.get_running_loop().call_later(ACCEPT_REST, lambda: self.stopping or port.startReading())

        port.doRead = accept_a_few

    def _ready(self) -> None:
        """Daphne offers no other hook between making its factories and using them."""
        build_channel = self.http_factory.buildProtocol

        def build_bounded_channel(address: object) -> Any:
            channel = build_channel(address)
            channel.requestFactory = BoundedRequest
            return channel

        self.http_factory.buildProtocol = build_bounded_channel
        self.ws_factory.protocol = BoundedSocket
        globalLogPublisher.addObserver(_log_lack_of_files)  # type: ignore[arg-type]
        if self._on_loop:
            asyncio.get_event_loop().call_soon(self._on_loop)

    def kill_all_applications(self) -> Deferred[None]:
        """Daphne calls this on SIGTERM and Ctrl-C, and exits when it is done."""
        return Deferred.fromFuture(asyncio.ensure_future(self._drain()))

    async def _drain(self) -> None:
        self.stopping, self._accept_at_once = True, BACKLOG
        for port in self._ports:
            port.doRead()  # Connections that are waiting to be accepted would be reset.
            port.stopListening()
        with contextlib.suppress(TimeoutError):
            async with asyncio.timeout(STOP_WITHIN):
                busy_at = time.monotonic()
                while time.monotonic() - busy_at < STOP_AFTER_QUIET:
                    await asyncio.sleep(0.02)
                    if self._wind_down():
                        busy_at = time.monotonic()
        running = [task for it in self.connections.values() if (task := it.get("application_instance"))]
        for task in running:
            task.cancel()
        await asyncio.gather(*running, return_exceptions=True)

    def _wind_down(self) -> bool:
        """Tells every socket to come back, and says whether anything was still open."""
        busy = False
        for protocol, details in list(self.connections.items()):
            if isinstance(protocol, BoundedSocket) and protocol.state == protocol.STATE_OPEN:
                protocol.sendCloseFrame(code=protocol.CLOSE_STATUS_CODE_SERVICE_RESTART)
                busy = True
            elif isinstance(protocol, BoundedRequest) and "disconnected" not in details:
                busy = True
        return busy


_lack_of_files_logged_at = -60.0


def _log_lack_of_files(event: dict[str, Any]) -> None:
    """Daphne discards Twisted's log, which is the only place that this is reported."""
    global _lack_of_files_logged_at
    is_lack = "EMFILE" in (event.get("log_format") or "") or event.get("acceptError") in ("EMFILE", "ENFILE")
    if is_lack and time.monotonic() - _lack_of_files_logged_at >= 60:
        _lack_of_files_logged_at = time.monotonic()
        logger.error("No more files can be opened, so new connections are being dropped. Raise `ulimit -n`.")
