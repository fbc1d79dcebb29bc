"""Keeps the time when there is one process and no Celery: a timer for each alarm, and a sweep for lost ones."""

import asyncio
import contextvars
import logging
from collections.abc import Callable, Coroutine
from datetime import datetime
from functools import cache

from django.utils import timezone

from games import signals
from games.services import clock, housekeeping
from heist_service.runtime.pool import in_pool

SWEEP_EVERY = 2  # seconds
TIDY_EVERY = 3600

logger = logging.getLogger(__name__)


async def _attempt(job: Callable[..., None], *args: object) -> None:
    try:
        await in_pool(job, *args)
    except Exception:  # a full disk, say: the sweep tries again
        logger.exception("%s failed", job.__name__)


class Ticker:
    def __init__(self, loop: asyncio.AbstractEventLoop) -> None:
        self.loop = loop
        self.tasks: set[asyncio.Task[None]] = set()
        signals.alarm_set.connect(self.alarm_set)
        self.spawn(self.repeat(clock.sweep, SWEEP_EVERY, first=clock.restart_countdowns))
        self.spawn(self.repeat(housekeeping.tidy, TIDY_EVERY))

    def spawn(self, work: Coroutine[None, None, None]) -> None:
        task = self.loop.create_task(work, context=contextvars.Context())
        self.tasks.add(task)
        task.add_done_callback(self.tasks.discard)

    async def repeat(self, job: Callable[[], None], seconds: float, first: Callable[[], None] | None = None) -> None:
        if first:
            await _attempt(first)
        while True:
            await _attempt(job)
            await asyncio.sleep(seconds)

    def alarm_set(self, table_id: int, at: datetime, **_: object) -> None:
        """Called on the thread that made the move."""
        self.loop.call_soon_threadsafe(self.ring_at, table_id, at)

    def ring_at(self, table_id: int, at: datetime) -> None:
        # Alarms from two threads can arrive out of order, so none replaces another. An early one does nothing.
        wait = (at - timezone.now()).total_seconds()
        if wait > 0:
            self.loop.call_later(wait, self.ring_at, table_id, at)
        else:
            self.spawn(_attempt(clock.run_due, table_id))


@cache
def start() -> Ticker:
    """Call it on the server's loop. Calling it again does nothing."""
    return Ticker(asyncio.get_event_loop())
