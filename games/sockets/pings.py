"""Every ping is checked against the database. With thousands of sockets open, many share one query."""

import asyncio

from games import selectors
from games.selectors import Viewer
from games.sockets import audience
from heist_service.runtime.pool import in_pool

# Seconds to wait for more pings: next to none for one table, and never long enough for a phone to give up.
WAIT_A_TABLE, LONGEST_WAIT = 0.0005, 0.25


class Batch:
    def __init__(self) -> None:
        self.viewers: set[Viewer] = set()
        self.open = True
        self.revisions = asyncio.create_task(self._ask())

    async def _ask(self) -> dict[Viewer, int]:
        try:
            await asyncio.sleep(min(LONGEST_WAIT, WAIT_A_TABLE * audience.tables()))
        finally:
            self.open = False
        return await in_pool(selectors.revisions, self.viewers)


_batch: Batch | None = None


async def revision(viewer: Viewer) -> int | None:
    """As of some moment after this call. None if their token has ended, or the table has given up its code."""
    global _batch
    if _batch is None or not _batch.open:
        _batch = Batch()
    _batch.viewers.add(viewer)
    return (await asyncio.shield(_batch.revisions)).get(viewer)
