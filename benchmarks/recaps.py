"""The replay and the reel of a long game: what they cost again, and what they cost another table."""

import asyncio
import time
from concurrent.futures import ThreadPoolExecutor
from statistics import median

from benchmarks.figures import Figure
from benchmarks.services import AS_PLAYED
from benchmarks.table import Table
from benchmarks.usage import resident_bytes
from tests.support.server import Server

TURNS = 100
ASKS = 50
PEOPLE = 10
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


async def _slowest_move_meanwhile(server: Server, game: str) -> float:
    """Ten people open the replay's page and ten sign in, all at once, while another table plays back to back."""
    accounts = [{"username": f"Player {n}", "password": "a faster getaway car"} for n in range(PEOPLE)]
    for account in accounts:
        server.http.post("/api/v1/accounts/", json=account).raise_for_status()
    table = await Table(server.port).open()
    with ThreadPoolExecutor(2 * PEOPLE) as people:
        calls = [people.submit(server.http.get, f"/games/{game}/replay/") for _ in range(PEOPLE)]
        calls += [people.submit(server.http.post, "/api/v1/accounts/tokens/", json=it) for it in accounts]
        moves = [await table.move()]
        while not all(call.done() for call in calls):
            moves.append(await table.move())
    for call in calls:
        call.result().raise_for_status()
    table.close()
    return max(move.ms for move in moves)


def measure() -> list[Figure]:
    with Server(AS_PLAYED) as server:
        code, game = asyncio.run(_play_a_long_game(server.port))
        paths = (f"/api/v1/tables/{code}/", f"/api/v1/games/{game}/replay/", f"/api/v1/games/{game}/reel/")
        slowest, memory = asyncio.run(_slowest_move_meanwhile(server, game)), resident_bytes(server)
        first = _ms(server, paths[1])
        rounds = [[_ms(server, path) for path in paths] for _ in range(ASKS)]
    view, replay, reel = map(median, zip(*rounds, strict=True))
    return [
        Figure(f"The first replay of a game of {TURNS} turns", first, "ms"),
        Figure("Its replay and reel again, against one view", (replay + reel) / view, "×", 5),
        Figure("Another table's slowest move, during ten replays and ten sign-ins", slowest, "ms", 100),
        Figure("Memory after them", memory / 1e6, "MB", 150),
    ]
