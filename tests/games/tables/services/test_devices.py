"""Moving a seat to a new device."""

import pytest
from django.core.management import CommandError, call_command

from games.tables.services import joining
from tests.support.party import call, ok

NEW = "new device"


def ask_for(night, seat):
    night.tokens[NEW] = night.do(None, "POST", f"players/{seat}/request/")["token"]


def sees_a_card(night, device):
    events = call(night.http, "GET", f"games/{night.table.game_id}/events/", token=night.tokens[device])
    statuses = {night.call(device, "GET").status_code, events.status_code}
    assert statuses in ({200}, {401})
    return statuses == {200}


@pytest.mark.parametrize(("seat", "approver"), [(2, 0), (0, 3)], ids=["the host approves", "the host's own seat"])
def test_an_approved_device_gets_the_seat_once_the_old_one_has_had_time_to_refuse(night, seat, approver):
    hand = night.start().view(seat)["me"]
    night.do(0, "PUT", "lock/")
    ask_for(night, seat)
    night.do(approver, "PUT", f"players/{seat}/request/approval/")
    assert [(asked["seat"], asked["approved"]) for asked in night.wait(14)["seat_requests"]] == [(seat, True)]
    assert night.do(NEW, "GET", f"players/{seat}/request/") == {"granted": False}
    assert (sees_a_card(night, seat), sees_a_card(night, NEW)) == (True, False)

    assert night.wait(1)["seat_requests"] == []
    assert night.do(NEW, "GET", f"players/{seat}/request/") == {"granted": True}
    assert (sees_a_card(night, seat), night.view(NEW)["me"]) == (False, hand)
    assert [what for what, *_ in night.notices()] == ["locked", "seat_requested", "seat_approved", "seat_moved"]


def test_a_host_cannot_use_a_request_to_look_at_a_card(night):
    ask_for(night.start(), 2)
    for _ in range(2):
        night.do(0, "PUT", "players/2/request/approval/")
    assert night.refusal(NEW, "PUT", "players/2/request/approval/") == (401, "bad_token")
    assert not sees_a_card(night, NEW)
    night.do(2, "DELETE", "players/2/request/")
    night.wait(600)
    assert (sees_a_card(night, 2), sees_a_card(night, NEW)) == (True, False)
    assert night.refusal(NEW, "GET", "players/2/request/") == (401, "bad_token")


def test_an_approval_is_for_one_request_alone(night):
    ask_for(night.start(), 2)
    assert night.refusal(None, "POST", "players/2/request/") == (409, "already_requested")
    night.do(0, "PUT", "players/2/request/approval/")
    night.do(2, "DELETE", "players/2/request/")
    ask_for(night, 2)
    night.wait(60)
    assert not sees_a_card(night, NEW)


def test_asking_alone_never_gets_a_seat(night):
    ask_for(night.start(), 2)
    assert night.refusal(1, "PUT", "players/2/request/approval/") == (403, "not_the_host")
    assert night.wait(120)["seat_requests"] == []
    assert night.refusal(0, "PUT", "players/2/request/approval/") == (409, "no_request")
    assert (sees_a_card(night, 2), sees_a_card(night, NEW)) == (True, False)


def test_a_player_moves_their_own_seat_at_once_and_its_stand_in_steps_aside(night):
    night.start().do(2, "PUT", "players/2/stand-in/")
    ask_for(night, 2)
    night.do(2, "PUT", "players/2/request/approval/")
    assert (sees_a_card(night, 2), sees_a_card(night, NEW), night.player(2)["bot"]) == (False, True, False)


def test_a_request_ends_with_its_seat(night):
    ask_for(night.start(), 2)
    night.do(0, "PUT", "players/2/request/approval/")
    night.do(0, "DELETE", "players/2/")
    assert night.wait(60)["seat_requests"] == []
    assert not sees_a_card(night, NEW)


def test_an_account_gets_its_seat_back_on_only_so_many_devices(night, monkeypatch):
    monkeypatch.setattr(joining, "MOST_DEVICES", 2)
    account = ok(call(night.http, "POST", "accounts/", {"username": "Eli", "password": "vault door ajar"}))
    night.tokens["account"] = account["token"]
    assert [night.do("account", "POST", "players/", {})["seat"] for _ in range(2)] == [4, 4]
    assert night.refusal("account", "POST", "players/", {}) == (409, "too_many_devices")
    assert night.view("account")["me"] is None
    assert night.refusal("account", "POST", "claims/", {}) == (403, "needs_a_seat")


def test_the_operator_approves_when_no_seated_device_is_left(night, capsys):
    with pytest.raises(CommandError, match="No request is waiting"):
        call_command("approve_seats", night.code)
    ask_for(night.start(), 0)
    call_command("approve_seats", f" {night.code.lower()}")
    assert capsys.readouterr().out == "Approved: Ana\n"
    assert night.view()["story"][-1]["text"] == "The operator approves a new device for Ana."
    assert not sees_a_card(night, NEW)
    night.wait(15)
    assert sees_a_card(night, NEW)


def test_a_games_log_tells_of_a_stand_in_from_before_it_and_of_the_move_that_ends_it(night):
    night.do(2, "PUT", "players/2/stand-in/")
    ask_for(night.start(), 2)
    night.do(2, "PUT", "players/2/request/approval/")
    happenings = [what for what, *_ in night.notices()]
    assert happenings == ["bot_stood_in", "seat_requested", "seat_approved", "took_seat_back", "seat_moved"]
