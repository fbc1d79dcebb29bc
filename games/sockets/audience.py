"""A table's sockets in this process. They share one channel, so that a move wakes one task and not seven."""

import asyncio
import contextvars
import logging
from typing import Any, Protocol

from channels.layers import get_channel_layer

from games import selectors
from games.services.broadcast import Bundle, bundle, group_of
from games.services.editing import edit_room
from heist_service.runtime.pool import in_pool

logger = logging.getLogger(__name__)


class Socket(Protocol):
    public_revision: int  # of the last message that it took its view from

    async def dispatch(self, message: Any) -> None: ...


class Audience:
    def __init__(self, code: str) -> None:
        self.code = code
        self.sockets: set[Socket] = set()
        self.listening = asyncio.Event()
        self.listener = asyncio.create_task(self._listen(), context=contextvars.Context())

    async def _listen(self) -> None:
        layer, group = get_channel_layer(), group_of(self.code)
        channel = await layer.new_channel()
        await layer.group_add(group, channel)
        self.listening.set()
        try:
            while True:
                await self.show(await layer.receive(channel))
        finally:
            await layer.group_discard(group, channel)

    async def show(self, message: Bundle) -> None:
        for socket in list(self.sockets):
            try:
                await socket.dispatch(message)
            except Exception:
                logger.exception("A socket could not be shown its view")


_audiences: dict[str, Audience] = {}


def tables() -> int:
    return len(_audiences)


async def join(code: str, socket: Socket) -> None:
    """From its return, the socket misses no message."""
    if code not in _audiences or _audiences[code].listener.done():
        _audiences[code] = Audience(code)
    audience = _audiences[code]
    audience.sockets.add(socket)
    await audience.listening.wait()


async def leave(code: str, socket: Socket) -> None:
    if audience := _audiences.get(code):
        audience.sockets.discard(socket)
        if not audience.sockets:
            del _audiences[code]
            await audience.listening.wait()
            audience.listener.cancel()


async def roll_call() -> None:
    """Ask the database, in one query, which tables have moved on unheard: Redis was away, or the sender died."""
    if not _audiences:
        return
    for code, revision in await in_pool(selectors.public_revisions, list(_audiences)):
        audience = _audiences.get(code)
        if audience and any(0 < socket.public_revision < revision for socket in audience.sockets):
            await audience.show(await in_pool(_look, code))


def _look(code: str) -> Bundle:
    with edit_room(code) as room:
        return bundle(room)
