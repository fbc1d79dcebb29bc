"""Every ping is checked against the database. With thousands of sockets open, many share one query."""

import asyncio

from games import selectors
from games.sockets import audience
from heist_service.runtime.pool import in_pool

# Seconds to wait for more pings: next to none for one table, and never long enough for a phone to give up.
WAIT_A_TABLE, LONGEST_WAIT = 0.0005, 0.25


class Batch:
    def __init__(self) -> None:
        self.tables: set[int] = set()
        self.open = True
        self.versions = asyncio.create_task(self._ask())

    async def _ask(self) -> dict[int, int]:
        try:
            await asyncio.sleep(min(LONGEST_WAIT, WAIT_A_TABLE * audience.tables()))
        finally:
            self.open = False
        return await in_pool(selectors.versions, self.tables)


_batch: Batch | None = None


async def version(table_id: int) -> int | None:
    """As of some moment after this call. None if the table has given up its code."""
    global _batch
    if _batch is None or not _batch.open:
        _batch = Batch()
    _batch.tables.add(table_id)
    return (await asyncio.shield(_batch.versions)).get(table_id)
