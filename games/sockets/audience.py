"""A table's sockets in this process. They share one channel, so that a move wakes one task and not seven."""

import asyncio
import contextvars
import logging
from typing import Any, Protocol

from channels.layers import get_channel_layer

from games import selectors, snapshots
from games.services.broadcast import group_of
from heist_service.runtime.pool import in_pool

logger = logging.getLogger(__name__)


class Socket(Protocol):
    async def dispatch(self, message: Any) -> None: ...


class Audience:
    def __init__(self, code: str) -> None:
        self.code = code
        self.sockets: set[Socket] = set()
        self.shown: tuple[int, int] | None = None  # the table's id and version
        self.listening = asyncio.Event()
        self.listener = asyncio.create_task(self._listen(), context=contextvars.Context())

    async def _listen(self) -> None:
        layer, group = get_channel_layer(), group_of(self.code)
        channel = await layer.new_channel()
        await layer.group_add(group, channel)
        self.listening.set()
        try:
            while True:
                message = await layer.receive(channel)
                await self.show(message["table"], message["version"])
        finally:
            await layer.group_discard(group, channel)

    async def show(self, table_id: int, version: int) -> None:
        try:
            room = snapshots.cached(table_id, version) or await in_pool(selectors.room, table_id)
            self.shown = table_id, room.table.version
            for socket in list(self.sockets):
                await socket.dispatch({"type": "table.changed", "room": room})
        except Exception:
            logger.exception("A table's sockets could not be shown their views")


_audiences: dict[str, Audience] = {}


def looked(code: str, table_id: int, version: int) -> None:
    if (audience := _audiences.get(code)) and audience.shown is None:
        audience.shown = table_id, version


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
    shown = {it.shown[0]: it for it in _audiences.values() if it.shown}
    if shown:
        for table_id, version in (await in_pool(selectors.versions, list(shown))).items():
            if shown[table_id].shown != (table_id, version):
                await shown[table_id].show(table_id, version)
