import pytest

from games.engine.rules import commands, refusals
from games.engine.rules.referee import decide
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


def used(game):
    return [event.ability for event in game.happened("ability_used")]


def on_order(role, *, hired, roll=4, order="play", **table):
    """Ben's order plays out a heist. Cy is a Thief on the team, who sits out."""
    game = deal(ana=BOSS, ben=role, cy=THIEF, loot=[5, 3, 1], **table).lock_team("ana", *["ben"] * hired, "cy")
    game.order(ben=order, cy="sit_out").follow_orders()
    if game.facts.question.kind == "roll":
        game.roll(roll).follow_orders()
    if game.facts.question.kind == "pick":
        game.pick("ana", max(game.facts.loot)).follow_orders()
    return game


@pytest.mark.parametrize(
    ("role", "hired", "roll", "abilities"),
    [
        (UNDERCOVER_COP, True, 4, ["bust_the_heist"]),
        (MUSCLE, False, 4, ["discard_loot"]),
        (WHEELMAN, True, 1, ["rescue_the_team"]),
        (WHEELMAN, True, 2, []),
        (WHEELMAN, False, 2, ["force_a_reroll"]),
        (WHEELMAN, False, 1, []),
        (THIEF, False, 1, []),
        (THIEF, False, 2, ["call_the_cops"]),
        (THIEF, False, 3, []),
        (BODY_DOUBLE, True, 4, ["double_the_boss"]),
        (BODY_DOUBLE, False, 4, ["trade_cards"]),
        (NARC, True, 4, ["remove_a_member"]),
        (NARC, False, 4, ["borrow_an_ability"]),
        (PICKPOCKET, False, 4, ["pick_a_pocket"]),
        (SAFECRACKER, False, 4, ["case_the_loot"]),
    ],
)
def test_play_uses_each_ability_at_its_moment_and_sit_out_never_does(role, hired, roll, abilities):
    cash = {"ana": 1, "ben": 1}
    assert used(on_order(role, hired=hired, roll=roll, cash=cash)) == abilities
    quiet = on_order(role, hired=hired, roll=roll, cash=cash, order="sit_out")
    assert (used(quiet), quiet.facts.turn) == ([], 2)


def test_a_thiefs_order_follows_the_failing_roll():
    assert used(on_order(THIEF, hired=False, roll=4, failing_roll=3)) == ["call_the_cops"]


def test_a_cop_on_play_keeps_quiet_beside_a_face_up_muscle():
    game = deal(ana=BOSS, ben=UNDERCOVER_COP, cy=MUSCLE, dee=NARC).lock_team("ana", "ben", "cy").order(ben="play")
    game.follow_orders().reveal("dee").target("cy").roll(4).close_window().follow_orders()
    assert (game.facts.outcome, "ben" in game.face_up) == ("success", False)


@pytest.mark.parametrize(("boss_takes", "swaps"), [(1, False), (3, True)])
def test_a_body_double_on_play_swaps_when_the_boss_has_at_least_as_much(boss_takes, swaps):
    game = deal(ana=BOSS, ben=BODY_DOUBLE, cy=THIEF, loot=[3, 3, 1]).lock_team("ana", "ben", "cy")
    game.order(ben="play", cy="sit_out").follow_orders().roll(4).follow_orders().pick("ana", boss_takes).follow_orders()
    assert bool(game.happened("boss_doubled")) == swaps


def test_a_dropped_use_is_tried_again_at_its_next_moment():
    game = deal(ana=BOSS, ben=MUSCLE, cy=THIEF, dee=WHEELMAN).lock_team("ana", "ben").roll(2)
    game.rigged.rolls.append(2)
    game.order(cy="play", dee="play").follow_orders()
    assert used(game) == ["force_a_reroll", "call_the_cops"]
    assert (len(game.happened("use_dropped")), game.sight("cy").hand.dropped) == (1, None)


def test_only_a_player_in_a_heist_who_is_not_the_boss_gives_an_order():
    game = deal(ana=BOSS, ben=THIEF, cy=THIEF)
    with game.refused(refusals.TeamNotLocked):
        game.order(ben="play")
    game.lock_team("ana", "ben").join("dee")
    with game.refused(refusals.BossGivesNoOrder):
        game.order(ana="play")
    with game.refused(refusals.NotDealtIn):
        game.order(dee="play")


def test_an_order_ends_with_the_turn():
    assert on_order(MUSCLE, hired=True).sight("cy").hand.order == "ask"


def thief_at_a_two():
    """Cy could call the cops, and Dee has yet to answer."""
    return deal(ana=BOSS, ben=MUSCLE, cy=THIEF, dee=NARC).lock_team("ana", "ben").roll(2)


@pytest.mark.parametrize(
    ("orders", "calls"),
    [("play sit_out", 0), ("sit_out play", 1), ("play ask", 1), ("sit_out ask", 0), ("sit_out ask play", 1)],
)
def test_play_and_sit_out_replace_each_other_and_ask_waits_for_the_next_window(orders, calls):
    game = thief_at_a_two()
    for order in orders.split():
        game.order(cy=order).follow_orders()
    assert game.asked == ["dee"]
    assert game.passes("dee").facts.calls == calls


def test_going_back_to_ask_before_a_window_is_shown_leaves_it_to_the_player():
    assert thief_at_a_two().order(cy="play").order(cy="ask").follow_orders().asked == ["cy", "dee"]


def test_an_answer_given_by_hand_is_final():
    assert thief_at_a_two().passes("cy").order(cy="play").follow_orders().passes("dee").facts.calls == 0
    assert thief_at_a_two().uses("cy").order(cy="sit_out").follow_orders().passes("dee").facts.calls == 1


def test_a_countdown_that_runs_out_follows_orders_first():
    assert thief_at_a_two().order(cy="play").expire("cy").facts.calls == 1


def test_a_held_window_is_answered_by_hand_and_orders_resume_after_it():
    game = thief_at_a_two().order(cy="play", ben="sit_out").follow_orders().hold("ana").follow_orders()
    assert game.asked == ["cy", "dee"]
    assert game.passes("cy", "dee").follow_orders().facts.question.kind == "pick"


def test_a_window_that_is_kept_open_closes_when_it_is_told_to():
    game = thief_at_a_two()
    with game.refused(refusals.StillAnswering):
        game.do(commands.CloseWindow())
    game.order(cy="play", dee="play")
    decide(game.state, commands.FollowOrders(), game.rigged, keep_open=True)
    assert (game.window, game.facts.calls) == ("pursuit", 0)
    decide(game.state, commands.CloseWindow(), game.rigged)
    assert game.facts.calls == 1


def test_those_before_the_boss_pick_by_hand_and_those_after_take_the_best_card():
    game = deal(ana=BOSS, ben=THIEF, cy=THIEF, dee=MUSCLE, loot=[6, 4, 2, 1]).lock_team("ben", "ana", "cy", "dee")
    game.order(ben="play", cy="sit_out", dee="play").follow_orders().roll(4).follow_orders()
    assert game.pick("ben", 1).pick("ana", 2).follow_orders().cash == {"ana": 2, "ben": 1, "cy": 6, "dee": 4}


def test_an_order_answers_a_pick_that_is_already_asked():
    game = deal(ana=BOSS, ben=THIEF, cy=THIEF, loot=[6, 4, 2]).lock_team("ana", "ben", "cy").roll(4).pick("ana", 2)
    assert game.order(ben="sit_out").follow_orders().facts.takings[game.seat("ben")] == 6


def test_a_target_is_always_asked():
    game = deal(ana=BOSS, ben=THIEF, cy=THIEF, dee=NARC).lock_team("ana", "ben")
    assert game.order(ben="play", cy="play", dee="play").follow_orders().sight("dee").prompt.kind == "target"


@pytest.mark.parametrize(
    ("role", "team", "afresh"),
    [(BODY_DOUBLE, ["ben"], ["ben", "cy"]), (NARC, ["ben", "cy"], ["ben"]), (NARC, ["ben"], ["cy"])],
    ids=["trade", "removal", "borrowing"],
)
def test_a_change_of_card_or_side_goes_back_to_ask_and_counts_as_not_yet_asked(role, team, afresh):
    game = deal(ana=BOSS, ben=PICKPOCKET, cy=role, dee=THIEF, cash={"ana": 1}).lock_team("ana", *team)
    game.order(ben="sit_out", cy="play", dee="sit_out").do(commands.FollowOrders())
    if game.facts.question.kind == "target":
        game.target("ben")
    if game.facts.question.kind == "reassign":
        game.reassign("ana")
    assert [name for name in ("ben", "cy", "dee") if game.sight(name).hand.order == "ask"] == afresh
    assert not game.facts.question.countdown
    assert set(game.named(game.facts.question.first_asked)) == set(afresh) & set(game.asked)


def test_a_dropped_use_is_not_recalled_once_later_windows_have_passed():
    game = deal(ana=BOSS, ben=MUSCLE, cy=THIEF, dee=WHEELMAN).lock_team("ana", "ben").roll(2)
    assert game.reveal("dee", "cy", reroll=5).finish_turn().sight("cy").hand.dropped is None
