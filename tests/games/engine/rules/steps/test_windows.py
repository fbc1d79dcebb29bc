import pytest

from games.engine.rules import refusals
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


def at_the_pursuit(**settings):
    """The turn's second window, which asks Cy, who could call the cops, and Dee, who has nothing to use."""
    game = deal(ana=BOSS, ben=WHEELMAN, cy=THIEF, dee=MUSCLE, **settings)
    return game.lock_team("ana", "ben").roll(2)


def test_who_is_asked_does_not_depend_on_the_cards():
    game = deal(ana=BOSS, ben=THIEF, cy=THIEF, dee=WHEELMAN).lock_team("ana", "ben", "cy").finish_turn()
    assert [(event.window, game.named(event.seats)) for event in game.happened("window_opened")] == [
        ("forming", ["ben", "cy", "dee"]),
        ("pursuit", ["dee"]),
        ("double_cross", ["ben", "cy"]),
        ("body_double", ["ben", "cy"]),
    ]


def test_a_window_with_nobody_to_ask_does_not_open():
    game = deal(ana=BOSS, ben=THIEF, cy=THIEF).lock_team("ana", "ben", "cy").roll(4)
    assert game.window == "double_cross"


def test_nobody_is_asked_about_a_role_that_is_face_up_elsewhere():
    game = deal(ana=BOSS, ben=THIEF, cy=NARC, dee=UNDERCOVER_COP)
    game.lock_team("ana", "ben").reveal("cy").target("dee").finish_turn()
    assert "double_cross" not in [event.window for event in game.happened("window_opened")]


def test_one_thief_face_up_leaves_the_other_possible():
    game = deal(ana=BOSS, ben=MUSCLE, cy=WHEELMAN, dee=THIEF, eve=THIEF, flo=NARC).lock_team("ana", "ben")
    assert game.roll(6).reveal("cy").reveal("dee").asked == ["eve", "flo"]
    assert game.reveal("eve").window == "double_cross"


def test_everyone_asked_gets_the_same_prompt():
    game = at_the_pursuit()
    assert game.sight("cy").prompt == game.sight("dee").prompt
    assert list(game.sight("cy").prompt.options) == ["use", "pass"]


def test_a_use_with_nothing_to_use_counts_as_a_pass():
    assert at_the_pursuit().passes("cy").uses("dee").events == at_the_pursuit().passes("cy", "dee").events


def test_an_answer_is_final():
    game = at_the_pursuit().passes("cy")
    with game.refused(refusals.AlreadyAnswered):
        game.uses("cy")


def test_the_first_window_of_each_turn_waits_and_later_ones_count_down():
    game = deal(ana=BOSS, ben=THIEF, cy=THIEF, dee=MUSCLE).lock_team("ana", "ben", "cy").finish_turn()
    game.lock_team("ben", "cy")
    assert [event.countdown for event in game.happened("window_opened")] == [False, True, True, True, False]


def test_the_first_window_to_open_waits_whichever_it_is():
    game = deal(ana=BOSS, ben=MUSCLE, cy=WHEELMAN, edition="original", loot=[4]).lock_team(ana=2, ben=2).roll(3)
    assert (game.window, game.facts.question.countdown) == ("double_cross", False)


def test_a_later_window_waits_if_it_asks_somebody_for_the_first_time():
    game = deal(ana=BOSS, ben=THIEF, cy=THIEF, roles=["undercover_cop"]).lock_team("ana", "ben").finish_turn()
    assert [(event.window, event.countdown) for event in game.happened("window_opened")] == [
        ("pursuit", False),
        ("double_cross", False),
    ]


def test_a_countdown_waits_for_those_alone_who_neither_answered_nor_saw_it():
    game = deal(ana=BOSS, ben=MUSCLE, cy=THIEF, dee=NARC, eve=THIEF, flo=WHEELMAN).lock_team("ana", "ben").roll(6)
    prompt = game.sight("eve").prompt
    game.uses("cy").expire("ana", "cy", "eve")
    assert (game.asked, game.facts.question.countdown, game.sight("eve").prompt) == (["eve"], False, prompt)
    with game.refused(refusals.NotAsked):
        game.uses("flo")
    assert game.uses("eve").facts.calls == 2


def test_once_the_host_has_skipped_somebody_their_silence_passes():
    game = deal(ana=BOSS, ben=MUSCLE, cy=THIEF).lock_team("ana", "ben").skip("cy").roll(6)
    assert game.expire("cy").window == "double_cross"
    assert not game.finish_turn().facts.skipped


def test_without_window_seconds_every_window_waits():
    game = at_the_pursuit(window_seconds=None).finish_turn()
    assert [event.countdown for event in game.happened("window_opened")] == [False] * 4


def test_silence_passes_in_a_countdown_and_the_uses_so_far_stand():
    assert at_the_pursuit().expire().facts.calls == 0
    assert at_the_pursuit().uses("cy").expire().facts.calls == 1


def test_a_countdown_closes_early_once_everyone_has_answered():
    assert at_the_pursuit().passes("cy", "dee").window == "double_cross"


def test_a_window_that_waits_shows_who_has_yet_to_answer():
    game = at_the_pursuit(window_seconds=None).uses("cy")
    assert game.named(game.sights.facts.question.seats) == ["dee"]


def test_an_answer_in_a_countdown_changes_nothing_for_anyone_else():
    assert at_the_pursuit().uses("cy").seen_by("dee") == at_the_pursuit().seen_by("dee")


def test_anybody_may_hold_a_countdown_which_discards_its_answers_and_asks_again():
    game = at_the_pursuit().uses("cy")
    first_prompt = game.sight("dee").prompt.id
    game.hold("ana")
    assert (game.asked, game.facts.question.countdown) == (["cy", "dee"], False)
    assert game.sight("dee").prompt.id != first_prompt
    game.passes("cy", "dee")
    assert (game.facts.calls, game.window, game.facts.question.held_by) == (0, "double_cross", None)


def test_a_held_window_asks_whoever_can_pay_by_now():
    game = deal(ana=BOSS, ben=WHEELMAN, cy=THIEF, dee=MUSCLE, cash={"ana": 1})
    game.lock_team("ana", "ben", "cy").roll(2).close_window()
    assert game.pay("ana", "dee", 1).asked == ["ben", "cy"]
    assert game.hold("dee").asked == ["ben", "cy", "dee"]


def test_a_held_window_with_nobody_left_to_ask_is_over():
    game = deal(ana=BOSS, ben=SAFECRACKER, cy=NARC, dee=UNDERCOVER_COP, eve=MUSCLE, cash={"eve": 1})
    game.lock_team("ana", "ben").reveal("cy").target("dee").roll(4).close_window()
    assert game.asked == ["eve"]
    assert game.pay("eve", "ana", 1).hold("ana").facts.question.kind == "pick"


@pytest.mark.parametrize("roll", [1, 2])
def test_a_close_call_can_be_held_once_though_it_waits(roll):
    game = deal(ana=BOSS, ben=WHEELMAN, cy=THIEF, dee=MUSCLE, window_seconds=None).lock_team("ana", "ben").roll(roll)
    assert "cy" in game.uses("cy").hold("ana").asked
    with game.refused(refusals.NoCountdown):
        game.hold("ana")


def test_any_other_window_that_waits_cannot_be_held_or_run_out():
    game = deal(ana=BOSS, ben=WHEELMAN, cy=THIEF, window_seconds=None).lock_team("ana", "ben").roll(3)
    with game.refused(refusals.NoCountdown):
        game.hold("cy")
    with game.refused(refusals.NoCountdown):
        game.expire()


def test_the_forming_window_resolves_in_its_order_whatever_the_seats():
    game = deal(ana=BOSS, ben=SAFECRACKER, cy=NARC, dee=PICKPOCKET, eve=BODY_DOUBLE, flo=THIEF, cash={"ana": 1})
    game.lock_team("ana", "flo").reveal("ben", "cy", "dee", "eve").target("ben")
    assert [event.role for event in game.happened("role_revealed")] == [BODY_DOUBLE, PICKPOCKET, NARC, SAFECRACKER]


def test_equal_uses_go_clockwise_from_the_boss():
    game = deal(ana=THIEF, ben=BOSS, cy=MUSCLE, dee=THIEF).lock_team("ben", "cy").roll(6).reveal("ana", "dee")
    assert game.named(event.seat for event in game.happened("cops_called")) == ["dee", "ana"]


def test_the_forming_window_does_not_open_again_for_a_theft_or_a_cut():
    game = deal(ana=BOSS, ben=THIEF, cy=PICKPOCKET, dee=SAFECRACKER, eve=NARC, loot=[6, 5, 4, 3, 2], cash={"ana": 1})
    game.lock_team("ana", "ben").reveal("cy", "dee").send_back(2, 3, 4)
    assert game.facts.question.kind == "roll"


def test_only_its_owner_learns_of_a_dropped_use():
    def story(*users):
        game = deal(ana=BOSS, ben=MUSCLE, cy=THIEF, dee=WHEELMAN)
        return game.lock_team("ana", "ben").roll(2).reveal(*users, reroll=5)

    assert story("dee", "cy").seen_by("ana") == story("dee").seen_by("ana")
    assert story("dee", "cy").seen_by("cy") != story("dee").seen_by("cy")


def test_a_use_that_worked_is_not_tried_again_after_a_question_or_in_a_later_window():
    game = deal(ana=BOSS, ben=MUSCLE, cy=NARC, dee=THIEF, eve=THIEF).lock_team("ana", "ben")
    game.reveal("cy").target("ben").roll(6).reveal("dee").reveal("eve").finish_turn()
    assert not game.happened("use_dropped")
