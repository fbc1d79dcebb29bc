"""The profile, history and grudge pages of an account with 10 games and one with 1,000, on SQLite."""

import json
import subprocess
import sys
import time
from random import Random
from statistics import median

from benchmarks.figures import Figure
from tests.support.server import Server

FEW, MANY = 10, 1000
PAGES = {"Profile": "/account/", "History": "/account/games/", "Grudge book": "/account/grudges/"}
PLAYERS, GAMES_A_TABLE, DIFFERENT_GAMES = 6, 4, 10
VISITS = 30


def _fill(games: int) -> tuple[str, dict[str, int]]:
    """An account with this many games: its session's key, and each page's number of queries.

    The games are ten real ones between bots, over and over, with five other accounts in the other seats. Their logs
    are not stored, because the pages never read one.
    """
    from django.db import connection, transaction
    from django.test import Client
    from django.test.utils import CaptureQueriesContext
    from django.utils import timezone

    from accounts.models import CountedGame, User
    from accounts.services import counting
    from accounts.tally import tally
    from games.lab.play import Player, play
    from games.recap.finished import FinishedGame
    from games.recap.game_rules import GameRules
    from games.recap.summary import summarise
    from games.rules.editions import rulebook_for
    from games.rules.settings_reader import read_settings
    from tests.accounts.archive import finish, seat_people

    book, rng = rulebook_for(read_settings({})), Random(0)
    logs = [list(play(book, [Player("shark")] * PLAYERS, rng)) for _ in range(DIFFERENT_GAMES)]
    recaps = [summarise(GameRules(book), events, [timezone.now()] * len(events)) for events in logs]
    user, *friends = (User.objects.create_user(f"Player {games}.{n}") for n in range(40))
    with transaction.atomic():
        for n in range(games):
            if n % GAMES_A_TABLE == 0:
                owners = {it.username: it for it in [user, *rng.sample(friends, PLAYERS - 1)]}
                table = seat_people(rng.sample(list(owners), PLAYERS), **owners)
            game = FinishedGame(finish(table, book.settings, []))
            game.recap = recaps[n % DIFFERENT_GAMES]
            tally(game).save()
            counting.count_game(CountedGame.objects.create(game=game.row).pk)

    browser, queries = Client(), {}
    browser.force_login(user)
    for name, path in PAGES.items():
        with CaptureQueriesContext(connection) as made:
            browser.get(path)
        queries[name] = len(made)
    return browser.cookies["sessionid"].value, queries


def _page_ms(server: Server, path: str, session: str) -> float:
    times = []
    for _ in range(VISITS):
        started = time.perf_counter()
        server.http.get(path, headers={"Cookie": f"sessionid={session}"}).raise_for_status()
        times.append(1000 * (time.perf_counter() - started))
    return median(times)


def measure() -> list[Figure]:
    figures = []
    with Server() as server:
        env = {**server.environment, "DJANGO_SETTINGS_MODULE": "heist_service.settings"}
        filled = subprocess.check_output([sys.executable, "-m", "benchmarks.profiles"], env=env)
        (few_session, few_queries), (many_session, many_queries) = json.loads(filled)
        for name, path in PAGES.items():
            figures += [
                Figure(f"{name} page, {FEW} games", _page_ms(server, path, few_session), "ms", 100),
                Figure(f"{name} page, {MANY:,} games", _page_ms(server, path, many_session), "ms", 100),
                Figure(f"{name} page, {FEW} games", few_queries[name], "queries"),
                Figure(f"{name} page, {MANY:,} games", many_queries[name], "queries", few_queries[name]),
            ]
    return figures


if __name__ == "__main__":  # run by `measure`, on its server's database
    import django

    django.setup()
    print(json.dumps([_fill(FEW), _fill(MANY)]))
