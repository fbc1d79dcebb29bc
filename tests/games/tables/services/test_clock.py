"""Countdowns."""

from datetime import timedelta

import pytest

from games.tables.services import clock
from tests.support.night import moment, rows

SECOND = timedelta(seconds=1)


def late_by(night, seconds):
    """The service finds the deadline this late."""
    night.watch.now = night.table.deadline + seconds * SECOND
    clock.sweep()
    return night.view()


def test_a_countdown_starts_after_the_last_beat_and_silence_passes(night):
    view = night.to_the_countdown().view()
    shown, deadline = moment(view["story"][-1]["until"]), moment(view["deadline"])
    assert night.watch.now < shown == moment(view["question"]["counts_from"]) == deadline - 6 * SECOND
    night.wait_until(deadline - SECOND / 1000)
    assert night.view()["phase"] == "pursuit"
    night.wait_until(deadline)
    assert night.view()["phase"] == "double_cross"


def test_a_countdown_closes_early_once_everyone_has_answered(night):
    assert night.to_the_countdown().everyone_passes()["phase"] == "double_cross"


def test_payments_and_arrivals_do_not_move_a_deadline(night):
    night.start().play_a_turn()
    night.answer(1, 1, 2)
    night.everyone_passes()
    deadline = night.answer(1, "roll")["deadline"]
    night.do(0, "POST", "payments/", {"to": 1, "amount": 1}, Idempotency_Key="a")
    night.join("Eli")
    assert night.view()["deadline"] == deadline is not None


def test_a_later_window_waits_without_countdowns(gather):
    assert gather(window_seconds=None).to_the_countdown().wait(3600)["waiting_on"] == [2, 3]


def test_waking_a_table_early_or_twice_does_nothing(night):
    def changes():
        stored = rows()
        clock.run_due(night.table.pk)
        return rows() != stored

    night.to_the_countdown()
    assert not changes()
    night.watch.now = night.table.deadline
    assert [changes(), changes()] == [True, False]
    clock.run_due(night.table.pk + 1)


def test_a_deadline_found_a_little_late_closes(night):
    assert late_by(night.to_the_countdown(), 2)["phase"] == "double_cross"


def test_a_deadline_found_very_late_starts_again_and_keeps_its_answers(night):
    question = night.to_the_countdown().answer(2, "use")["question"]["id"]
    view = late_by(night, 2.1)
    assert (view["question"]["id"], moment(view["deadline"])) == (question, night.watch.now + 6 * SECOND)
    assert night.notices() == [("countdown_restarted", None, None)]
    assert late_by(night, 60)["question"]["id"] == question
    assert late_by(night, 0)["calls"] == 1


def test_a_restart_however_quick_starts_a_countdown_again(night):
    night.to_the_countdown().wait_until(night.table.deadline - SECOND)
    clock.restart_countdowns()
    assert night.table.deadline == night.watch.now + 6 * SECOND


@pytest.mark.parametrize("wake", [clock.sweep, clock.restart_countdowns])
def test_one_broken_table_does_not_hold_up_the_others(gather, wake, caplog):
    broken, whole = gather().to_the_countdown().table, gather().to_the_countdown()
    broken.story = "not a story"
    broken.save()
    whole.watch.jump(60)
    wake()
    assert whole.table.deadline > whole.watch.now
    assert f"Table {broken.pk}" in caplog.text
