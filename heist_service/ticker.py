"""What a web process does by itself, at home and hosted alike.

The process that changes a table sets a timer for its `wake_at`. If that alarm is lost, the sweep rings it.
"""

import asyncio
from datetime import timedelta
from functools import cache, partial

from django.conf import settings
from django.utils import timezone

from accounts.services import sign_ins
from games.tables import presence, signals, snapshots
from games.tables.services import clock, housekeeping
from games.tables.snapshots import Snapshot
from games.tables.sockets import broadcast, push, resync
from heist_service import ending
from heist_service.plumbing.runtime import background, metrics
from heist_service.plumbing.runtime.pool import MOVES, SLOW

RESYNC_EVERY = 1  # seconds
COUNT_EVERY = 2
TIDY_EVERY = 3600
# An alarm this late is taken for lost. Twice this is still well short of what counts as an outage.
OVERDUE = timedelta(seconds=0.5)

_timers: dict[int, asyncio.TimerHandle] = {}  # by table


@cache
def start() -> None:
    """Call it on the server's loop. Calling it again does nothing."""
    broadcast.start()
    signals.table_changed.connect(partial(_on_commit, asyncio.get_running_loop()), weak=False)
    background.repeat(RESYNC_EVERY, resync.resync_all)
    background.repeat(presence.SAVE_EVERY, partial(MOVES.run, presence.save, vital=True))
    background.spawn(_start_sweeping)
    background.repeat(TIDY_EVERY, tidy)
    if not settings.REDIS_URL:
        background.repeat(COUNT_EVERY, partial(SLOW.run, ending.count_due, vital=True))


async def tidy() -> None:
    await SLOW.run(housekeeping.keep, push.tables(), vital=True)
    if not settings.REDIS_URL:  # A hosted service leaves this to its worker.
        await SLOW.run(housekeeping.tidy, vital=True)
        await SLOW.run(sign_ins.tidy, vital=True)


async def _start_sweeping() -> None:
    try:
        if not settings.REDIS_URL:
            await MOVES.run(clock.restart_countdowns, vital=True)
    finally:
        background.repeat(OVERDUE.total_seconds(), _sweep)


async def _sweep() -> None:
    metrics.LATE_ALARMS.inc(await MOVES.run(partial(clock.sweep, overdue_by=OVERDUE), vital=True))


def _on_commit(loop: asyncio.AbstractEventLoop, snapshot: Snapshot, **_: object) -> None:
    """Runs on the thread that made the change."""
    background.spawn_from_thread(loop, _set_alarm, snapshot)


async def _set_alarm(snapshot: Snapshot) -> None:
    table = snapshot.table
    if not snapshots.cached(table.pk, table.version):  # A later change has overtaken this one.
        return
    if timer := _timers.pop(table.pk, None):
        timer.cancel()
    if table.wake_at is None:
        return
    if (wait := (table.wake_at - timezone.now()).total_seconds()) > 0:
        _timers[table.pk] = asyncio.get_running_loop().call_later(wait, _ring, snapshot)
    else:
        await MOVES.run(clock.run_due, table.pk)


def _ring(snapshot: Snapshot) -> None:
    """The loop's clock is not the wall clock, so the time is checked again."""
    del _timers[snapshot.table.pk]
    background.spawn(_set_alarm, snapshot)
