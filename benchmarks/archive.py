"""What a finished game takes on disk, and whether a move slows down as they pile up."""

import asyncio
from contextlib import ExitStack

import psycopg

from benchmarks.figures import Figure
from benchmarks.services import AS_PLAYED
from benchmarks.table import Move, Table, tap_to_last_screen
from tests.support.server import Server
from tests.support.stores import Postgres

FEW, MANY = 1_000, 10_000
MOVES, WARM_UP = 1_000, 100

# What copy number n of a game has in place of the original's keys.
_TABLE, _PLAYER, _GAME = "1000 + n", "1000 + n * 10 + {}", "lpad(to_hex(n), 32, '0')::uuid"
_STAT = "100000 + n * 100 + {}"
NEW_KEYS = {
    "games_table": {"id": _TABLE, "code": "'C' || n", "game_id": _GAME},
    "games_player": {"id": _PLAYER.format("id"), "table_id": _TABLE},
    "games_seattoken": {"digest": "md5(digest || n) || md5(n || digest)", "player_id": _PLAYER.format("player_id")},
    "games_receipt": {"player_id": _PLAYER.format("player_id")},
    "games_game": {"id": _GAME, "table_id": _TABLE},
    "games_packedanswers": {"table_id": _TABLE},
    "games_loggedevent": {"game_id": _GAME},
    "games_gamearchive": {"game_id": _GAME},
    "accounts_result": {"id": _STAT.format("id"), "game_id": _GAME, "player_id": _PLAYER.format("player_id")},
    "accounts_roleresult": {"id": _STAT.format("id"), "result_id": _STAT.format("result_id")},
    "accounts_grudge": {
        "id": _STAT.format("id"),
        "result_id": _STAT.format("result_id"),
        "other_id": _PLAYER.format("other_id"),
    },
}


async def _play_one_game(port: int) -> None:
    table = await Table(port).open()
    while not table.finished:
        await table.move()
    table.close()


def _copy_the_game(database_url: str, games: int) -> float:
    """Every row of it, at a table of its own each time. Returns the database's bytes for each game."""
    with psycopg.connect(database_url, autocommit=True) as database:
        database.execute("SET session_replication_role = replica")  # checking each foreign key would take minutes
        for table, keys in NEW_KEYS.items():
            columns = [column.name for column in database.execute(f"SELECT * FROM {table} LIMIT 0").description or []]
            values = ", ".join(keys.get(column, f'"{column}"') for column in columns)
            # From a table of its own, or each copy would scan all the copies before it.
            database.execute(f"CREATE TEMPORARY TABLE original AS SELECT * FROM {table}")
            copy = f"SELECT {values} FROM original OFFSET 0"  # the offset keeps each game's rows together
            database.execute(f"INSERT INTO {table} SELECT c.* FROM generate_series(2, {games}) n, LATERAL ({copy}) c")
            database.execute("DROP TABLE original")
        database.execute("VACUUM ANALYZE")
        database.execute("CHECKPOINT")
        ((size,),) = database.execute("SELECT pg_database_size(current_database())")
    return float(size / games)


async def _play_by_turns(ports: list[int]) -> list[list[Move]]:
    """A move here, then a move there, so that both feel the same noise."""
    tables = [await Table(port).open() for port in ports]
    rounds = [[await table.move() for table in tables] for _ in range(WARM_UP + MOVES)]
    for table in tables:
        table.close()
    return [list(moves) for moves in zip(*rounds[WARM_UP:], strict=True)]


def measure() -> list[Figure]:
    with Postgres() as postgres, ExitStack() as stack:
        servers = []
        for games in (FEW, MANY):
            url = postgres.new_database()
            server = stack.enter_context(Server({**AS_PLAYED, "DATABASE_URL": url}))
            asyncio.run(_play_one_game(server.port))
            size = _copy_the_game(url, games)
            servers.append(server)
        few, many = map(tap_to_last_screen, asyncio.run(_play_by_turns([server.port for server in servers])))
    return [
        Figure(f"A move with {MANY:,} stored games, against {FEW:,}", many / few, "×", 1.1),
        Figure("Disk for each stored game", size / 1000, "KB", 60, 20),
    ]
