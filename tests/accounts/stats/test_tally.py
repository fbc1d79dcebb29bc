from importlib import import_module

import pytest
from django.apps import apps

from accounts.models import Result
from accounts.selectors import grudges, profile
from accounts.shapes import PlaceStats, Rival, RoleStats
from games.engine.rules.events import Happening
from tests.accounts.archive import announce, one_heist, seat_people, store
from tests.support.logs import append_events
from tests.support.stories import BODY_DOUBLE, BOSS, MUSCLE, PICKPOCKET, THIEF, UNDERCOVER_COP, WHEELMAN, deal

pytestmark = pytest.mark.django_db


def three_heists():
    game = deal(ana=BOSS, ben=THIEF, cy=MUSCLE, loot=[4, 2, 1], target=8)
    # Ben lies and gets away with it. Ana has $4 and Ben $2, and then she tips him $1: $3, $3 and $0.
    game.next_deal(ana=UNDERCOVER_COP, ben=BOSS, cy=PICKPOCKET, loot=[5, 5, 5])
    game.claim("ben", WHEELMAN).claim("cy", MUSCLE).claim("ana", best_loot=4).lock_team("ana", "ben").finish_turn()
    game.pay("ana", "ben", 1)
    # Ana lies, Cy robs her of $1, and she shows her badge for $3: $5, $3 and $1.
    game.next_deal(ana=BODY_DOUBLE, ben=THIEF, cy=BOSS, loot=[6, 1, 1])
    game.claim("ana", WHEELMAN).lock_team("ben", "ana").reveal("cy").target("ana").roll(4).reveal("ana")
    # Cy takes $6 and Ana $1, and she swaps with him, which gains her $5: $11, $3 and $2.
    game.everyone_passes().lock_team("cy", "ana").roll(4).pick("cy", 6).reveal("ana")
    assert game.cash == {"ana": 11, "ben": 3, "cy": 2}
    return game


def test_a_games_numbers(ana, ben):
    store(three_heists(), ana=ana, ben=ben)
    hers, his = profile.stats(ana), profile.stats(ben)
    assert (hers.games, hers.wins, hers.cash, hers.places) == (1, 1, 11, [PlaceStats(1, 1)])
    assert (his.games, his.wins, his.cash, his.places) == (1, 0, 3, [PlaceStats(2, 1)])
    assert [(it.boss_heists, it.boss_successes) for it in (hers, his)] == [(1, 1), (1, 0)]
    assert [(it.claims, it.lies, it.lies_caught) for it in (hers, his)] == [(2, 1, 1), (1, 1, 0)]
    assert hers.roles == [
        RoleStats(BOSS, heists=1, on_team=1, successes=1, cash=4),
        RoleStats(UNDERCOVER_COP, heists=1, on_team=1, successes=0, cash=1),
        RoleStats(BODY_DOUBLE, heists=1, on_team=1, successes=1, cash=6),
    ]
    assert his.roles == [
        RoleStats(BOSS, heists=1, on_team=1, successes=0, cash=1),
        RoleStats(THIEF, heists=2, on_team=1, successes=1, cash=2),
    ]


def test_the_grudge_book(ana, ben):
    store(three_heists(), store(three_heists(), ana=ana, ben=ben).table)
    nothing = dict.fromkeys(grudges.COUNTS, 0)
    twice = nothing | {"games": 2, "ahead": 2, "picked_by": 2}
    assert grudges.rivals(ana) == [
        Rival("cy", 2, "", guest=True, **twice | {"robbed": 10, "robbed_by": 2}),
        Rival("ben", 1, "", guest=False, **twice | {"busted": 2, "paid": 2, "picked": 2, "lied": 2}),
    ]
    (seen_by_ben,) = (rival for rival in grudges.rivals(ben) if rival.name == "ana")
    assert (seen_by_ben.behind, seen_by_ben.busted_by, seen_by_ben.paid_by) == (2, 2, 2)


def test_a_rival_is_followed_by_account_and_never_by_name_and_is_never_a_bot(ana, ben):
    story = one_heist("ana", "ben", "cy")
    store(story, seat_people(["ana", "Benny", "Cy"], ana=ana, Benny=ben))
    store(story, seat_people(["ana", "Big B", "CY"], ana=ana, **{"Big B": ben}))
    store(story, seat_people(["ana", "Benny", "Rivet"], bots=["Rivet"], ana=ana))
    assert [(it.name, it.guest, it.games) for it in grudges.rivals(ana)] == [
        ("Big B", False, 2),
        ("Benny", True, 1),
        ("CY", True, 1),
        ("Cy", True, 1),
    ]


def test_a_game_that_is_called_off_is_listed_and_counts_for_nothing(ana, ben):
    store(deal(ana=BOSS, ben=THIEF, cy=THIEF).claim("ben", MUSCLE).call_off(), ana=ana, ben=ben)
    stats = profile.stats(ben)
    assert (stats.games, stats.lies, stats.rated_games, stats.roles, grudges.rivals(ben)) == (0, 0, 0, [], [])
    assert [game.called_off for game in profile.history(ben).games] == [True]


@pytest.mark.parametrize(("how", "rated"), [(Happening.LEFT, True), (Happening.REMOVED, False)])
def test_somebody_who_goes_comes_last_and_is_rated_unless_thrown_out(ben, how, rated):
    game = deal(ana=BOSS, ben=THIEF, cy=THIEF, dee=MUSCLE, cash={"ben": 4}, loot=[6, 1, 1, 1], target=5)
    announce(game, how, "ben").leave("ben").lock_team("ana", "cy").finish_turn()
    store(game, ben=ben)
    (past,) = profile.history(ben).games
    assert (past.place, past.left, past.removed, past.cash) == (4, True, not rated, 4)
    assert past.rating_change < 0 if rated else past.rating_change is None


def test_an_account_that_sat_down_twice_has_only_its_better_result(ana):
    game = deal(ana=BOSS, ben=THIEF, cy=THIEF, dee=MUSCLE, loot=[1, 1, 2, 2], target=5)
    game.next_deal(ben=BOSS, loot=[6, 1, 1, 1]).leave("dee").join("eli").lock_team("ana", "ben").finish_turn()
    store(game.lock_team("eli", "ben").finish_turn(), dee=ana, eli=ana)
    stats = profile.stats(ana)
    assert (stats.games, stats.wins, stats.rated_games) == (1, 1, 1)
    assert {rival.name for rival in grudges.rivals(ana)} == {"ana", "ben", "cy"}


def _two_heists(ben_is):
    """Ben lies in each. `ben_is` gives the notices that come in the first."""
    game = deal(ana=BOSS, ben=THIEF, cy=THIEF, loot=[1, 1, 1], target=5)
    for what in ben_is:
        announce(game, what, "ben")
    game.next_deal(ana=THIEF, ben=BOSS, cy=THIEF, loot=[6, 1, 1])
    game.claim("ben", MUSCLE).lock_team("ana", "ben").finish_turn()
    return game.claim("ben", best_loot=2).lock_team("ben", "ana").finish_turn()


@pytest.mark.parametrize(
    ("notices", "games", "lies", "rated"),
    [
        ([], 1, 2, 1),
        ([Happening.BOT_STOOD_IN, Happening.TOOK_SEAT_BACK], 1, 1, 0),
        ([Happening.BOT_STOOD_IN], 0, 0, 0),
    ],
)
def test_a_stand_ins_turns_are_not_the_players(ben, notices, games, lies, rated):
    store(_two_heists(notices), ben=ben)
    stats = profile.stats(ben)
    assert (stats.games, stats.lies, stats.rated_games) == (games, lies, rated)


def test_equal_cash_shares_a_place(db):
    game = deal(ana=BOSS, ben=THIEF, cy=THIEF, loot=[5, 5, 1], target=5).lock_team("ana", "ben", "cy").finish_turn()
    store(game)
    results = Result.objects.order_by("player__seat")
    assert list(results.values_list("place", "won")) == [(1, True), (1, True), (3, False)]


def test_the_migration_finds_who_was_removed_in_a_stored_game(db):
    game = deal(ana=BOSS, ben=THIEF, cy=THIEF, dee=MUSCLE, eli=WHEELMAN, loot=[6, 1, 1, 2, 2], target=5)
    announce(announce(game, Happening.REMOVED, "ben").leave("ben"), Happening.LEFT, "eli").leave("eli")
    row = store(game.lock_team("ana", "cy").finish_turn())
    append_events(row.pk, 0, game.events, row.finished_at)  # Release 1.0 archived no game.
    Result.objects.update(removed=False)
    import_module("accounts.migrations.0004_find_removals").find_removals(apps, None)
    assert [result.player.name for result in Result.objects.filter(removed=True)] == ["ben"]
