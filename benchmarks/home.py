"""The default set-up: one process on SQLite, with six phones and a screen."""

import asyncio
import time
from statistics import median

from benchmarks.figures import Figure
from benchmarks.services import AS_PLAYED
from benchmarks.table import Move, Table, tap_to_last_screen
from benchmarks.usage import resident_bytes
from tests.support.server import Server

GAMES = 8


async def _play_games(port: int) -> list[list[Move]]:
    table, games = await Table(port).open(), []
    for _ in range(GAMES + 1):
        moves = []
        while not table.finished:
            moves.append(await table.move())
        games.append(moves)
        await table.move()
    table.close()
    return games[1:]  # the first warms the server up, which would flatter its last turn


def _late_against_early(games: list[list[Move]]) -> float:
    """Window answers are compared, since every turn has many and they are all alike."""
    answers = [(move, game[-1].turn) for game in games for move in game if move.kind == "window"]
    late = median(move.ms for move, last_turn in answers if move.turn == last_turn)
    return late / median(move.ms for move, _ in answers if move.turn == 1)


def measure() -> list[Figure]:
    started = time.perf_counter()
    with Server(AS_PLAYED) as server:
        ready = time.perf_counter() - started
        games = asyncio.run(_play_games(server.port))
        memory = resident_bytes(server)
    return [
        Figure("Tap to last screen, median", tap_to_last_screen(move for game in games for move in game), "ms", 30),
        Figure("A move in the last turn, against one in the first", _late_against_early(games), "×", 1.1),
        Figure("Ready, from an empty data folder", ready, "s", 3),
        Figure(f"Memory after {GAMES + 1} games", memory / 1e6, "MB", 150),
    ]
