from random import Random

import pytest

from games.engine.rules import refusals
from games.engine.rules.commands import Start
from games.engine.rules.settings import Settings
from tests.support.scripts import Game
from tests.support.stories import BOSS, MUSCLE, NARC, THIEF, UNDERCOVER_COP, deal


def four(**scene):
    return deal(ana=BOSS, ben=THIEF, cy=THIEF, dee=MUSCLE, **scene)


def test_anybody_may_be_the_first_boss():
    assert {Game(Settings()).play(Start([3, 5, 8]), Random(seed))[0].boss for seed in range(30)} == {3, 5, 8}


def test_the_boss_card_goes_round_to_the_left_whatever_the_outcome():
    game = deal(ana=THIEF, ben=BOSS, cy=THIEF)
    for roll in (6, 1, 6):
        game.lock_team(*game.names).roll(roll).finish_turn()
    assert game.named(event.boss for event in game.happened("turn_started")) == ["ben", "cy", "ana", "ben"]


def test_left_follows_the_seating_as_it_is_now():
    game = four().lock_team("ana", "ben").reseat("ana", "dee", "cy", "ben")
    assert game.finish_turn().boss == "dee"


def test_the_same_seating_again_changes_nothing():
    assert four().reseat("ana", "ben", "cy", "dee").events == four().events


def test_a_newcomer_is_dealt_in_at_the_next_turn_with_as_much_as_the_poorest():
    game = four(loot=[6, 4], cash={"ana": 1, "ben": 2, "cy": 7, "dee": 5}).join("eve")
    assert game.sight("eve").hand.role is None
    with game.refused(refusals.NotAnOption):
        game.lock_team("ana", "eve")
    game.lock_team("ana", "ben").finish_turn()
    assert game.cash == {"ana": 7, "ben": 6, "cy": 7, "dee": 5, "eve": 5}
    assert game.sight("eve").hand.role
    assert len(game.sight("ben").hand.loot) == 5


@pytest.mark.parametrize(
    "move",
    [
        lambda g: g.claim("eve", NARC),
        lambda g: g.pay("eve", "ana", 1),
        lambda g: g.hold("eve"),
    ],
    ids=["claim", "pay", "hold"],
)
def test_a_newcomer_can_do_nothing_until_then(move):
    game = four().join("eve").lock_team("ana", "ben").roll(4)
    with game.refused(refusals.NotDealtIn):
        move(game)


def test_somebody_who_left_cannot_be_chosen():
    game = four().leave("dee")
    assert game.named(game.sight("ana").prompt.options) == ["ana", "ben", "cy"]


def test_a_member_who_leaves_is_played_by_default_to_the_end_of_the_turn():
    game = four(loot=[6, 4]).lock_team("ben", "ana").leave("ben").roll(4).everyone_passes()
    assert (game.cash, game.boss) == ({"ana": 4, "cy": 0, "dee": 0}, "cy")
    assert not game.happened("role_revealed")


def test_the_automatic_ability_of_a_member_who_left_still_works():
    game = deal(ana=BOSS, ben=UNDERCOVER_COP, cy=MUSCLE, dee=THIEF).lock_team("ana", "ben", "cy").leave("cy")
    assert game.roll(4).reveal("ben").finish_turn().outcomes == ["success"]


def test_a_boss_who_leaves_before_locking_loses_the_turn():
    game = four().leave("ana")
    assert (game.facts.turn, game.boss, game.outcomes) == (2, "ben", [])


def test_the_heist_of_a_boss_who_leaves_after_locking_goes_on():
    game = four(loot=[6, 4]).lock_team("ana", "ben").leave("ana").everyone_passes()
    assert (game.cash, game.boss) == ({"ben": 4, "cy": 0, "dee": 0}, "ben")


def test_somebody_who_left_cannot_win():
    game = four(loot=[6, 4], cash={"ben": 29}).lock_team("ben", "ana").leave("ben").finish_turn()
    assert (game.facts.turn, game.winners) == (2, None)


def test_with_too_few_players_the_game_waits_and_the_boss_keeps_the_card():
    game = four(cash={"ana": 4, "ben": 3}).leave("cy", "dee")
    assert (game.asked, game.happened("game_waiting")[0].needed) == ([], 3)
    game.join("eve")
    assert (game.boss, game.asked, game.cash) == ("ana", ["ana"], {"ana": 4, "ben": 3, "eve": 3})


def test_a_heist_under_way_is_finished_before_the_game_waits():
    game = four().lock_team("ana", "ben").leave("cy", "dee").finish_turn()
    assert (game.outcomes, game.asked) == (["success"], [])
    assert game.join("eve").boss == "ben"


def test_a_newcomer_who_makes_up_the_numbers_is_dealt_in_at_once():
    game = four().join("eve").leave("cy", "dee")
    assert (game.facts.turn, game.boss, list(game.cash)) == (2, "ana", ["ana", "ben", "eve"])


def test_a_game_outlives_all_its_players():
    game = four().lock_team("ana", "ben").reseat().join("eve").join("flo").join("gus")
    assert (game.boss, game.cash) == ("eve", {"eve": 0, "flo": 0, "gus": 0})


def test_after_the_last_heist_the_richest_wins():
    game = four(loot=[6, 4], cash={"cy": 5}).call_last_heist().call_last_heist()
    assert game.lock_team("ana", "ben").finish_turn().winners == ["ana"]
    assert (game.events[-1].ending, len(game.happened("last_heist_called"))) == ("last_heist", 1)


def test_a_last_heist_that_fails_ends_the_game_too_and_a_tie_is_shared():
    game = four(cash={"cy": 5, "dee": 5}).lock_team("ana", "ben").roll(1).call_last_heist().everyone_passes()
    assert game.winners == ["cy", "dee"]


def test_a_lost_turn_is_not_the_last_heist():
    game = four().call_last_heist().skip("ana")
    assert game.winners is None
    assert game.lock_team("ben", "cy").finish_turn().winners == ["ben"]


def test_a_game_that_is_called_off_has_no_winner():
    game = four(cash={"ana": 29}).lock_team("ana", "ben").call_off()
    assert (game.winners, game.events[-1].ending, game.asked) == ([], "called_off", [])


def test_an_answer_stands_when_its_player_leaves():
    game = four().lock_team("ana", "ben").roll(2).uses("cy").leave("cy").expire()
    assert game.facts.calls == 1


@pytest.mark.parametrize(
    ("move", "refusal"),
    [
        (lambda game: game.answer("ana", 0, 1), refusals.PromptPassed),
        (lambda game: game.skip("ana"), refusals.NotWaitingOn),
        (lambda game: game.hold("ana"), refusals.NoCountdown),
        (lambda game: game.claim("ben", NARC), refusals.TeamFormed),
    ],
    ids=["answer", "skip", "hold", "claim"],
)
def test_while_the_game_waits_for_players_there_is_no_move_to_make(move, refusal):
    game = four().leave("cy", "dee")
    with game.refused(refusal):
        move(game)


def test_people_who_wait_for_players_may_still_pay_each_other():
    game = four(cash={"ana": 3}).leave("cy", "dee").pay("ana", "ben", 1)
    assert game.join("eve").cash == {"ana": 2, "ben": 1, "eve": 1}
