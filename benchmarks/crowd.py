"""A busy evening on one web process: 500 tables, with every phone and screen connected and pinging."""

import asyncio
import gc
import resource
import time
from collections import deque
from collections.abc import Awaitable, Callable, Sequence

from benchmarks.figures import Figure, p99
from benchmarks.services import Hosted, hosted
from benchmarks.table import Move, Table, tap_to_last_screen
from benchmarks.usage import cpu_ms, resident_bytes
from tests.support.stores import Postgres

TABLES, MOVES_A_SECOND, SECONDS = 500, 40, 30
AT_ONCE = 4  # tables being set up
HEAD_START = 10  # moves at most, so that the tables are at different points of a turn
IDLE_SECONDS = 10


async def for_each(tables: Sequence[Table], job: Callable[[Table], Awaitable[object]]) -> None:
    async def work(share: Sequence[Table]) -> None:
        for table in share:
            await job(table)

    await asyncio.gather(*(work(tables[first::AT_ONCE]) for first in range(AT_ONCE)))


async def _steady_play(tables: Sequence[Table]) -> tuple[list[Move], int]:
    """Taps come on the clock, whether or not earlier ones have been answered. Returns the moves and the failures."""
    waiting, taps, started = deque(tables), [], time.perf_counter()
    for tap in range(MOVES_A_SECOND * SECONDS):
        await asyncio.sleep(started + tap / MOVES_A_SECOND - time.perf_counter())
        waiting.rotate()
        while (left := waiting[0].seconds_left) is not None and left < 2:  # too late an answer is rightly refused
            waiting.rotate()
        taps.append(asyncio.create_task(waiting[0].move()))
    outcomes = await asyncio.gather(*taps, return_exceptions=True)
    moves = [outcome for outcome in outcomes if isinstance(outcome, Move)]
    for outcome in outcomes:
        if isinstance(outcome, BaseException):
            print(f"A move failed: {outcome!r}")
    dropped = sum(device.listening.done() for table in tables for device in table.devices)
    return moves, len(outcomes) - len(moves) + dropped


async def _evening(heist: Hosted, postgres: Postgres) -> list[Figure]:
    def used() -> tuple[float, float]:
        return cpu_ms(heist.web), sum(map(cpu_ms, (heist.worker, heist.redis, postgres)))

    def share_of_a_core(name: str, before: tuple[float, float], seconds: float) -> list[Figure]:
        web, rest = ((now - then) / seconds / 10 for now, then in zip(used(), before, strict=True))
        return [Figure(f"CPU {name}, web", web, "% of a core"), Figure(f"CPU {name}, the rest", rest, "% of a core")]

    tables = [Table(heist.web.port, seed) for seed in range(TABLES)]
    await for_each(tables, Table.sit_down)
    without_sockets = resident_bytes(heist.web)
    await for_each(tables, Table.switch_on)
    before = used()
    await asyncio.sleep(IDLE_SECONDS)
    idle = share_of_a_core("with pings alone", before, IDLE_SECONDS)
    sockets = sum(len(table.devices) for table in tables)
    each_socket = (resident_bytes(heist.web) - without_sockets) / sockets / 1000

    await for_each(tables, lambda table: table.play(table.rng.randint(0, HEAD_START)))
    gc.freeze()  # or our own pauses would be counted against the server
    before = used()
    moves, failures = await _steady_play(tables)
    busy = share_of_a_core("in play", before, SECONDS)
    for table in tables:
        table.close()
    return [
        Figure(f"Failures at {TABLES} tables, {sockets:,} sockets, {MOVES_A_SECOND} moves a second", failures, "", 0),
        Figure("Tap to last screen, median", tap_to_last_screen(moves), "ms"),
        Figure("Tap to last screen, p99", p99([move.ms for move in moves]), "ms", 500, 150),
        Figure("Memory for each open socket", each_socket, "KB", 50, 25),
        *busy,
        *idle,
    ]


def allow_many_files() -> None:
    most_files = resource.getrlimit(resource.RLIMIT_NOFILE)[1]
    resource.setrlimit(resource.RLIMIT_NOFILE, (min(most_files, 10_000), most_files))


def measure() -> list[Figure]:
    allow_many_files()
    with Postgres(durable=True) as postgres, hosted(postgres.new_database()) as heist:
        return asyncio.run(_evening(heist, postgres))
