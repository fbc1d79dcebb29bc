"""Phones and screens, as light as they can be, because they share the machine with what they measure."""

import asyncio
import random
import time
from typing import Any

import msgspec
from websockets.asyncio.client import ClientConnection, connect

PATIENCE = 10  # seconds after which a move has failed
QUIET = 10  # seconds of silence after which a real screen pings


class Line:
    """One HTTP connection, kept open as a browser or a proxy keeps it."""

    def __init__(self, port: int) -> None:
        self.port = port
        self._streams: tuple[asyncio.StreamReader, asyncio.StreamWriter] | None = None

    async def post(self, path: str, body: object, token: str | None = None) -> Any:
        if self._streams is None or self._streams[0].at_eof():
            self.close()
            self._streams = await asyncio.open_connection("127.0.0.1", self.port)
        reader, writer = self._streams
        content = msgspec.json.encode(body)
        head = [f"POST {path} HTTP/1.1", "Host: 127.0.0.1", "Content-Type: application/json", "Accept-Language: en"]
        head += [f"Content-Length: {len(content)}", *([f"Authorization: Bearer {token}"] if token else []), "", ""]
        writer.write("\r\n".join(head).encode() + content)
        reply = (await reader.readuntil(b"\r\n\r\n")).lower()
        content = await reader.readexactly(int(reply.partition(b"content-length:")[2].split()[0]))
        if not reply.startswith(b"http/1.1 20"):
            raise ConnectionError(f"{path}: {content.decode()}")
        return msgspec.json.decode(content)

    def close(self) -> None:
        if self._streams:
            self._streams[1].close()


class Device:
    """A socket that keeps its latest view, and when that came."""

    view: dict[str, Any]
    socket: ClientConnection

    def __init__(self, url: str) -> None:
        self.url, self.revision, self.shown_at = url, -1, 0.0
        self._news = asyncio.Event()

    async def greet(self) -> None:
        raise NotImplementedError

    async def hear(self, message: str) -> None:
        raise NotImplementedError

    async def open(self) -> None:
        self.socket = await connect(self.url, proxy=None, compression=None, ping_interval=None)
        await self.greet()
        self.listening = asyncio.create_task(self.listen())
        await self.reaches(0)

    async def listen(self) -> None:
        async for message in self.socket:
            await self.hear(str(message))

    def show(self, view: dict[str, Any], revision: int) -> None:
        self.view, self.revision, self.shown_at = view, revision, time.perf_counter()
        self._news.set()

    async def reaches(self, revision: int) -> None:
        async with asyncio.timeout(PATIENCE):
            while self.revision < revision:
                self._news.clear()
                await self._news.wait()

    def close(self) -> None:
        self.listening.cancel()
        self.socket.transport.abort()


class HeistDevice(Device):
    """A phone, or with no token the shared screen."""

    def __init__(self, port: int, code: str, token: str | None) -> None:
        super().__init__(f"ws://127.0.0.1:{port}/ws/v1/tables/{code}/")
        self.token = token

    async def greet(self) -> None:
        await self.socket.send(msgspec.json.encode({"type": "hello", "token": self.token}), text=True)

    async def listen(self) -> None:
        await self.hear(str(await self.socket.recv()))
        quiet = random.uniform(0, QUIET)  # real screens do not all open in the same few seconds
        while True:
            try:
                async with asyncio.timeout(quiet):
                    await self.hear(str(await self.socket.recv()))
            except TimeoutError:
                await self.socket.send('{"type":"ping"}')
            quiet = QUIET

    async def hear(self, message: str) -> None:
        if view := msgspec.json.decode(message).get("view"):
            self.show(view, view["revision"])
