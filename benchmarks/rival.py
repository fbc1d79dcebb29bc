"""Hosted, beside boardgame.io: the same run, database server, phones and number of moves."""

import asyncio
from collections import Counter
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field
from statistics import median
from timeit import repeat

import psycopg

from benchmarks.boardgame_io import RivalServer, RivalTable
from benchmarks.figures import Figure
from benchmarks.services import Hosted, hosted
from benchmarks.table import Move, Table, tap_to_last_screen
from benchmarks.usage import cpu_ms
from tests.support.process import Process
from tests.support.stores import Postgres

MOVES = 500
REST = 0.025  # seconds between spaced moves, so that none queues behind the last one's writes
SETTLE = 0.25  # seconds for boardgame.io to finish saving who has connected


@dataclass
class Run:
    back_to_back: list[Move] = field(default_factory=list)
    spaced: list[Move] = field(default_factory=list)
    cpu: Counter[str] = field(default_factory=Counter)  # milliseconds for the spaced moves, by program


@contextmanager
def _counting(programs: Mapping[str, Process], spent: Counter[str]) -> Iterator[None]:
    before = {name: cpu_ms(program) for name, program in programs.items()}
    yield
    spent.update({name: round(cpu_ms(program) - before[name]) for name, program in programs.items()})


async def _play_heist(heist: Hosted, postgres: Postgres) -> Run:
    table, run = await Table(heist.web.port).open(), Run()
    await table.play(MOVES)  # to warm up
    run.back_to_back = await table.play(MOVES)
    with _counting({"web": heist.web, "worker": heist.worker, "Redis": heist.redis, "PostgreSQL": postgres}, run.cpu):
        run.spaced = await table.play(MOVES, REST)
    table.close()
    return run


async def _play_rival(rival: RivalServer, postgres: Postgres) -> Run:
    async def play(rest: float, cpu: Counter[str]) -> list[Move]:
        """Its rematch is a new match with new sockets, which is left out of the count."""
        moves: list[Move] = []
        while len(moves) < MOVES:
            table = await RivalTable(rival.port).open()
            await asyncio.sleep(SETTLE)
            with _counting({"Node": rival, "PostgreSQL": postgres}, cpu):
                while not table.finished and len(moves) < MOVES:
                    moves.append(await table.move())
                    await asyncio.sleep(rest)
            table.close()
        return moves

    run = Run()
    await play(0, Counter())  # to warm up
    run.back_to_back = await play(0, Counter())
    run.spaced = await play(REST, run.cpu)
    return run


def _cpu(who: str, spent: Counter[str]) -> Figure:
    shares = ", ".join(f"{name} {ms / MOVES:.1f}" for name, ms in spent.items())
    return Figure(f"CPU a move, {who} ({shares})", spent.total() / MOVES, "ms")


def _delays(how: str, our_moves: list[Move], their_moves: list[Move], must: float | None) -> list[Figure]:
    ours, theirs = tap_to_last_screen(our_moves), tap_to_last_screen(their_moves)
    return [
        Figure(f"Tap to last screen, {how}, Heist", ours, "ms"),
        Figure(f"Tap to last screen, {how}, boardgame.io", theirs, "ms"),
        Figure(f"Tap to last screen, {how}, against boardgame.io", ours / theirs, "×", must, 1),
    ]


def _commit_ms(postgres: Postgres) -> float:
    """What the disk adds to a move. Heist waits for it before it shows the move, and boardgame.io does not."""
    with psycopg.connect(postgres.url, autocommit=True) as database:
        database.execute("CREATE TABLE probe (n int)")
        return median(repeat(lambda: database.execute("INSERT INTO probe VALUES (1)"), number=1, repeat=100)) * 1000


def measure() -> list[Figure]:
    with Postgres(durable=True) as postgres:
        with RivalServer(postgres.new_database()) as rival:
            theirs = asyncio.run(_play_rival(rival, postgres))
        with hosted(postgres.new_database()) as heist:
            ours = asyncio.run(_play_heist(heist, postgres))
        commit = _commit_ms(postgres)
    return [
        _cpu("Heist", ours.cpu),
        _cpu("boardgame.io", theirs.cpu),
        Figure("CPU a move, against boardgame.io", ours.cpu.total() / theirs.cpu.total(), "×", 1.5, 1),
        *_delays("back to back", ours.back_to_back, theirs.back_to_back, must=2),
        *_delays("spaced", ours.spaced, theirs.spaced, must=None),
        Figure("One commit on this disk", commit, "ms"),
    ]
