"""The time that a bot Boss leaves for people."""

from datetime import timedelta

import pytest

from games.engine.bots import floor
from tests.support.night import moment
from tests.support.rigging import Deal

SECOND = timedelta(seconds=1)


@pytest.fixture
def night(gather, dealer, monkeypatch):
    """Three people, and a Boss in seat 3 who makes no offers."""
    monkeypatch.setattr(floor, "next_offer", lambda *_: None)
    dealer.first_boss = 3
    dealer.deals.append(Deal(loot=[2, 3, 4, 5]))
    night = gather(3)
    night.do(0, "POST", "bots/", {"character": "honest"})
    return night.start()


def all_pitch(night, *roles):
    night.wait(8)
    for seat, role in enumerate(roles or ["thief"] * 3):
        view = night.do(seat, "POST", "claims/", {"role": role})
    return view


def locks_at(night, when):
    night.wait_until(when - SECOND / 1000)
    waited = not night.view()["team"]
    night.wait_until(when)
    return waited and 3 in night.view()["team"]


def test_it_waits_twenty_seconds_for_a_pitch(night):
    view = night.do(0, "POST", "claims/", {"role": "muscle"})
    until = moment(view["pitches"]["until"])
    assert (view["pitches"]["waiting_on"], until) == ([1, 2], moment(view["question"]["at"]) + 20 * SECOND)
    assert locks_at(night, until)


def test_it_shows_its_team_leaves_time_for_an_offer_and_locks_what_it_showed(night):
    view = all_pitch(night)
    assert locks_at(night, night.watch.now + 8 * SECOND)
    assert night.view()["team"] == view["draft"]["team"]


def test_an_offer_changes_its_mind_and_it_keeps_its_word(night):
    assert 1 not in all_pitch(night, "wheelman", "undercover_cop", "muscle")["draft"]["team"]
    night.do(1, "POST", "bargains/", {"to": 3, "give": {"kind": "takings", "amount": 3}, "get": {"kind": "hire"}})
    view = night.wait(7)
    assert (view["bargains"][0]["state"], view["draft"]["team"][:2], view["team"]) == ("agreed", [3, 1], [])
    night.wait(10)
    assert night.player(3)["word"]["kept"] == 1


def test_it_locks_at_once_when_every_person_has_hurried_it(night):
    night.wait(8)
    for seat in (0, 1, 1):
        view = night.do(seat, "POST", "pitches/hurry/")
    assert (view["pitches"]["hurried"], view["pitches"]["waiting_on"]) == ([0, 1], [2])
    assert not night.wait(1)["team"]
    night.do(2, "POST", "pitches/hurry/")
    assert night.wait(0)["team"]
    assert night.refusal(2, "POST", "pitches/hurry/") == (409, "no_bot_boss")


def test_it_waits_while_the_guide_is_open_and_then_gives_the_time_again(night):
    assert night.do(1, "PUT", "pitches/hold/")["pitches"]["held_by"] == [1]
    assert not night.wait(100)["team"]
    night.do(1, "DELETE", "pitches/hold/")
    assert locks_at(night, night.watch.now + 20 * SECOND)


def test_a_phone_that_dies_with_its_guide_open_does_not_stop_the_game(night):
    view = night.do(1, "PUT", "pitches/hold/")
    assert locks_at(night, moment(view["question"]["at"]) + 180 * SECOND)


def test_the_host_skips_a_pitch_or_a_hold_and_the_boss_keeps_its_turn(night):
    for seat in (0, 2):
        night.do(seat, "POST", "claims/", {})
    night.do(2, "PUT", "pitches/hold/")
    assert night.do(0, "POST", "skips/", {"seat": 1})["pitches"]["waiting_on"] == []
    assert night.do(0, "POST", "skips/", {"seat": 2})["pitches"]["held_by"] == []
    assert night.notices() == [("pitch_skipped", 1, 0), ("pitch_skipped", 2, 0)]
    assert night.refusal(0, "POST", "skips/", {"seat": 1}) == (409, "not_waiting_on")
    view = night.wait(15)
    assert (view["boss"], bool(view["team"])) == (3, True)
