"""One web process with 500 tables is restarted, and then offered twice the moves that it can carry."""

import asyncio
import gc
import time
from collections import deque
from collections.abc import Sequence

from benchmarks.crowd import TABLES, allow_many_files, for_each
from benchmarks.devices import HttpConnection, Refused
from benchmarks.figures import Figure, p99
from benchmarks.services import hosted
from benchmarks.table import Table
from tests.support.server import Server
from tests.support.stores import Postgres

NO_COUNTDOWNS = {"window_seconds": None}  # so that the only load is the one that is offered
GIVE_UP_AFTER = 90  # seconds
CAPACITY_SECONDS, OVERLOAD_SECONDS = 5, 15
AT_ONCE = 8  # tables playing back to back, which keeps the process busy
USUAL_MS = 100  # a move this quick shows that the process has recovered


async def _restart(web: Server, tables: Sequence[Table]) -> list[Figure]:
    devices = [device for table in tables for device in table.devices]
    returns = [asyncio.create_task(device.come_back()) for device in devices]
    await asyncio.to_thread(web.stop)
    stopped = time.perf_counter()
    await asyncio.to_thread(web.start, wait=False)
    _, missing = await asyncio.wait(returns, timeout=GIVE_UP_AFTER)
    if missing:
        raise TimeoutError(f"{len(missing)} devices did not come back")
    return [
        Figure(f"From a restart until all {len(devices):,} devices are live", time.perf_counter() - stopped, "s", 30)
    ]


async def _capacity(tables: Sequence[Table]) -> float:
    """Moves a second. A first move after the restart is slower, and would make the load that follows too light."""
    await for_each(tables, Table.move)
    ends = time.perf_counter() + CAPACITY_SECONDS

    async def play(share: Sequence[Table]) -> int:
        moves = 0
        while time.perf_counter() < ends:
            await share[moves % len(share)].move()
            moves += 1
        return moves

    return sum(await asyncio.gather(*(play(tables[n::AT_ONCE]) for n in range(AT_ONCE)))) / CAPACITY_SECONDS


async def _twice_the_load(port: int, tables: Sequence[Table]) -> list[Figure]:
    capacity, idle, probe = await _capacity(tables), deque(tables), HttpConnection(port)
    waits: dict[str, list[float]] = {"made": [], "refused": [], "health": []}

    async def timed(table: Table | None) -> None:
        asked, outcome = time.perf_counter(), "made" if table else "health"
        try:
            await (table.move() if table else probe.get("/healthz"))
        except Refused as refusal:
            if refusal.status != 503 or not refusal.retry_after:
                raise
            outcome = "refused" if table else "sick"
        waits.setdefault(outcome, []).append((time.perf_counter() - asked) * 1000)
        if table:
            idle.append(table)

    async def check_health() -> None:
        for _ in range(OVERLOAD_SECONDS):
            await asyncio.gather(timed(None), asyncio.sleep(1))

    calls, started = [asyncio.create_task(check_health())], time.perf_counter()
    for tap in range(round(2 * capacity * OVERLOAD_SECONDS)):
        await asyncio.sleep(started + tap / (2 * capacity) - time.perf_counter())
        if idle:  # A table that is still waiting has nothing more to send.
            calls.append(asyncio.create_task(timed(idle.popleft())))
    ended = time.perf_counter()
    failures = sum(it is not None for it in await asyncio.gather(*calls, return_exceptions=True))
    while (await idle[0].move()).ms > USUAL_MS and time.perf_counter() - ended < GIVE_UP_AFTER:
        pass
    probe.close()
    failures += len(waits.get("sick", ())) + sum(it.listening.done() for table in tables for it in table.devices)
    return [
        Figure("Moves a second that it can carry", capacity),
        Figure("Moves a second that it makes, when offered twice that", len(waits["made"]) / (ended - started)),
        Figure("Tap to last screen or to a 503, p99", p99(waits["made"] + waits["refused"]), "ms", 3000, 1000),
        Figure("`/healthz` meanwhile, at worst", max(waits["health"]), "ms", 3000, 1000),
        Figure("Lost replies, failed health checks and dropped sockets", failures, "", 0),
        Figure(f"From the end of it until a move takes under {USUAL_MS} ms", time.perf_counter() - ended, "s", 5),
    ]


async def _bad_evening(web: Server) -> list[Figure]:
    tables = [Table(web.port, seed, NO_COUNTDOWNS) for seed in range(TABLES)]
    await for_each(tables, Table.open)
    gc.freeze()  # or our own pauses would be counted against the server
    figures = await _restart(web, tables) + await _twice_the_load(web.port, tables)
    for table in tables:
        table.close()
    return figures


def measure() -> list[Figure]:
    allow_many_files()
    with Postgres(durable=True) as postgres, hosted(postgres.new_database()) as heist:
        return asyncio.run(_bad_evening(heist.web))
