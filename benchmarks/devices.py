"""Phones and screens, as light as they can be, because they share the machine with what they measure."""

import asyncio
import itertools
import random
import time
from typing import Any

import msgspec
from websockets.asyncio.client import ClientConnection, connect
from websockets.exceptions import WebSocketException

PATIENCE = 10  # seconds after which a move has failed
QUIET = 10  # seconds of silence after which a real screen pings
SCREENS_PATIENCE = 6  # seconds after which a real screen gives up on a socket or a poll


def backoff(failures: int, retry_after: float = 0) -> float:
    """In seconds, as api.js works it out."""
    half: float = min(8, 0.5 * 2**failures) / 2
    return max(half, retry_after) + random.random() * max(half, min(retry_after, 8))


class Refused(ConnectionError):
    def __init__(self, path: str, head: bytes, content: bytes) -> None:
        super().__init__(f"{path}: {content.decode()}")
        self.status, self.retry_after = int(head.split()[1]), _number(head, b"retry-after")


def _number(head: bytes, header: bytes) -> int:
    return int((head.partition(header + b":")[2].split() or [b"0"])[0])


class HttpConnection:
    """One HTTP connection, kept open as a browser or a proxy keeps it."""

    def __init__(self, port: int) -> None:
        self.port = port
        self._streams: tuple[asyncio.StreamReader, asyncio.StreamWriter] | None = None

    async def post(self, path: str, body: object, token: str | None = None, language: str = "en") -> Any:
        return await self._call("POST", path, msgspec.json.encode(body), token, language)

    async def get(self, path: str, token: str | None = None) -> Any:
        return await self._call("GET", path, b"", token)

    async def _call(self, method: str, path: str, content: bytes, token: str | None, language: str = "en") -> Any:
        if self._streams is None or self._streams[0].at_eof():
            self.close()
            self._streams = await asyncio.open_connection("127.0.0.1", self.port)
        reader, writer = self._streams
        head = [f"{method} {path} HTTP/1.1", "Host: 127.0.0.1", "Content-Type: application/json"]
        head += [f"Accept-Language: {language}"]
        head += [f"Content-Length: {len(content)}", *([f"Authorization: Bearer {token}"] if token else []), "", ""]
        writer.write("\r\n".join(head).encode() + content)
        reply = (await reader.readuntil(b"\r\n\r\n")).lower()
        content = await reader.readexactly(_number(reply, b"content-length"))
        if not reply.startswith(b"http/1.1 20"):
            raise Refused(path, reply, content)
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

    async def _connect(self) -> None:
        self.socket = await connect(self.url, proxy=None, compression=None, ping_interval=None)
        await self.greet()

    async def open(self) -> None:
        await self._connect()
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

    def __init__(self, port: int, code: str, token: str | None, language: str = "en") -> None:
        super().__init__(f"ws://127.0.0.1:{port}/ws/v1/tables/{code}/")
        self.port, self.code, self.token, self.language = port, code, token, language

    async def come_back(self) -> None:
        """Once its socket has closed, it does as connection.js does until it has one with a view again."""
        await asyncio.gather(self.listening, return_exceptions=True)
        wait = backoff(0)
        for failures in itertools.count(1):
            await asyncio.sleep(wait + random.random())  # A screen acts on its next tick.
            if await self._reconnects():
                return
            wait = backoff(failures)
            try:
                await self._poll()
            except (OSError, EOFError) as error:
                wait = backoff(failures, error.retry_after if isinstance(error, Refused) else 0)
            else:
                wait = 0

    async def _reconnects(self) -> bool:
        try:
            async with asyncio.timeout(SCREENS_PATIENCE):
                await self._connect()
                await self.hear(str(await self.socket.recv()))
        except (OSError, WebSocketException):
            self.socket.transport.abort()
            return False
        self.listening = asyncio.create_task(self._keep_listening())
        return True

    async def _poll(self) -> None:
        http = HttpConnection(self.port)
        try:
            async with asyncio.timeout(SCREENS_PATIENCE):
                await http.get(f"/api/v1/tables/{self.code}/", self.token)
        finally:
            http.close()

    async def greet(self) -> None:
        hello = {"type": "hello", "token": self.token, "language": self.language}
        await self.socket.send(msgspec.json.encode(hello), text=True)

    async def listen(self) -> None:
        await self.hear(str(await self.socket.recv()))
        await self._keep_listening()

    async def _keep_listening(self) -> None:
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
