"""What it costs to ask again for the replay and the reel of a long game, against a view of its table."""

import asyncio
import time
from statistics import median

from benchmarks.figures import Figure
from benchmarks.services import AS_PLAYED
from benchmarks.table import Table
from tests.support.server import Server

TURNS = 100
ASKS = 50
LONG_GAME = {"target": 100, "loot_deck": [0] * 9 + [1]}  # nobody gets rich, so it lasts until it is called off


async def _play_a_long_game(port: int) -> tuple[str, str]:
    """Returns the table's code and the game's id."""
    table = await Table(port, settings=LONG_GAME).open()
    while table.screen.view["turn"] < TURNS and not table.finished:
        await table.move()
    if not table.finished:
        await table.post("call-off", {}, table.host.token)
    table.close()
    return table.code, table.screen.view["game"]


def _ms(server: Server, path: str) -> float:
    started = time.perf_counter()
    server.http.get(path).raise_for_status()
    return 1000 * (time.perf_counter() - started)


def measure() -> list[Figure]:
    with Server(AS_PLAYED) as server:
        code, game = asyncio.run(_play_a_long_game(server.port))
        paths = (f"/api/v1/tables/{code}/", f"/api/v1/games/{game}/replay/", f"/api/v1/games/{game}/reel/")
        first = _ms(server, paths[1])
        rounds = [[_ms(server, path) for path in paths] for _ in range(ASKS)]
    view, replay, reel = map(median, zip(*rounds, strict=True))
    return [
        Figure(f"The first replay of a game of {TURNS} turns", first, "ms"),
        Figure("Its replay and reel again, against one view", (replay + reel) / view, "×", 5),
    ]
