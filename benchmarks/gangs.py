"""The pages of a gang of 30 with 10 games and one with 2,000, on SQLite."""

import json
from datetime import timedelta
from random import Random

from benchmarks.figures import Figure
from benchmarks.stats_pages import bots_recaps, fill, page_ms
from tests.support.server import Server

FEW, MANY = 10, 2000
MEMBERS, PLAYERS, GAMES_A_NIGHT = 30, 8, 4
PATHS = {
    "A gang's standings": "/gangs/{key}/",
    "A gang's nights": "/gangs/{key}/nights/",
    "A gang's grudges": "/gangs/{key}/grudges/",
    "A gang by the API": "/api/v1/gangs/{key}/",
}


def _fill(games: int) -> tuple[str, dict[str, int]]:
    """A gang with this many games, a week between nights: its key, and each page's number of queries."""
    import msgspec
    from django.db import connection, transaction
    from django.test import Client
    from django.test.utils import CaptureQueriesContext
    from django.utils import timezone

    from accounts.tally import tally
    from games.history.finished import FinishedGame
    from games.models import Game, Person
    from gangs import keys
    from gangs.models import Gang, GangTable
    from gangs.services import counting
    from tests.accounts.archive import seat_people

    rng, recaps, now = Random(0), bots_recaps(PLAYERS), timezone.now()
    rules = msgspec.to_builtins(recaps[0].settings)
    with transaction.atomic():
        gang = Gang.objects.create(name=f"Gang of {games}", key=keys.new_key(), settings=rules)
        members = [
            gang.members.create(name=f"Member {n}", mark=n % 10, person=Person.objects.create()) for n in range(MEMBERS)
        ]
        for n in range(games):
            if n % GAMES_A_NIGHT == 0:
                tonight = rng.sample(members, PLAYERS)
                table = seat_people([member.name for member in tonight])
                GangTable.objects.create(table=table, gang=gang)
                for member in tonight:
                    table.players.filter(name=member.name).update(person=member.person)
            at = now - timedelta(weeks=(games - 1 - n) // GAMES_A_NIGHT, minutes=games - n)
            game = FinishedGame(Game.objects.create(table=table, settings=rules, started_at=at, finished_at=at))
            game.recap = recaps[n % len(recaps)]
            tally(game).save()
        counting.add_up(gang)

    queries = {}
    for name, path in PATHS.items():
        with CaptureQueriesContext(connection) as made:
            Client().get(path.format(key=gang.key))
        queries[name] = len(made)
    return gang.key, queries


def measure() -> list[Figure]:
    figures = []
    with Server() as server:
        (few_key, few_queries), (many_key, many_queries) = fill(server, __name__)
        for name, path in PATHS.items():
            figures += [
                Figure(f"{name}, {FEW} games", page_ms(server, path.format(key=few_key)), "ms", 100),
                Figure(f"{name}, {MANY:,} games", page_ms(server, path.format(key=many_key)), "ms", 100),
                Figure(f"{name}, {MANY:,} games", many_queries[name], "queries", few_queries[name]),
            ]
    return figures


if __name__ == "__main__":  # run by `measure`, on its server's database
    import django

    django.setup()
    print(json.dumps([_fill(FEW), _fill(MANY)]))
