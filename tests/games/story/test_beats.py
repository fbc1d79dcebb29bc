from datetime import timedelta
from itertools import pairwise

import pytest

from games.rules import events
from games.rules.facts import PublicFacts
from games.rules.words import Reason
from games.story import beats
from tests.support.night import moment


def kinds(story):
    return [beat["event"]["kind"] for beat in story]


def test_beats_are_numbered_and_follow_one_another(night):
    story = night.to_the_countdown().view()["story"]
    for beat, following in pairwise(story):
        assert following["n"] == beat["n"] + 1
        assert moment(beat["at"]) <= moment(beat["until"]) <= moment(following["at"])


def test_the_story_carries_a_payoff_into_the_next_turn_with_the_table_as_it_was(night):
    night.start().play_a_turn()
    view = night.view()
    *_, paid, ended, dealt = view["story"]
    assert kinds([paid, ended, dealt]) == ["cash_changed", "heist_ended", "turn_started"]
    assert (ended["scene"]["turn"], ended["scene"]["team"]) == (1, [0, 1])
    assert (view["turn"], view["team"], view["question"]["at"]) == (2, [], dealt["until"])


def test_the_story_catches_up_with_players_who_answer_early(night):
    night.start()
    for _ in range(3):
        night.play_a_turn()
    earlier = night.view()["story"][-1]["n"]
    story = night.answer(3, 3, 0)["story"]
    (locked,) = (beat for beat in story if beat["n"] > earlier)
    assert moment(locked["at"]) <= night.watch.now + timedelta(seconds=beats.MOST_BEHIND)
    assert len(story) <= beats.REMEMBERED + beats.MOST_BEHIND_BEATS + 1


def test_beats_that_are_over_are_forgotten(night):
    night.start().play_a_turn()
    night.wait(60)
    story = night.answer(1, 1, 2)["story"]
    assert [bool(beat["scene"]) for beat in story] == [False] * beats.REMEMBERED + [True]


def test_an_aside_holds_nothing_up(night):
    question = night.start().wait(60)["question"]
    view = night.do(1, "POST", "claims/", {"role": "muscle"})
    assert view["story"][-1]["at"] == view["story"][-1]["until"] == view["now"]
    assert view["question"] == question


def test_every_viewer_is_told_the_same_story(night):
    night.to_the_countdown().answer(2, "use")
    assert all(night.view(seat)["story"] == night.view()["story"] for seat in night.tokens)


@pytest.mark.parametrize("size", [2, 8, 10])
def test_an_ordinary_turn_is_told_in_under_ten_seconds_whatever_the_teams_size(size):
    """Nobody's card does anything, every member picks, and every member is paid."""
    table = PublicFacts(places=[object()] * size)
    once = [events.TurnStarted, events.TeamLocked, events.DieRolled, events.GetawayEnded]
    once += [events.HeistSucceeded, events.LootFlipped, events.HeistEnded]
    each = [events.LootTaken(0, 3), events.CashChanged(0, 3, Reason.TAKINGS)]
    seconds = [beats.SECONDS[kind] for kind in once] + [beats.length(event, table) for event in each * size]
    assert all(seconds)
    assert sum(seconds) < 10
