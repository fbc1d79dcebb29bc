"""The host's controls."""

from datetime import timedelta

import pytest

from tests.support.night import moment
from tests.support.rigging import Deal


@pytest.mark.parametrize(
    ("calls", "logged"),
    [
        ([("POST", "skips/", {"seat": 2})], "player_skipped"),
        ([("DELETE", "players/2/")], "removed"),
        ([("PUT", "lock/")], "locked"),
        ([("PUT", "lock/"), ("DELETE", "lock/")], "unlocked"),
        ([("PUT", "pause/")], "paused"),
        ([("PUT", "pause/"), ("DELETE", "pause/")], "resumed"),
        ([("POST", "talk-clock/")], "talk_clock_started"),
        ([("POST", "last-heist/")], "last_heist_called"),
        ([("POST", "call-off/")], "game_ended"),
        ([("PUT", "seating/", {"seats": [3, 2, 1, 0]})], "reseated"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_control_is_logged_in_public_and_shows_the_host_no_card(night, dealer, calls, logged):
    dealer.deals.append(Deal({2: "narc"}))
    night.to_the_window()
    for arguments in calls:
        view = night.do(0, *arguments)
    assert logged in [event.get("what", event["kind"]) for event in night.events()]
    assert logged in [beat["event"].get("what", beat["event"]["kind"]) for beat in view["story"]]
    view.pop("settings")
    assert "narc" not in str(view) + str(night.events(0))


def test_a_skipped_boss_loses_the_turn(night):
    view = night.start().do(0, "POST", "skips/", {"seat": 0})
    assert (view["turn"], view["boss"]) == (2, 1)


def test_a_skip_sent_twice_does_not_land_on_the_next_question(night):
    night.to_the_window().everyone_passes()
    skip = {"seat": 0, "question": night.view()["question"]["id"]}
    assert night.do(0, "POST", "skips/", skip)["die"] == 6
    assert night.refusal(0, "POST", "skips/", skip) == (409, "prompt_passed")


def test_a_skip_cannot_find_out_who_has_answered_a_countdown(night):
    night.to_the_countdown().answer(2, "use")
    for seat in (2, 3):
        assert night.refusal(0, "POST", "skips/", {"seat": seat}) == (409, "not_waiting_on")


def test_a_locked_table_keeps_a_stranger_out(night):
    night.do(0, "DELETE", f"players/{night.join('Stranger')}/")
    assert night.do(0, "PUT", "lock/")["locked"]
    assert night.refusal(None, "POST", "players/", {"name": "Stranger"}) == (409, "table_locked")
    night.do(0, "DELETE", "lock/")
    assert night.join("Eli") == 5


def test_a_pause_stops_a_countdown_for_a_week_and_keeps_its_answers(night):
    question = night.to_the_countdown().answer(2, "use")["question"]["id"]
    night.do(0, "PUT", "pause/")
    view = night.wait(7 * 24 * 3600)
    assert (view["paused"], view["deadline"], view["question"]["id"]) == (True, None, question)
    assert night.refusal(3, "POST", "answers/", {"prompt": question, "choice": ["pass"]}) == (409, "paused")
    assert moment(night.do(0, "DELETE", "pause/")["deadline"]) == night.watch.now + timedelta(seconds=6)
    assert night.wait(6)["calls"] == 1


def test_a_pause_stops_the_bots(night):
    night.to_the_window().do(2, "PUT", "players/2/stand-in/")
    night.do(0, "PUT", "pause/")
    assert night.wait(60)["waiting_on"] == [2, 3]
    night.do(0, "DELETE", "pause/")
    assert night.wait(2)["waiting_on"] == [3]


def test_the_talk_clock_only_nags_and_stops_at_the_lock(night):
    until = night.start().do(0, "POST", "talk-clock/")["talk_until"]
    assert moment(until) == night.watch.now + timedelta(minutes=1)
    assert night.wait(600)["waiting_on"] == [0]
    assert night.answer(0, 0, 1)["talk_until"] is None


def test_after_the_last_heist_the_richest_wins(night):
    assert night.start().do(0, "POST", "last-heist/")["last_heist"]
    night.play_a_turn()
    view = night.view()
    assert (view["status"], view["ending"], view["winners"]) == ("finished", "last_heist", [0])


def test_a_game_that_is_called_off_in_a_pause_leaves_nothing_behind(night):
    night.to_the_countdown().do(0, "PUT", "pause/")
    view = night.do(0, "POST", "call-off/")
    assert (view["status"], view["winners"], view["paused"], view["deadline"]) == ("finished", [], False, None)
    assert night.table.game.finished_at == night.watch.now
    for method, path in [("PUT", "pause/"), ("POST", "talk-clock/"), ("POST", "last-heist/"), ("POST", "call-off/")]:
        assert night.refusal(0, method, path) == (409, "not_playing")


def test_the_host_can_end_a_game_that_has_too_few_players_with_the_richest_winning(gather):
    night = gather(3).start()
    night.play_a_turn()
    night.do(0, "POST", "last-heist/")
    cash = {player["seat"]: player["cash"] for player in night.do(2, "DELETE", "players/2/")["players"]}
    assert night.view()["players_needed"] == 1
    assert night.refusal(1, "POST", "end/") == (403, "not_the_host")
    view = night.do(0, "POST", "end/")
    richest = [seat for seat in (0, 1) if cash[seat] == max(cash[0], cash[1]) > 0]
    assert (view["status"], view["ending"], view["winners"]) == ("finished", "last_heist", richest)
