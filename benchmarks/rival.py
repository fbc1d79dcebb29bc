"""Hosted, beside boardgame.io: the same run, database server, phones and number of moves."""

import asyncio
from collections import Counter
from collections.abc import Iterator, Mapping
from contextlib import contextmanager

from benchmarks.boardgame_io import RivalServer, RivalTable
from benchmarks.figures import Figure
from benchmarks.services import Hosted, hosted
from benchmarks.table import Move, Table, tap_to_last_screen
from benchmarks.usage import cpu_ms
from tests.support.process import Process
from tests.support.stores import Postgres

MOVES, WARM_UP = 500, 500
REST = 0.025  # seconds between moves, so that none queues behind the last one's writes
LAST_ALARM = 12  # seconds by which the last countdown's task has run


@contextmanager
def _counting(programs: Mapping[str, Process], spent: Counter[str]) -> Iterator[None]:
    before = {name: cpu_ms(program) for name, program in programs.items()}
    yield
    spent.update({name: round(cpu_ms(program) - before[name]) for name, program in programs.items()})


async def _play_heist(heist: Hosted, postgres: Postgres) -> tuple[list[Move], Counter[str]]:
    table, spent = await Table(heist.web.port).open(), Counter[str]()
    await table.play(WARM_UP)
    await asyncio.sleep(LAST_ALARM)
    with _counting({"web": heist.web, "worker": heist.worker, "Redis": heist.redis, "PostgreSQL": postgres}, spent):
        moves = await table.play(MOVES, REST)
        await asyncio.sleep(LAST_ALARM)
    table.close()
    return moves, spent


async def _play_rival(rival: RivalServer, postgres: Postgres) -> tuple[list[Move], Counter[str]]:
    """Its rematch is a new match with new sockets, which is left out of the count."""
    table, spent, moves = await RivalTable(rival.port).open(), Counter[str](), list[Move]()
    for _ in range(WARM_UP):
        await (table.rematch() if table.finished else table.move())
    while len(moves) < MOVES:
        await asyncio.sleep(REST)
        await table.rematch()
        await asyncio.sleep(10 * REST)
        with _counting({"Node": rival, "PostgreSQL": postgres}, spent):
            while not table.finished and len(moves) < MOVES:
                moves.append(await table.move())
                await asyncio.sleep(REST)
    table.close()
    return moves, spent


def _cpu(who: str, spent: Counter[str]) -> Figure:
    shares = ", ".join(f"{name} {ms / MOVES:.1f}" for name, ms in spent.items())
    return Figure(f"CPU a move, {who} ({shares})", spent.total() / MOVES, "ms")


def measure() -> list[Figure]:
    with Postgres(durable=True) as postgres:
        with RivalServer(postgres.new_database()) as rival:
            their_moves, their_cpu = asyncio.run(_play_rival(rival, postgres))
        with hosted(postgres.new_database()) as heist:
            our_moves, our_cpu = asyncio.run(_play_heist(heist, postgres))
    ours, theirs = tap_to_last_screen(our_moves), tap_to_last_screen(their_moves)
    return [
        _cpu("Heist", our_cpu),
        _cpu("boardgame.io", their_cpu),
        Figure("CPU a move, against boardgame.io", our_cpu.total() / their_cpu.total(), "×", 1.5, 1),
        Figure("Tap to last screen, median, Heist", ours, "ms"),
        Figure("Tap to last screen, median, boardgame.io", theirs, "ms"),
        Figure("Tap to last screen, against boardgame.io", ours / theirs, "×", 2, 1),
    ]
