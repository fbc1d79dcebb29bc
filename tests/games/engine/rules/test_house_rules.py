from fractions import Fraction

import pytest

from games.engine.rules.editions import rulebook_for
from games.engine.rules.settings_reader import read_settings
from games.engine.rules.words import Feat
from games.engine.sight.odds import chance_of_success
from tests.support.stories import BOSS, MUSCLE, PICKPOCKET, SAFECRACKER, THIEF, UNDERCOVER_COP, WHEELMAN, deal


@pytest.mark.parametrize("pay", [0, 7])
def test_the_pay_for_a_bust(pay):
    game = deal(ana=BOSS, ben=UNDERCOVER_COP, cy=THIEF, bust_pay=pay).lock_team("ana", "ben").roll(4).reveal("ben")
    assert (game.outcomes, game.cash["ben"]) == (["busted"], pay)


def test_a_sum_applies_in_the_original_edition_too():
    game = deal(ana=BOSS, ben=UNDERCOVER_COP, cy=MUSCLE, edition="original", loot=[4], bust_pay=9)
    assert game.lock_team(ana=2, ben=2).roll(3).reveal("ben").cash["ben"] == 9


@pytest.mark.parametrize("pay", [0, 5])
def test_the_pay_for_a_catch(pay):
    game = deal(ana=BOSS, ben=THIEF, cy=UNDERCOVER_COP, caught_pay=pay).lock_team("ana", "ben").roll(1).finish_turn()
    assert (game.outcomes, game.cash["cy"]) == (["caught"], pay)


@pytest.mark.parametrize("pay", [0, 6])
def test_the_pay_for_the_safe(pay):
    game = deal(ana=BOSS, ben=SAFECRACKER, cy=THIEF, loot=[4, 1, 0], safe_pay=pay).lock_team("ana", "ben")
    assert game.finish_turn().cash == {"ana": 4 + pay, "ben": 1 + pay, "cy": 0}


def test_a_pickpocket_on_the_team_takes_from_the_bank():
    game = deal(ana=BOSS, ben=PICKPOCKET, cy=THIEF, pickpocket_take=4).lock_team("ana", "ben").everyone_passes()
    assert game.cash["ben"] == 4


@pytest.mark.parametrize(("victim", "taken"), [("ana", 4), ("ben", 2)])
def test_a_pickpocket_off_the_team_takes_the_sum_or_all_that_there_is(victim, taken):
    cash = {"ana": 9, "ben": 2}
    game = deal(ana=BOSS, ben=THIEF, cy=PICKPOCKET, pickpocket_take=4, cash=cash).lock_team("ana", "ben")
    assert game.reveal("cy").target(victim).cash == cash | {victim: cash[victim] - taken, "cy": taken}


@pytest.mark.parametrize(("price", "cash", "asked"), [(0, 0, True), (3, 2, False), (3, 3, True)])
def test_the_price_of_a_discard(price, cash, asked):
    game = deal(ana=BOSS, ben=THIEF, cy=MUSCLE, discard_price=price, cash={"cy": cash})
    game.lock_team("ana", "ben").roll(4).close_window()
    assert ("cy" in game.asked) == asked
    if asked:
        assert game.reveal("cy").cash["cy"] == cash - price
        assert game.happened("loot_discarded")


@pytest.mark.parametrize(("failing", "roll", "outcome"), [(0, 1, "success"), (3, 3, "caught"), (3, 4, "success")])
def test_the_failing_roll(failing, roll, outcome):
    game = deal(ana=BOSS, ben=MUSCLE, cy=THIEF, failing_roll=failing).lock_team("ana", "ben").roll(roll)
    assert game.finish_turn().outcomes == [outcome]


def test_a_call_can_fail_a_getaway_that_no_roll_would():
    game = deal(ana=BOSS, ben=MUSCLE, cy=THIEF, failing_roll=0).lock_team("ana", "ben").roll(1).reveal("cy")
    assert game.finish_turn().outcomes == ["caught"]


@pytest.mark.parametrize("roles", [[], [WHEELMAN, UNDERCOVER_COP]])
def test_thieves_fill_the_deck_to_nine_cards(roles):
    deck = rulebook_for(read_settings({"roles": roles})).role_decks[4]
    assert sorted(deck) == sorted([*roles, *[THIEF] * (9 - len(roles))])


def test_no_window_opens_for_a_role_that_is_not_in_play():
    game = deal(ana=BOSS, ben=THIEF, cy=THIEF, roles=["wheelman"]).lock_team("ana", "ben").finish_turn()
    assert [event.window for event in game.happened("window_opened")] == ["pursuit"]


def test_a_promise_can_hang_only_on_what_the_roles_in_play_can_do():
    assert rulebook_for(read_settings({"roles": "muscle, wheelman"})).feats(5) == {Feat.RESCUES_TEAM: WHEELMAN}
    assert list(rulebook_for(read_settings({})).feats(5)) == list(Feat)


@pytest.mark.parametrize(
    ("settings", "odds"),
    [
        ({"roles": [], "failing_roll": 0}, Fraction(1)),
        ({"roles": [], "failing_roll": 4}, Fraction(1, 3)),
        ({"roles": ["undercover_cop"]}, Fraction(8, 9) * Fraction(5, 6)),
        ({"roles": ["wheelman"], "failing_roll": 3}, Fraction(1, 9) + Fraction(8, 9) / 2),
    ],
)
def test_the_odds_follow_the_house_rules(settings, odds):
    game = deal(ana=BOSS, ben=THIEF, cy=THIEF, **settings)
    assert chance_of_success(game.book, game.facts, 2) == odds
