import math
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from io import StringIO
from random import Random
from threading import Barrier
from types import SimpleNamespace
from unittest.mock import ANY

import pytest
from django.core.management import call_command
from django.db import connection, transaction
from django.test.utils import CaptureQueriesContext
from django.utils import timezone
from openskill.models import PlackettLuce

from accounts.models import Grudge, Rating, Result, RoleResult, User
from accounts.selectors import profile
from accounts.services import account
from games.models import Game, GameArchive, LoggedEvent
from games.tables import ending as asking
from games.tables.services import ownership
from heist_service import ending, tasks
from tests.accounts.archive import finish, one_heist, seat_people, store, token_for
from tests.accounts.people import call
from tests.support.party import Party, ok
from tests.support.random_play import RandomGame
from tests.support.stories import BOSS, MUSCLE, THIEF, deal

pytestmark = pytest.mark.django_db


def everything():
    skills = Rating.objects.order_by("pk").values_list("mu_before", "sigma_before", "mu", "sigma")
    return [profile.export(user) for user in User.objects.order_by("pk")], list(skills)


def test_ratings_are_openskills_with_a_guest_as_a_newcomer(ana, ben):
    model = PlackettLuce()
    hers, his = model.rating(), model.rating()
    for order in (["ana", "cy", "ben"], ["ben", "ana", "cy"]):
        store(one_heist(*order), ana=ana, ben=ben)
        places = [order.index(name) for name in ("ana", "ben", "cy")]
        (hers,), (his,), _guest = model.rate([[hers], [his], [model.rating()]], ranks=places)
    assert ana.ratings.values_list("mu", "sigma").last() == pytest.approx((hers.mu, hers.sigma))
    assert profile.stats(ben).rating == round(40 * his.mu)
    assert sum(game.rating_change for game in profile.history(ben).games) == profile.stats(ben).rating - 1000


def test_bots_move_no_rating(ana, ben):
    store(one_heist("ana", "ben", "cy"), bots=["ben", "cy"], ana=ana)
    stats = profile.stats(ana)
    assert (stats.wins, stats.rating, stats.rated_games) == (1, 1000, 0)

    # Wherever the bot finishes, two newcomers move as in a duel.
    variance = (25 / 3) ** 2 + (25 / 300) ** 2
    gain = round(40 * variance / math.sqrt(2 * variance + 2 * (25 / 6) ** 2) / 2)
    for user, order in ((ana, ["cy", "ana", "ben"]), (ben, ["ana", "ben", "cy"])):
        store(one_heist(*order), bots=["cy"], ana=user)
        assert profile.stats(user).rating == 1000 + gain


def test_a_game_counts_once_however_often_it_is_announced(ana, ben):
    game = store(one_heist("ana", "ben", "cy"), counted=False, ana=ana, ben=ben)
    ending.count([game.pk])
    assert (Result.objects.count(), Rating.objects.count()) == (3, 2)
    once = everything()
    tasks.count_game(str(game.pk))
    tasks.count_due()
    assert everything() == once


def test_a_hosted_service_leaves_the_archive_and_the_count_to_its_worker(client, at_once, monkeypatch):
    table, asked = Party(client).start(), []
    monkeypatch.setattr(asking, "settings", SimpleNamespace(REDIS_URL="redis://127.0.0.1:1"))
    monkeypatch.setattr(asking, "enqueue", lambda *task: asked.append(task))
    game = table.do(0, "POST", "call-off/")["game"]
    assert (asked, Result.objects.count(), GameArchive.objects.count()) == ([(tasks.count_game.name, game)], 0, 0)
    tasks.count_due()  # as if Redis had lost the task
    assert (Result.objects.exists(), GameArchive.objects.count(), Game.objects.get().count_at) == (True, 1, None)


def test_a_game_that_cannot_be_read_is_put_off_and_holds_up_no_other(ana):
    broken, lost = (store(one_heist("ana", "ben", "cy"), counted=False, ana=ana) for _game in range(2))
    LoggedEvent.objects.filter(game=broken).update(data="{")
    ending.count_due()
    assert [result.game for result in ana.results.all()] == [lost]
    assert Game.objects.get(pk=broken.pk).count_at > timezone.now()


def test_a_kill_before_a_correction_is_counted_loses_nothing(ana, ben, monkeypatch):
    game = store(one_heist("ben", "ana", "cy"), ana=ana)
    monkeypatch.setattr(transaction, "on_commit", lambda *_, **__: None)
    ownership.keep(token_for(game, "ben"), ben.pk)
    assert not ben.results.exists()
    ending.count_due()
    assert ben.results.count() == ben.ratings.count() == 1


def test_keeping_a_winning_seat_replaces_the_loss_of_the_seat_that_was_left(ana, at_once):
    story = deal(ana=BOSS, ben=THIEF, cy=THIEF, dee=MUSCLE, loot=[1, 1, 2, 2], target=5)
    story.next_deal(ben=BOSS, loot=[6, 1, 1, 1]).leave("dee").join("eli").lock_team("ana", "ben").finish_turn()
    game = store(story.lock_team("eli", "ben").finish_turn(), dee=ana)
    game.table.players.filter(name="dee").update(left_at=game.finished_at)
    assert profile.stats(ana).rating < 1000
    ownership.keep(token_for(game, "eli"), ana.pk)
    (past,) = profile.history(ana).games
    assert (past.won, past.rating_change > 0, profile.stats(ana).rated_games) == (True, True, 1)
    before = everything()
    ending.rebuild()
    assert everything() == before


def test_a_late_link_moves_nobody_elses_rating(ana, ben, at_once):
    game = store(one_heist("ben", "ana", "cy"), ana=ana)
    before = profile.stats(ana)
    ownership.keep(token_for(game, "ben"), ben.pk)
    assert profile.stats(ana) == before
    assert profile.stats(ben).rating > 1000


def test_a_rebuild_gets_the_same_numbers_after_late_links_deletions_and_jobs_out_of_order(at_once):
    rng = Random(1)
    users = [User.objects.create_user(f"player {n}") for n in range(6)]
    games, guests = [], []
    for seed in range(8):
        played = RandomGame(seed, rng.choice(["revised", "original"]), 4)
        list(played)
        names = [f"seat{n}" for n in range(played.seats_given)]
        *owners, latecomer = rng.sample(users, 4)
        table = seat_people(names, **dict(zip(names, owners, strict=False)))
        games.append(finish(table, played.book.settings, played.events))
        guests.append((latecomer, games[-1]))
    jobs = [partial(ending.count, [game.pk]) for game in games]
    jobs += [partial(ownership.keep, token_for(game, "seat3"), user.pk) for user, game in guests]
    for job in rng.sample(jobs, len(jobs)):
        job()
    account.delete(users[0])
    before = everything()
    assert len(before[1]) > 20

    Rating.objects.exclude(user=None).update(mu_before=1, sigma_before=1, mu=1, sigma=1)
    Result.objects.update(won=True, cash=99)
    RoleResult.objects.all().delete()
    Grudge.objects.update(paid=99)
    call_command("rebuild_stats", stdout=(said := StringIO()))
    assert said.getvalue() == "Games counted again: 8.\n"
    assert everything() == before


@pytest.mark.django_db(transaction=True)
def test_workers_and_a_guest_all_at_once_count_each_game_once(ana, ben):
    cy = User.objects.create_user("cy")
    games = [store(one_heist("ana", "ben", "cy"), counted=False, ana=a, ben=b) for a, b in [(ana, ben), (ben, ana)] * 2]
    jobs = [partial(ending.count, [game.pk]) for game in games * 2]
    jobs += [partial(ownership.keep, token_for(game, "cy"), cy.pk) for game in games]
    start = Barrier(len(jobs))

    def run(job):
        start.wait()
        try:
            job()
        finally:
            connection.close()

    with ThreadPoolExecutor(len(jobs)) as pool:
        list(pool.map(run, jobs))
    assert not Game.objects.exclude(count_at=None).exists()
    assert Result.objects.exclude(user=None).count() == Rating.objects.count() == 12
    before = everything()
    ending.rebuild()  # which would differ if any round had started from a stale rating
    assert everything() == before


def test_the_standings_add_up_a_tables_games_before_any_job_has_run(client, ana):
    table = seat_people(["ana", "ben", "cy"], bots=["cy"], ana=ana)
    for order in (["ben", "ana", "cy"], ["cy", "ana", "ben"], ["ben", "cy", "ana"]):
        store(one_heist(*order), table, counted=order[0] == "cy")
    store(one_heist("ana", "ben", "cy"))
    assert ok(call(client, "GET", f"tables/{table.code.lower()}/standings/")) == {
        "games": 3,
        "players": [
            {"seat": 1, "name": "ben", "face": ANY, "mark": 1, "games": 3, "wins": 2, "cash": 13},
            {"seat": 2, "name": "cy", "face": ANY, "mark": 2, "games": 3, "wins": 1, "cash": 11},
            {"seat": 0, "name": "ana", "face": ANY, "mark": 0, "games": 3, "wins": 0, "cash": 9},
        ],
    }
    assert Result.objects.filter(game__table=table).count() == 3  # looking wrote nothing


@pytest.mark.parametrize("path", ["/account/", "/account/games/", "/account/grudges/", "/account/export/"])
def test_looking_at_stats_writes_nothing_even_with_a_game_due(client, ana, path):
    for counted in (True, False):
        store(one_heist("ana", "ben", "cy"), counted=counted, ana=ana)
    client.force_login(ana)
    with CaptureQueriesContext(connection) as made:
        assert "ben" in client.get(path).text
    assert all(query["sql"].startswith("SELECT") and " FOR " not in query["sql"] for query in made)


def test_the_standings_leave_out_a_game_that_is_running_or_was_called_off(client):
    table = Party(client).start()
    table.do(0, "POST", "call-off/", {})
    assert table.start().do(None, "GET", "standings/") == {"games": 0, "players": []}
    assert not Result.objects.filter(game__finished_at=None).exists()


def test_wrong_codes_for_the_standings_count_as_guesses(client):
    statuses = [call(client, "GET", "tables/BBBB/standings/").status_code for _guess in range(41)]
    assert statuses == [404] * 40 + [429]
