"""What it costs to word each move in five languages."""

import asyncio

from benchmarks.figures import Figure
from benchmarks.services import AS_PLAYED
from benchmarks.table import Move, Table, tap_to_last_screen
from benchmarks.usage import cpu_ms
from tests.support.server import Server

ONE, FIVE = ("en",), ("en", "es", "de", "fr", "pt-br")
MOVES, WARM_UP = 1_000, 100
MUST = 1.5


async def _open(server: Server, languages: tuple[str, ...]) -> Table:
    """A language with no catalogue would be answered in English, which would flatter the figure."""
    table = await Table(server.port, languages=languages).open()
    if len({device.view["question"]["text"] for device in table.devices}) != len(languages):
        raise RuntimeError(f"The server does not speak all of {', '.join(languages)}.")
    return table


async def _play_by_turns(servers: list[Server]) -> tuple[list[tuple[Move, ...]], list[float]]:
    """Each table's moves and its server's CPU. A move here, then a move there, so that both feel the same noise."""
    tables = [await _open(server, languages) for server, languages in zip(servers, (ONE, FIVE), strict=True)]
    for table in tables:
        await table.play(WARM_UP)
    before = [cpu_ms(server) for server in servers]
    rounds = [[await table.move() for table in tables] for _ in range(MOVES)]
    used = [cpu_ms(server) - start for server, start in zip(servers, before, strict=True)]
    for table in tables:
        table.close()
    return list(zip(*rounds, strict=True)), used


def measure() -> list[Figure]:
    with Server(AS_PLAYED) as first, Server(AS_PLAYED) as second:
        moves, (cpu_of_one, cpu_of_five) = asyncio.run(_play_by_turns([first, second]))
    one, five = map(tap_to_last_screen, moves)
    return [
        Figure("Tap to last screen in five languages, against one", five / one, "×", MUST),
        Figure("CPU a move in five languages, against one", cpu_of_five / cpu_of_one, "×", MUST),
    ]
