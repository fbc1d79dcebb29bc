"""The one way that a lost message is healed: compare the sockets' versions with the database, and push what differs.

The ticker asks for it every second, and a socket at its hello and at each ping.
"""

import asyncio
import logging
from collections.abc import Iterable

from django.db import InterfaceError, OperationalError

from games.tables import errors, selectors
from games.tables.sockets import push
from heist_service.plumbing.runtime.pool import MOVES, Busy

# Seconds to wait for more callers to share the query: next to none for one table, and never long enough to be felt.
WAIT_A_TABLE, LONGEST_WAIT = 0.0005, 0.25

logger = logging.getLogger(__name__)


class Batch:
    def __init__(self, previous: "Batch | None") -> None:
        self.tables: set[int] = set()
        self.open = True
        self.done: asyncio.Task[None] = asyncio.create_task(self._run(previous.done if previous else None))

    async def _run(self, previous: asyncio.Task[None] | None) -> None:
        try:
            await asyncio.sleep(min(LONGEST_WAIT, WAIT_A_TABLE * len(push.tables())))
            if previous and not previous.done():  # One at a time, so that batches cannot fill the queue.
                await asyncio.wait([previous])
        finally:
            self.open, previous = False, None
        sockets = {table_id: push.sockets_at(table_id) for table_id in self.tables}
        versions = await MOVES.run(selectors.versions, self.tables, vital=True)
        for table_id, asked_for in sockets.items():
            if table_id in versions:
                await catch_up(table_id, versions[table_id], vital=True)
            else:
                for socket in asked_for:
                    await socket.refuse(errors.UnknownCode())


_batch: Batch | None = None


async def resync(table_ids: Iterable[int]) -> None:
    """When it returns, these tables' sockets have been sent every change that was committed before the call."""
    global _batch
    if _batch is None or not _batch.open:
        _batch = Batch(_batch)
    _batch.tables.update(table_ids)
    await asyncio.shield(_batch.done)


async def resync_all() -> None:
    if tables := push.tables():
        await resync(tables)


async def catch_up(table_id: int, version: int, *, vital: bool = False) -> None:
    """Push the table as it stands to the sockets that do not have this version."""
    behind = tuple(socket for socket in push.sockets_at(table_id) if socket.version != version)
    if not behind:
        return
    try:
        updates = await MOVES.run(_look, table_id, behind, vital=vital)
    except (Busy, OperationalError, InterfaceError):
        raise
    except Exception as error:  # One damaged table must not fail the others in its batch.
        logger.exception("Table %s could not be shown", table_id)
        for socket in behind:
            await socket.refuse(error)
    else:
        for socket, update in updates.items():
            await (socket.apply(update) if update else socket.refuse(errors.BadToken()))


def _look(table_id: int, sockets: tuple[push.Socket, ...]) -> dict[push.Socket, push.Update | None]:
    try:
        return push.prepare(selectors.snapshot(table_id), sockets)
    except errors.UnknownCode:  # It has just been deleted, which the next resync will tell its sockets.
        return {}
