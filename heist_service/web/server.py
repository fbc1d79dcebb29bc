"""Daphne, with size limits that act before anything is buffered."""

import asyncio
import io
from collections.abc import Callable
from typing import Any

import daphne.server  # First, because it installs Twisted's asyncio reactor.
from daphne.http_protocol import WebRequest
from daphne.ws_protocol import WebSocketProtocol
from django.conf import settings
from twisted.internet.abstract import FileDescriptor

from heist_service.web.errors import too_large

MAX_SOCKET_MESSAGE = 4 * 1024
LINGER_SECONDS = 2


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

    def _refuse(self) -> None:
        self.refused = True
        body = too_large().as_json().content
        head = b"HTTP/1.1 413 Content Too Large\r\nContent-Type: application/json\r\nConnection: close\r\n"
        self.transport.write(head + b"Content-Length: %d\r\n\r\n" % len(body) + body)
        # Hanging up on a caller who is still sending would reset the connection before they had read why.
        asyncio.get_running_loop().call_later(LINGER_SECONDS, self.transport.loseConnection)


class BoundedSocket(WebSocketProtocol):  # type: ignore[misc]
    """Daphne's own size limit would also forbid our views, which are larger than anything a client may send."""

    def onMessageFrameBegin(self, length: int) -> None:
        super().onMessageFrameBegin(length)
        if self.message_data_total_length > MAX_SOCKET_MESSAGE and not self.failedByMe:
            self.failByDrop = False  # Say why, with a close frame.
            self._fail_connection(self.CLOSE_STATUS_CODE_MESSAGE_TOO_BIG, "A message may be at most 4 KiB.")

    def serverSend(self, content: str | bytes, binary: bool = False) -> None:
        if self.state not in (self.STATE_CLOSING, self.STATE_CLOSED):  # A phone may leave just as a view is sent.
            super().serverSend(content, binary)
            # Twisted would wait for the loop's next round, behind the mover's reply. A failure is still left to that.
            if isinstance(self.transport, FileDescriptor) and not self.transport.disconnecting:
                self.transport.doWrite()


class Server(daphne.server.Server):  # type: ignore[misc]
    def __init__(self, *args: Any, on_loop: Callable[[], None] | None = None, **options: Any) -> None:
        """`on_loop` is called on the server's loop, once it is listening."""
        super().__init__(*args, **options, ready_callable=self._ready)
        self._on_loop = on_loop

    def _ready(self) -> None:
        """Daphne offers no other way in between making its factories and using them."""
        build_channel = self.http_factory.buildProtocol

        def build_bounded_channel(address: object) -> Any:
            channel = build_channel(address)
            channel.requestFactory = BoundedRequest
            return channel

        self.http_factory.buildProtocol = build_bounded_channel
        self.ws_factory.protocol = BoundedSocket
        if self._on_loop:
            asyncio.get_event_loop().call_soon(self._on_loop)
