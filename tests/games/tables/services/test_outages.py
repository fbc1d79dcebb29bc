"""Time cannot stop a table, nor decide anything that people had no chance to answer."""

from datetime import timedelta

import pytest

from games.tables.services import clock
from tests.support.night import moment, rows

HOUR = 3600


def left(view, time):
    return (moment(time) - moment(view["now"])).total_seconds()


@pytest.mark.parametrize("noticed_by", ["the sweep", "a move"])
def test_a_clock_put_back_leaves_every_time_as_far_off_as_it_was(night, noticed_by):
    night.to_the_countdown().do(None, "POST", "players/1/request/")
    before = night.do(3, "POST", "host/request/")
    night.watch.jump(-HOUR)
    clock.sweep() if noticed_by == "the sweep" else night.answer(2, "pass")
    after = night.view()

    def times(view):
        found = [view["deadline"], view["question"]["at"], view["host_request"]["at"], view["seat_requests"][0]["at"]]
        return [left(view, time) for time in (*found, view["story"][-1]["until"])]

    assert times(after) == times(before)
    assert after["revision"] > before["revision"]
    night.wait_until(moment(after["deadline"]))
    assert night.view()["phase"] == "double_cross"


def test_bots_play_on_after_a_clock_is_put_back(gather):
    night = gather(1)
    night.do(0, "POST", "bots/", {"fill_to": 3})
    night.start().watch.jump(-HOUR)
    clock.sweep()
    assert night.wait(10)["players"][1]["claim"] is not None


def test_a_question_that_sets_no_alarm_is_shown_after_a_clock_is_put_back(night):
    night.to_the_window().watch.jump(-HOUR)
    assert night.table.wake_at is None
    clock.sweep()
    view = night.view()
    assert left(view, view["question"]["at"]) < 10
    stored = rows()
    clock.sweep()
    assert rows() == stored


@pytest.mark.parametrize("sleep", [14, 20, HOUR])
def test_a_sleep_gives_the_host_the_whole_time_to_refuse_again(night, sleep):
    night.do(1, "POST", "host/request/")
    night.wait(1)
    night.watch.jump(sleep)
    clock.sweep()
    night.wait(19.9)
    assert night.host() == 0
    night.wait(0.1)
    assert night.host() == 1


@pytest.mark.parametrize("approved", ["before", "after"])
def test_a_sleep_gives_the_old_device_the_whole_time_to_refuse_again(night, approved):
    night.do(None, "POST", "players/1/request/")
    if approved == "before":
        night.do(0, "PUT", "players/1/request/approval/")
    night.watch.jump(16)
    night.do(0, "PUT", "players/1/request/approval/") if approved == "after" else clock.sweep()
    night.wait(14.9)
    assert night.call(1, "GET").status_code == 200
    night.wait(0.1)
    assert night.call(1, "GET").status_code == 401


def test_a_restart_gives_the_host_the_whole_time_to_refuse_again(night):
    night.do(1, "POST", "host/request/")
    night.wait(19)
    clock.restart_countdowns()
    assert moment(night.view()["host_request"]["at"]) == night.watch.now + timedelta(seconds=20)


def test_a_bot_boss_waits_for_pitches_again_after_a_sleep(gather, dealer):
    dealer.first_boss = 2
    night = gather(2)
    night.do(0, "POST", "bots/", {})
    night.start().watch.jump(HOUR)
    clock.sweep()
    assert not night.wait(19)["team"]
    assert night.wait(15)["team"]


def test_play_waits_without_a_pause_while_every_seat_is_a_bot_or_a_stand_in(night):
    question = night.to_the_countdown().view()["question"]["id"]
    for seat in night.tokens:
        night.do(seat, "PUT", f"players/{seat}/stand-in/")
    view = night.wait(HOUR)
    assert (view["question"]["id"], view["paused"], view["deadline"], night.table.wake_at) == (
        question,
        False,
        None,
        None,
    )
    assert view["unattended"]
    view = night.do(3, "DELETE", "players/3/stand-in/")
    assert left(view, view["deadline"]) == 6
    night.answer(3, "pass")
    assert night.wait(6)["question"]["id"] != question


def test_a_standoff_has_its_eight_seconds_again_when_a_person_is_back(night, dealer):
    night.to_the_window().everyone_passes()
    dealer.rolls.append(2)
    question = night.answer(0, "roll")["question"]["id"]
    for seat in (3, 2, 1, 0):
        night.do(seat, "PUT", f"players/{seat}/stand-in/")
    night.wait(HOUR)
    view = night.do(0, "DELETE", "players/0/stand-in/")
    assert view["question"]["id"] == question
    assert left(view, view["question"]["open_until"]) == 8


def test_a_standoff_with_no_countdown_has_its_eight_seconds_again_after_an_outage(gather, dealer):
    dealer.rolls.append(2)
    night = gather(window_seconds=None).to_the_countdown()
    question = night.everyone_passes()["question"]["id"]
    night.watch.jump(60)
    clock.sweep()
    view = night.view()
    assert (view["question"]["id"], left(view, view["question"]["open_until"])) == (question, 8)
