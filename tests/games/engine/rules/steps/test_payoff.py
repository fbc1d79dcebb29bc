import pytest

from games.engine.rules.events import ConditionMet
from games.engine.rules.state import evolve
from tests.support.stories import BOSS, MUSCLE, NARC, SAFECRACKER, THIEF, UNDERCOVER_COP, WHEELMAN, deal


def test_the_boss_sees_a_card_for_each_player_and_the_team_plays_for_one_a_member():
    game = deal(ana=BOSS, ben=THIEF, cy=THIEF, dee=MUSCLE, loot=[5, 1, 6, 0])
    assert [game.sight(name).hand.loot for name in game.names] == [[0, 1, 5, 6], None, None, None]
    game.lock_team("ben", "ana").roll(4)
    assert (game.facts.face_down, game.facts.loot) == (2, [])
    assert game.everyone_passes().facts.loot == [1, 5]


def test_picks_among_cards_of_one_value_are_not_asked():
    game = deal(ana=BOSS, ben=THIEF, cy=THIEF, loot=[6, 3, 3])
    game.lock_team("cy", "ana", "ben").roll(4).everyone_passes()
    assert game.sight("cy").prompt.options == [3, 3, 6]
    assert game.pick("cy", 6).window == "body_double"


def test_a_player_who_has_a_choice_is_always_asked():
    game = deal(ana=BOSS, ben=THIEF, cy=THIEF, loot=[6, 3, 3])
    assert game.lock_team("cy", "ana", "ben").roll(4).pick("cy", 3).asked == ["ana"]


@pytest.mark.parametrize(("feat", "role"), [("opens_safe", SAFECRACKER), ("rescues_team", WHEELMAN)])
def test_a_condition_that_comes_true_moves_the_pick(feat, role):
    game = deal(ana=BOSS, ben=THIEF, cy=role).lock_team("ana", "ben", "cy", conditions=[("cy", feat, 1)])
    game.roll(1).reveal("cy") if role == WHEELMAN else game.roll(4)
    assert game.everyone_passes().picks == ["cy", "ana", "ben"]


def test_first_if_i_stop_the_cop_otherwise_last():
    def story():
        game = deal(ana=BOSS, ben=UNDERCOVER_COP, cy=MUSCLE)
        return game.lock_team("ana", "ben", "cy", conditions=[("cy", "stops_cop", 1)]).roll(4)

    assert story().reveal("ben").picks == ["cy", "ana", "cy"]
    assert story().everyone_passes().picks == ["ana", "ben", "cy"]


def test_anybody_may_be_promised_anything_but_another_members_feat_does_not_count():
    game = deal(ana=BOSS, ben=SAFECRACKER, cy=THIEF)
    game.lock_team("ana", "ben", "cy", conditions=[("cy", "opens_safe", 1), ("ana", "stops_cop", 3)])
    assert game.roll(4).everyone_passes().picks == ["ana", "ben", "cy"]


@pytest.mark.parametrize(
    ("first", "second", "picks", "told"),
    [
        (2, 1, ["dee", "cy", "ana", "ben"], [2, 1]),
        (1, 1, ["cy", "dee", "ana", "ben"], [1, 2]),
        (4, 4, ["ana", "ben", "dee", "cy"], [4, 3]),
    ],
    ids=["both places are free", "the later gets the next place", "or else the last that is free"],
)
def test_conditions_that_come_true_are_kept_together(first, second, picks, told):
    game = deal(ana=BOSS, ben=THIEF, cy=WHEELMAN, dee=SAFECRACKER)
    game.lock_team(*game.names, conditions=[("cy", "rescues_team", first), ("dee", "opens_safe", second)])
    assert game.roll(1).reveal("cy").everyone_passes().picks == picks
    assert [(it.pick, it.promised) for it in game.happened("condition_met")] == [(told[0], first), (told[1], second)]


def test_a_condition_in_an_older_log_moves_its_one_pick():
    game = deal(ana=BOSS, ben=THIEF, cy=SAFECRACKER).lock_team("ana", "ben", "cy")
    evolve(game.state, ConditionMet(game.seat("cy"), 2))
    assert game.picks == ["ana", "cy", "ben"]


def test_a_condition_may_promise_a_later_place():
    game = deal(ana=BOSS, ben=SAFECRACKER, cy=THIEF)
    game.lock_team("ben", "ana", "cy", conditions=[("ben", "opens_safe", 3)])
    assert game.roll(4).everyone_passes().picks == ["ana", "cy", "ben"]


def test_a_condition_moves_only_the_members_own_pick():
    game = deal(ana=BOSS, ben=NARC, cy=THIEF, dee=SAFECRACKER)
    game.lock_team("ana", "cy", "ben", "dee", conditions=[("dee", "opens_safe", 1)])
    game.reveal("ben").target("cy").reassign("dee").roll(4).everyone_passes()
    assert game.picks == ["dee", "ana", "dee", "ben"]


def test_a_removed_members_condition_is_void():
    game = deal(ana=BOSS, ben=NARC, cy=SAFECRACKER)
    game.lock_team("ana", "ben", "cy", conditions=[("cy", "opens_safe", 1)]).reveal("ben").reassign("ben")
    assert game.facts.conditions == []
    assert game.roll(4).everyone_passes().picks == ["ana", "ben", "ben"]


def test_every_member_may_have_a_condition():
    conditions = [("ana", "stops_cop", 2), ("ben", "opens_safe", 1)]
    game = deal(ana=BOSS, ben=SAFECRACKER, cy=THIEF).lock_team("ana", "ben", conditions=conditions)
    assert game.roll(4).everyone_passes().picks == ["ben", "ana"]
