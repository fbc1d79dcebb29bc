"""The profile, history and grudge pages of an account with 10 games and one with 1,000, on SQLite."""

import json
from random import Random

from benchmarks.figures import Figure
from benchmarks.stats_pages import bots_recaps, fill, page_ms
from tests.support.server import Server

FEW, MANY = 10, 1000
PAGES = {"Profile": "/account/", "History": "/account/games/", "Grudge book": "/account/grudges/"}
PLAYERS, GAMES_A_TABLE = 6, 4


def _fill(games: int) -> tuple[str, dict[str, int]]:
    """An account with this many games: its session's key, and each page's number of queries.

    The games are ten real ones between bots, over and over, with five other accounts in the other seats. Their logs
    are not stored, because the pages never read one.
    """
    from django.db import connection, transaction
    from django.test import Client
    from django.test.utils import CaptureQueriesContext

    from accounts.models import User
    from accounts.services import counting, ratings
    from accounts.tally import tally
    from games.history.finished import FinishedGame
    from games.models import Game
    from tests.accounts.archive import finish, seat_people

    rng, recaps = Random(0), bots_recaps(PLAYERS)
    user, *friends = (User.objects.create_user(f"Player {games}.{n}") for n in range(40))
    with transaction.atomic():
        for n in range(games):
            if n % GAMES_A_TABLE == 0:
                owners = {it.username: it for it in [user, *rng.sample(friends, PLAYERS - 1)]}
                table = seat_people(rng.sample(list(owners), PLAYERS), **owners)
            game = FinishedGame(finish(table, recaps[0].settings, []))
            game.recap = recaps[n % len(recaps)]
            tally(game).save()
            counting.credit([game.row.pk])
            ratings.update([game.row.pk])
        Game.objects.update(count_at=None)

    browser, queries = Client(), {}
    browser.force_login(user)
    for name, path in PAGES.items():
        with CaptureQueriesContext(connection) as made:
            browser.get(path)
        queries[name] = len(made)
    return browser.cookies["sessionid"].value, queries


def measure() -> list[Figure]:
    figures = []
    with Server() as server:
        (few_session, few_queries), (many_session, many_queries) = fill(server, __name__)
        for name, path in PAGES.items():
            figures += [
                Figure(f"{name} page, {FEW} games", page_ms(server, path, few_session), "ms", 100),
                Figure(f"{name} page, {MANY:,} games", page_ms(server, path, many_session), "ms", 100),
                Figure(f"{name} page, {FEW} games", few_queries[name], "queries"),
                Figure(f"{name} page, {MANY:,} games", many_queries[name], "queries", few_queries[name]),
            ]
    return figures


if __name__ == "__main__":  # run by `measure`, on its server's database
    import django

    django.setup()
    print(json.dumps([_fill(FEW), _fill(MANY)]))
