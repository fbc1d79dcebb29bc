"""A shared screen whose picture is late: everything that is timed allows for it."""

from datetime import timedelta

import pytest

from tests.support.night import moment

SECOND = timedelta(seconds=1)
LAG = 3 * SECOND


@pytest.fixture
def night(night):
    assert night.do(0, "PUT", "screen-lag/", {"seconds": 3})["screen_lag"] == 3
    return night


@pytest.mark.parametrize("seconds", [-1, 6.1, "soon", "NaN", None])
def test_a_lag_is_from_nothing_to_six_seconds(night, seconds):
    assert night.refusal(0, "PUT", "screen-lag/", {"seconds": seconds})[0] == 400


def test_the_host_has_the_screen_flash(night):
    night.do(0, "POST", "screen-lag/flash/")
    assert moment(night.view()["screen_flash"]) == night.watch.now + 2 * SECOND


def test_a_standoff_and_its_countdown_run_from_when_the_room_sees_them(night, dealer):
    dealer.rolls.append(2)
    view = night.to_the_countdown().view()
    die, question = view["story"][-1], view["question"]
    assert moment(question["at"]) == moment(die["at"]) + LAG == moment(question["open_until"]) - 8 * SECOND
    assert moment(view["deadline"]) >= moment(die["until"]) + LAG + 6 * SECOND


def test_orders_wait_until_the_room_has_seen_the_scene(night):
    night.to_the_window()
    for seat in (2, 3):
        view = night.do(seat, "PUT", "order/", {"order": "sit_out"})
    night.wait_until(moment(view["story"][-1]["until"]) + LAG - SECOND / 10)
    assert night.view()["question"]["kind"] == "window"
    assert night.wait(0.1)["question"]["kind"] == "roll"


def test_a_scene_keeps_its_picture_until_phones_have_shown_it(night):
    team = night.to_the_window().view()["story"][-1]
    night.wait_until(moment(team["until"]) + SECOND)
    assert night.do(0, "PUT", "lock/")["story"][-2]["scene"] == team["scene"]


def test_a_scene_that_phones_have_yet_to_show_has_the_table_before_it(night):
    die = night.to_the_countdown().view()["story"][-1]
    assert (die["before"]["team"], die["before"]["die"], die["scene"]["die"]) == ([0, 1], None, 6)


def test_a_change_of_lag_times_the_open_countdown_afresh(night):
    before = night.to_the_countdown().view()
    assert moment(night.do(0, "PUT", "screen-lag/", {"seconds": 0})["deadline"]) == moment(before["deadline"]) - LAG
