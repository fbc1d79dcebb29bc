"""What a web process does by itself.

Alone, it keeps the time: a timer for each alarm, and a sweep for lost ones. In a hosted service that is the worker's
job, and this is the safety net that keeps games going while the worker or Redis is away.
"""

import asyncio
import contextvars
import logging
from collections.abc import Awaitable, Callable, Coroutine
from datetime import datetime, timedelta
from functools import cache, partial

from django.conf import settings
from django.db import InterfaceError, OperationalError
from django.utils import timezone

from games import signals
from games.services import clock, housekeeping
from games.sockets import audience
from heist_service.runtime.pool import in_pool

SWEEP_EVERY = 2  # seconds
TIDY_EVERY = 3600
ROLL_CALL_EVERY = 1
# The worker has this long to answer an alarm. Twice this is still well short of what counts as an outage.
WORKERS_GRACE = timedelta(seconds=0.5)

Job = Callable[[], Awaitable[None]]

logger = logging.getLogger(__name__)


async def _attempt(job: Job) -> None:
    try:
        await job()
    except (OperationalError, InterfaceError) as error:  # a full disk, say: the next round tries again
        logger.error("The database failed: %s", error)
    except Exception:
        logger.exception("A background job failed")


class Ticker:
    def __init__(self, loop: asyncio.AbstractEventLoop) -> None:
        self.loop = loop
        self.tasks: set[asyncio.Task[None]] = set()

    def keep_time(self) -> None:
        signals.alarm_set.connect(self.alarm_set)
        restart = partial(in_pool, clock.restart_countdowns)
        self.spawn(self.repeat(partial(in_pool, clock.sweep), SWEEP_EVERY, first=restart))
        self.spawn(self.repeat(partial(in_pool, housekeeping.tidy), TIDY_EVERY))

    def stand_by(self) -> None:
        wake_overdue = partial(clock.sweep, overdue_by=WORKERS_GRACE)
        self.spawn(self.repeat(partial(in_pool, wake_overdue), WORKERS_GRACE.total_seconds()))
        self.spawn(self.repeat(audience.roll_call, ROLL_CALL_EVERY))

    def spawn(self, work: Coroutine[None, None, None]) -> None:
        task = self.loop.create_task(work, context=contextvars.Context())
        self.tasks.add(task)
        task.add_done_callback(self.tasks.discard)

    async def repeat(self, job: Job, seconds: float, first: Job | None = None) -> None:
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
            self.spawn(_attempt(partial(in_pool, clock.run_due, table_id)))


@cache
def start() -> Ticker:
    """Call it on the server's loop. Calling it again does nothing."""
    ticker = Ticker(asyncio.get_event_loop())
    if settings.REDIS_URL:
        ticker.stand_by()
    else:
        ticker.keep_time()
    return ticker
