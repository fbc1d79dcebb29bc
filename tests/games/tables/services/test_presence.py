"""A code alone takes nothing from people who are away, and real people still get back in."""

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from games.tables import presence, snapshots
from heist_service.plumbing.web import laptop

WEEK = 7 * 24 * 60 * 60
NEWCOMER = (403, "newcomer")


def a_week_passes(night):
    """With a restart, after which only what was saved is known."""
    presence.save()
    snapshots.forget_all()
    night.wait(WEEK)


def ask_for(night, path):
    night.tokens["new"] = night.do(None, "POST", f"{path}/request/")["token"]


def is_granted(night, path):
    night.wait(15)
    return night.do("new", "GET", f"{path}/request/")["granted"]


@pytest.fixture(autouse=True)
def _nobody_heard_yet(monkeypatch):
    monkeypatch.setattr(presence, "_unsaved", {})


@pytest.fixture
def paused(night):
    night.start().do(0, "PUT", "pause/")
    a_week_passes(night)
    night.tokens["laptop"] = laptop.token()
    return night


def test_strangers_get_neither_the_hosts_seat_nor_the_hosts_part(paused):
    first = paused.join("Zed")
    paused.wait(3600)
    second = paused.join("Yan")
    ask_for(paused, "players/0")
    for stranger in (first, second):
        assert paused.refusal(stranger, "PUT", "players/0/request/approval/") == NEWCOMER
        assert paused.refusal(stranger, "DELETE", "players/0/request/") == NEWCOMER
        assert paused.refusal(stranger, "POST", "host/request/") == NEWCOMER
    assert not is_granted(paused, "players/0")  # Nor does the new device's own calling make the seat seem present.
    presence.save()
    assert paused.refusal(first, "PUT", "players/0/request/approval/") == NEWCOMER


def test_a_newcomer_is_told_who_had_gone_until_they_are_back(paused):
    newcomer = paused.join("Zed")
    assert paused.do(newcomer, "GET", "gone-before/") == {"seats": [0, 1, 2, 3], "watchers": []}
    assert paused.do(1, "GET", "gone-before/")["seats"] == []
    assert paused.do(newcomer, "GET", "gone-before/")["seats"] == [0, 2, 3]


@pytest.mark.parametrize("approver", [2, "laptop"])
def test_a_player_who_was_there_lets_the_host_back_in_and_so_does_the_laptop(paused, approver):
    ask_for(paused, "players/0")
    paused.do(approver, "PUT", "players/0/request/approval/")
    assert is_granted(paused, "players/0")


def test_a_player_who_was_there_takes_over_and_the_laptop_makes_anybody_host(paused):
    newcomer = paused.join("Zed")
    paused.do(2, "POST", "host/request/")
    paused.wait(20)
    assert paused.host() == 2
    paused.do("laptop", "PUT", "host/", {"seat": newcomer})
    assert paused.host() == newcomer
    ask_for(paused, "players/1")
    assert paused.refusal(newcomer, "PUT", "players/1/request/approval/") == NEWCOMER


def test_a_hosted_service_has_no_laptop(paused, settings):
    settings.PRODUCTION = True
    assert paused.refusal("laptop", "PUT", "host/", {"seat": 1}) == (401, "bad_token")


@pytest.mark.parametrize(("silence", "status"), [(29, 200), (30, 403)])
@pytest.mark.parametrize("saved", [True, False])
def test_a_seat_is_away_after_thirty_seconds(paused, silence, status, saved):
    paused.view(0)
    if saved:
        presence.save()
    paused.wait(silence)
    latecomer = paused.join("Zed")
    paused.wait(600)
    assert paused.call(latecomer, "POST", "host/request/").status_code == status


def test_seats_on_one_phone_are_heard_together(night):
    night.do(0, "PUT", "phone/", {"token": night.tokens[1]})
    a_week_passes(night)
    night.view(1)
    assert night.do(night.join("Zed"), "POST", "host/request/")["host_request"]


def test_a_lone_player_among_bots_needs_the_laptop(gather):
    night = gather(1)
    night.do(0, "POST", "bots/", {"fill_to": 3})
    ask_for(night.start(), "players/0")
    assert night.refusal("new", "PUT", "players/0/request/approval/") == (401, "bad_token")


def test_a_stranger_neither_inherits_a_table_of_stand_ins_nor_sets_it_playing(night):
    night.start()
    for seat in (3, 2, 1, 0):
        night.do(seat, "PUT", f"players/{seat}/stand-in/")
    a_week_passes(night)
    stranger = night.join("Zed")
    view = night.wait(600)
    assert (night.host(), view["unattended"], view["turn"], view["team"]) == (0, True, 1, [])
    assert night.refusal(stranger, "POST", "end/") == (403, "not_the_host")
    assert not night.do(2, "DELETE", "players/2/stand-in/")["unattended"]
    assert night.host() == 2


def test_being_heard_costs_a_call_no_write_and_shows_in_no_view(night):
    before = night.start().view() | {"now": None}
    night.watch.jump(1)
    with CaptureQueriesContext(connection) as queries:
        night.view(2)
    assert [query["sql"].split()[0] for query in queries] == ["SELECT"]
    presence.save()
    snapshots.forget_all()
    assert night.view() | {"now": None} == before


@pytest.fixture
def queue(gather):
    """A full table, for which Kit and then Lou are waiting."""
    night = gather(10)
    for name in ("Kit", "Lou"):
        night.tokens[name] = night.do(None, "POST", "watchers/", {"name": name})["token"]
    a_week_passes(night)
    return night


def waiting(night):
    return [watcher["name"] for watcher in night.view()["watchers"]]


def test_a_free_seat_goes_to_a_watcher_who_is_there(queue):
    queue.do("Lou", "GET", "watchers/me/")
    queue.do(9, "DELETE", "players/9/")
    queue.do(8, "DELETE", "players/8/")
    assert waiting(queue) == ["Kit"]
    assert queue.do("Kit", "GET", "watchers/me/") == {"watcher": None, "seat": 11}


def test_the_host_can_seat_a_watcher_whose_phone_is_asleep(queue):
    queue.do(9, "DELETE", "players/9/")
    assert waiting(queue) == ["Kit", "Lou"]
    queue.do(0, "PATCH", "watchers/1/", {"wants_seat": True})
    assert waiting(queue) == ["Kit"]


def test_a_watcher_gets_their_place_in_the_queue_back_on_a_new_phone(queue):
    ask_for(queue, "watchers/0")
    assert queue.refusal("new", "GET", "watchers/me/") == (401, "bad_token")
    assert queue.do(0, "PUT", "watchers/0/request/approval/")["watcher_requests"][0]["approved"]
    assert is_granted(queue, "watchers/0")
    assert queue.refusal("Kit", "GET", "watchers/me/") == (401, "bad_token")
    queue.do(9, "DELETE", "players/9/")
    assert queue.view("new")["me"]["seat"] == 10


def test_a_request_for_a_watchers_place_does_not_follow_them_into_a_seat(queue):
    ask_for(queue, "watchers/0")
    queue.do("Kit", "GET", "watchers/me/")
    queue.do(9, "DELETE", "players/9/")
    assert (queue.view("Kit")["me"]["seat"], queue.call("new", "GET").status_code) == (10, 401)


def test_the_seats_of_a_dead_tablet_move_onto_another_phone_one_by_one(night):
    for seat in (2, 3):
        night.do(1, "PUT", "phone/", {"token": night.tokens[seat]})
    ask_for(night.start(), "players/2")
    night.do(0, "PUT", "players/2/request/approval/")
    assert night.refusal(0, "PUT", "phone/", {"token": night.tokens["new"]}) == (400, "bad_seat_token")
    assert is_granted(night, "players/2")
    phones = [it["phone"] for it in night.do(0, "PUT", "phone/", {"token": night.tokens["new"]})["players"]]
    assert None is not phones[0] == phones[2] != phones[1] == phones[3]
