import pytest

from games.engine.rules import refusals
from tests.support.stories import BODY_DOUBLE, BOSS, BOSS_CHANGE, MUSCLE, NARC, THIEF, UNDERCOVER_COP, WHEELMAN, deal


def original(**scene):
    return deal(ana=BOSS, ben=THIEF, cy=THIEF, dee=THIEF, edition="original", role_order=[], target=100, **scene)


def succeed(game):
    """A heist by the Boss and the player on their left, with the best Pursuit card."""
    return game.lock_team(**{game.boss: game.facts.loot[0], game.names[game.facts.seats[1]]: 0}).roll()


def test_a_team_of_at_least_three_which_a_removal_may_still_shrink():
    game = deal(ana=BOSS, ben=NARC, cy=THIEF, min_team=3)
    with game.refused(refusals.WrongCount):
        game.lock_team("ana", "ben")
    assert game.lock_team("ana", "ben", "cy").reveal("ben").reassign("ana").team == ["ana", "ben"]


def test_a_team_of_three_needs_four_players_in_the_original_edition():
    with pytest.raises(refusals.TooFewPlayers, match="at least 4"):
        deal(ana=BOSS, ben=MUSCLE, cy=WHEELMAN, edition="original", min_team=3)
    assert original(min_team=3).leave("dee").happened("game_waiting")[0].needed == 4


def test_the_skewed_pursuit_deck_has_another_one_and_another_two():
    assert succeed(original(skewed_pursuit=True)).happened("pursuit_shuffled")[0].cards == (1, 1, 2, 2, 3, 4)


@pytest.mark.parametrize(("limit", "bosses"), [(None, "aaaaa"), (2, "aabbc"), (3, "aaabb")])
def test_the_boss_limit_ends_a_run(limit, bosses):
    game = original(boss_limit=limit, eve=THIEF, flo=THIEF)
    for _ in range(4):
        succeed(game)
    assert "".join(game.names[event.boss][0] for event in game.happened("turn_started")) == bosses


def test_a_body_double_overrides_the_boss_limit_and_starts_a_new_run():
    game = deal(
        ana=BOSS, ben=THIEF, cy=BODY_DOUBLE, dee=THIEF, edition="original", role_order=[BODY_DOUBLE], boss_limit=2
    )
    succeed(game.next_deal(cy=BODY_DOUBLE, loot=[4])).everyone_passes()
    game.lock_team(ana=4, cy=0).roll(3).reveal("cy")
    assert (game.boss, game.facts.run) == ("cy", 1)


def test_the_boss_change_card_passes_the_boss_card_and_starts_a_new_turn():
    game = succeed(original(boss_change_card=True).next_deal(loot=[BOSS_CHANGE]).next_deal(loot=[8]))
    assert (game.facts.turn, game.boss, game.facts.loot, game.outcomes) == (3, "ben", [8], ["success"])
    assert not game.facts.decks.boss_change


def test_on_a_first_heist_the_boss_change_card_is_set_aside_until_the_reshuffle():
    game = original(boss_change_card=True, loot=[BOSS_CHANGE, 5], loot_deck=[5] * 10)
    assert (game.facts.turn, game.boss, game.facts.loot) == (1, "ana", [5])
    for _ in range(9):
        assert not game.skip(game.boss).facts.decks.boss_change
    assert game.skip(game.boss).facts.decks.boss_change


def test_a_boss_change_card_at_the_bottom_of_the_deck_is_followed_by_a_reshuffle():
    game = original(boss_change_card=True, loot_deck=[5] * 10)
    for _ in range(10):
        game.skip(game.boss)
    assert (len(game.happened("boss_change_turned")), game.facts.loot, len(game.facts.decks.loot)) == (1, [5], 9)


def test_a_loot_draft_turns_the_cards_once_the_team_is_locked():
    game = original(loot_draft=True, loot=[6, 2, 0])
    assert game.facts.loot == []
    assert game.lock_team("ana", "cy", "ben").facts.loot == [0, 2, 6]
    game.roll(4).pick("ana", 2).pick("cy", 6)
    assert (game.cash, game.boss) == ({"ana": 2, "ben": 0, "cy": 6, "dee": 0}, "ana")


def test_a_loot_draft_has_the_boss_first_and_neither_shares_nor_conditions():
    game = original(loot_draft=True)
    with game.refused(refusals.BossNotFirst):
        game.lock_team("ben", "ana")
    with game.refused(refusals.SharesNotWanted):
        game.lock_team(ana=1, ben=1)
    with game.refused(refusals.ConditionsNotWanted):
        game.lock_team("ana", "ben", conditions=[("ben", "stops_cop", 1)])


def test_a_loot_draft_reshuffles_every_turn():
    game = original(loot_draft=True, loot=[6, 5]).next_deal(loot=[6, 5]).lock_team("ana", "ben").finish_turn()
    assert game.lock_team("ana", "ben").facts.loot == [5, 6]


def test_in_a_loot_draft_a_removed_pick_is_reassigned_and_a_stopped_cop_keeps_theirs():
    game = deal(ana=BOSS, ben=UNDERCOVER_COP, cy=MUSCLE, dee=NARC, eve=WHEELMAN, edition="original", loot_draft=True)
    game.lock_team("ana", "eve", "ben", "cy", "dee").reveal("dee").target("eve").reassign("dee")
    assert game.roll(5).reveal("ben").picks == ["ana", "dee", "ben", "cy", "dee"]


@pytest.mark.parametrize("settings", [{}, {"edition": "original"}, {"edition": "original", "loot_draft": True}])
def test_a_custom_deck_replaces_any_other(settings):
    game = deal(ana=BOSS, ben=MUSCLE, cy=WHEELMAN, loot_deck=[9] * 10, **settings)
    game.lock_team(ana=9, ben=0) if game.facts.loot else game.lock_team("ana", "ben")
    assert game.finish_turn().cash["ana"] == 9


def test_a_loot_card_of_nothing_is_shared_as_nothing():
    game = original(loot_deck=[0] * 9 + [1], loot=[0]).lock_team(ana=0, ben=0).roll(4)
    assert (game.outcomes, game.happened("cash_changed")) == (["success"], [])


@pytest.fixture(params=["revised", "original"])
def late(request):
    def caught(*team, **roles):
        order = {"role_order": [UNDERCOVER_COP, MUSCLE, BODY_DOUBLE]} if request.param == "original" else {}
        game = deal(ana=BOSS, **roles, edition=request.param, late_reveals=True, loot=[6], **order)
        return game.lock_team(ana=6, **dict.fromkeys(team, 0)) if order else game.lock_team("ana", *team)

    return caught


def test_with_late_reveals_a_cop_collects_after_a_failure_and_the_heist_stays_caught(late):
    game = late("ben", ben=UNDERCOVER_COP, cy=THIEF).roll(1).reveal("ben").everyone_passes()
    assert (game.cash, game.outcomes) == ({"ana": 0, "ben": 3, "cy": 0}, ["caught"])


def test_with_late_reveals_the_muscle_still_stops_the_cop(late):
    game = late("ben", "cy", ben=UNDERCOVER_COP, cy=MUSCLE).roll(1).reveal("ben").everyone_passes()
    assert (game.happened("cash_changed"), game.outcomes) == ([], ["caught"])


def test_with_late_reveals_a_body_double_takes_the_boss_card_after_a_catch(late):
    game = late("cy", ben=THIEF, cy=BODY_DOUBLE).roll(1).reveal("cy")
    assert (game.boss, game.happened("cash_changed"), game.outcomes) == ("cy", [], ["caught"])


def test_with_late_reveals_a_body_double_takes_the_boss_card_after_a_bust(late):
    game = late("ben", "cy", ben=UNDERCOVER_COP, cy=BODY_DOUBLE, dee=THIEF).roll(4).reveal("ben").reveal("cy")
    assert (game.boss, game.outcomes) == ("cy", ["busted"])


def test_with_late_reveals_nobody_is_asked_to_discard_from_a_failed_heist():
    game = deal(ana=BOSS, ben=THIEF, cy=MUSCLE, late_reveals=True, cash={"cy": 1})
    game.lock_team("ana", "ben").roll(1).close_window()
    assert (game.window, game.asked) == ("double_cross", ["ben"])
