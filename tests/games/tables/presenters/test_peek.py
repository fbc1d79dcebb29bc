"""The peek is always true."""

import pytest

from games.engine.rules import commands, events, orders
from games.engine.rules.words import Order
from games.tables.presenters import peek
from games.tables.presenters.peek import Peek
from tests.support.random_play import RandomGame
from tests.support.stories import (
    BODY_DOUBLE,
    BOSS,
    MUSCLE,
    NARC,
    PICKPOCKET,
    SAFECRACKER,
    THIEF,
    UNDERCOVER_COP,
    WHEELMAN,
    deal,
)


def advice(game, name):
    return Peek.of(game.sight(name)).advice()


def if_played(game, name):
    return Peek.of(game.sight(name)).if_played()


def pursuit(roll, **settings):
    game = deal(ana=BOSS, ben=UNDERCOVER_COP, cy=THIEF, dee=WHEELMAN, **settings)
    return game.lock_team("ana", "ben").roll(roll)


@pytest.mark.parametrize(
    ("roll", "result", "when"),
    [
        (6, "6 becomes 5: they still get away.", "It passes in this window."),
        (2, "2 becomes 1: the getaway fails.", "That means now."),
        (1, "1 becomes 0: the getaway is failing already.", "It passes in this window."),
    ],
)
def test_a_thief_is_told_what_a_call_would_come_to(roll, result, when):
    game = pursuit(roll)
    assert advice(game, "cy") == f"You may call the cops. {result}"
    assert if_played(game, "cy").endswith(when)


def test_the_peek_follows_the_house_rules():
    game = pursuit(4, failing_roll=3, bust_pay=9)
    assert "exactly 4" in if_played(game, "cy")
    assert "bust the heist for $9" in if_played(game, "ben")


def test_an_answer_that_was_given_is_not_offered_again():
    assert advice(pursuit(6).passes("cy"), "cy") == "You passed in this window."
    game = pursuit(2).uses("cy")
    assert advice(game, "cy") == "You are playing your card in this window. 2 becomes 1: the getaway fails."
    assert not Peek.of(game.sight("cy")).can_use


def test_a_moment_is_to_come_and_then_has_passed():
    game = pursuit(6)
    assert advice(game, "ben") == "Nothing to use now. Your moment is the Double Cross, after the getaway."
    assert advice(game.close_window(), "cy") == "Your card's moment has passed."
    assert if_played(game, "cy") == "Your card has nothing to play, so it passes in every window."


def test_somebody_who_is_asked_for_a_target_has_more_to_do():
    game = deal(ana=BOSS, ben=THIEF, cy=NARC, dee=MUSCLE).lock_team("ana", "ben").reveal("cy")
    assert advice(game, "cy") == "Your card is played. Now make your choice."


def test_a_held_window_is_answered_by_hand():
    assert if_played(pursuit(2).hold("ana"), "cy") == "This window is held, so you answer it by hand."


def test_a_payment_does_not_change_what_the_peek_says_that_an_order_answered():
    game = deal(ana=BOSS, ben=THIEF, cy=PICKPOCKET, dee=MUSCLE, cash={"dee": 1}).lock_team("ana", "ben")
    game.order(cy="play").follow_orders().pay("dee", "ben", 1)
    assert if_played(game, "cy").endswith("It passes in this window.")
    assert if_played(game.order(cy="sit_out"), "cy").endswith("That means now.")


def test_the_peek_says_who_picks_the_loot():
    game = deal(ana=BOSS, ben=BODY_DOUBLE, cy=MUSCLE).lock_team("ben", "ana", "cy")
    assert if_played(game, "ben").endswith("You still pick your own loot, since you were placed before the Boss.")
    assert if_played(game, "cy") == (
        "Your card works by itself, whichever order you give. The best loot card left is taken for you."
    )


def test_a_dropped_use_is_told_until_the_card_is_used_again():
    game = pursuit(2).reveal("dee", "cy", reroll=5)
    assert peek.dropped(game.sight("cy")) == "Your use was dropped, and is not spent. A reroll came first."
    assert peek.dropped(game.uses("cy").sight("cy")) is None
    assert peek.dropped(game.finish_turn().sight("cy")) is None


def test_a_cop_who_would_bust_is_promised_no_loot():
    assert if_played(pursuit(6), "ben").endswith("A bust pays no loot, and a hidden Muscle would stop it.")


def test_a_use_that_was_dropped_as_the_turn_ended_is_told_until_the_next_team_is_locked():
    game = deal(ana=BOSS, ben=UNDERCOVER_COP, cy=MUSCLE, cash={"cy": 1}).lock_team("ana", "ben").roll(4)
    assert peek.dropped(game.reveal("ben", "cy").sight("cy")).startswith("Last turn")
    assert peek.dropped(game.lock_team("ben", "cy").sight("cy")) is None


@pytest.mark.parametrize("edition", ["revised", "original"])
def test_in_random_games_an_order_uses_a_card_just_when_the_peek_said_that_it_would(edition):
    promised = []
    for seed in range(12):
        game, said = RandomGame(seed, edition, 4 + seed % 5), {}
        for move in game:
            if game.script.moves[-1].command == commands.FollowOrders():
                for event in move:
                    if isinstance(event, events.AnswerSealed) and event.seat in said:
                        promised.append("That means now." in said[event.seat])
                        assert promised[-1] == (event.ability is not None)
            peeks = {seat: Peek.of(game.sights.of(seat)) for seat in game.facts.seats}
            assert all(it.advice().endswith(".") for it in peeks.values() if it)
            plans = {seat: it.if_played() for seat, it in peeks.items() if not orders.refusal(game.facts, seat)}
            said = {seat: plan for seat, plan in plans.items() if game.state.hands[seat].order == Order.PLAY}
    assert set(promised) == {True, False}


@pytest.mark.parametrize("moved_by", ["a promise", "a handed-on pick", "the Boss's second pick"])
def test_the_best_card_is_taken_for_a_member_who_was_told_so_wherever_their_pick_ends_up(moved_by):
    game = deal(ana=BOSS, ben=SAFECRACKER, cy=NARC, dee=THIEF, loot=[6, 4, 2, 1])
    team = ("dee", "ana", "ben", "cy") if moved_by == "a handed-on pick" else ("ana", "ben", "cy", "dee")
    game.lock_team(*team, conditions=[("ben", "opens_safe", 1)] * (moved_by == "a promise")).order(ben="sit_out")
    assert if_played(game, "ben").endswith("The best loot card left is taken for you.")
    if moved_by != "a promise":
        game.reveal("cy").target("dee").reassign("ben" if moved_by == "a handed-on pick" else "ana")
    game.finish_turn()
    assert game.seat("ben") not in [it.seat for it in game.happened("asked") if it.prompt == "pick"]
