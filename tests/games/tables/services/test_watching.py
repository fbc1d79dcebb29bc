"""Watchers: the queue for a seat, swaps, and how little they are shown."""

import pytest

from games.tables import people
from games.tables.services import turn_limits
from games.tables.services.watching import MOST_WATCHERS
from tests.support.night import rows
from tests.support.party import call

KEY = {"Idempotency_Key": "0123456789abcdef"}


@pytest.fixture
def full(gather):
    return gather(10)


def arrive(night, name, **wishes):
    """Their token is kept under their name. Returns the path of the watcher."""
    admitted = night.do(None, "POST", "watchers/", {"name": name, **wishes})
    night.tokens[name.strip()] = admitted["token"]
    return f"watchers/{admitted['watcher']}/"


def listed(night):
    return [(it["name"], it["wants_seat"]) for it in night.view()["watchers"]]


def seat_of(night, who):
    return night.do(who, "GET", "watchers/me/")["seat"]


def test_the_eleventh_person_watches_and_the_same_token_gets_the_next_free_seat(full):
    full.start()
    assert full.refusal(None, "POST", "players/", {"name": "Kit"}) == (409, "table_full")
    arrive(full, "Kit")
    assert (listed(full), full.do("Kit", "GET", "watchers/me/")) == ([("Kit", True)], {"watcher": 0, "seat": None})
    full.do(5, "DELETE", "players/5/")
    assert (listed(full), full.do("Kit", "GET", "watchers/me/")) == ([], {"watcher": None, "seat": 10})
    assert (full.view("Kit")["me"]["role"], full.player(10)["name"]) == (None, "Kit")
    full.play_a_turn()
    assert full.view("Kit")["me"]["role"]


def test_seats_go_in_order_to_those_who_want_one(full):
    lou = arrive(full, "Lou", wants_seat=False)
    arrive(full, "Max"), arrive(full, "Nia", wants_seat=False), arrive(full, "Oz")
    full.do("Lou", "PATCH", lou, {"wants_seat": True})
    for seat in (1, 2, 3, 4):
        full.do(0, "DELETE", f"players/{seat}/")
    assert [seat_of(full, name) for name in ("Max", "Oz", "Lou", "Nia")] == [10, 11, 12, None]


def test_anyone_may_watch_a_table_with_free_seats_and_sit_down_later(night):
    kit = arrive(night, "Kit")
    assert listed(night) == [("Kit", False)]
    assert night.do("Kit", "PATCH", kit, {"wants_seat": True})["me"]["seat"] == 4
    admitted = night.do(None, "POST", "watchers/", {"name": "Lou", "wants_seat": True})
    assert (admitted["watcher"], admitted["seat"]) == (None, 5)


def test_a_player_can_watch_instead_and_make_way_for_the_queue(full):
    arrive(full.start(), "Kit")
    name = full.player(3)["name"]
    assert full.do(3, "POST", "watch-instead/")["me"] is None
    assert (listed(full), seat_of(full, "Kit")) == ([(name, False)], 10)
    assert full.refusal(3, "GET") == (401, "bad_token")
    assert full.notices() == [("stood_up", 3, 3), ("joined", 10, None)]


def test_the_host_swaps_a_watcher_in_between_games_and_the_player_waits_their_turn(full):
    arrive(full, "Kit")
    lou, out = arrive(full, "Lou"), full.player(3)["name"]
    assert full.start().refusal(0, "POST", f"{lou}swap/", {"seat": 3}) == (409, "game_in_progress")
    full.do(0, "POST", "call-off/")
    assert full.refusal(1, "POST", f"{lou}swap/", {"seat": 3}) == (403, "not_the_host")
    assert full.refusal(0, "POST", f"{lou}swap/", {"seat": 77}) == (404, "no_such_seat")
    full.do(0, "POST", f"{lou}swap/", {"seat": 3})
    assert full.refusal(0, "POST", f"{lou}swap/", {"seat": 4}) == (404, "no_such_watcher")
    assert listed(full) == [("Kit", True), (out, True)]
    assert [it["seat"] for it in full.start().view()["players"]] == [0, 1, 2, 10, 4, 5, 6, 7, 8, 9]
    assert full.refusal(3, "GET") == (401, "bad_token")

    full.do(0, "DELETE", "players/8/"), full.do(0, "DELETE", "players/9/")
    assert full.view(3)["me"]["seat"] == 12
    assert people.first_seats(full.table.pk)[12] == 3  # so the night's standings carry on


def test_a_bot_that_is_swapped_out_does_not_watch_and_a_host_who_is_hands_on(night):
    night.do(0, "POST", "bots/", {"fill_to": 10})
    kit, lou = arrive(night, "Kit"), arrive(night, "Lou")
    night.do(0, "POST", f"{kit}swap/", {"seat": 9})
    assert night.do(0, "POST", f"{lou}swap/", {"seat": 0})["me"] is None
    assert (listed(night), night.host()) == ([("Ana", True)], 1)


def test_somebody_on_a_shared_phone_has_none_to_watch_on(night):
    night.do(1, "POST", "players/", {"name": "Eli", "same_phone": True})
    assert night.refusal(1, "POST", "watch-instead/") == (409, "shared_phone")
    night.do(0, "POST", f"{arrive(night, 'Kit')}swap/", {"seat": 4})
    assert (listed(night), night.player(4), seat_of(night, "Kit")) == ([], None, 5)


def test_a_watcher_leaves_or_is_removed_by_the_host_and_by_nobody_else(full):
    kit, lou = arrive(full, "Kit"), arrive(full, "Lou")
    for other in ("Lou", 1):
        assert full.refusal(other, "DELETE", kit) == (403, "not_the_host")
        assert full.refusal(other, "PATCH", kit, {"name": "Kat"}) == (403, "not_the_host")
    full.do("Kit", "DELETE", kit), full.do(0, "DELETE", lou)
    full.do(0, "DELETE", "players/1/")
    assert (listed(full), len(full.view()["players"])) == ([], 9)
    assert full.refusal("Lou", "GET", "watchers/me/") == (401, "bad_token")


def test_a_watcher_is_shown_what_the_shared_screen_is_and_can_make_no_move(night):
    kit = arrive(night.to_the_window(), "Kit")
    reply = night.do("Kit", "PATCH", kit, {})
    assert reply == night.view()
    assert reply["watchers"] == [{"id": 0, "name": "Kit", "wants_seat": False}]
    for method, path in [("GET", ""), ("POST", "claims/"), ("POST", "holds/"), ("POST", "host/request/")]:
        assert night.refusal("Kit", method, path, {}) == (401, "bad_token")
    assert call(night.http, "GET", f"games/{reply['game']}/events/", token=night.tokens["Kit"]).status_code == 401
    assert night.tokens["Kit"] not in str(rows())


def test_past_the_limit_the_refusal_states_it(night):
    paths = [arrive(night, f"Guest {number}") for number in range(MOST_WATCHERS)]
    assert night.refusal(None, "POST", "watchers/", {"name": "Kit"}) == (409, "too_many_watchers")
    assert "20 can watch" in night.call(1, "POST", "watch-instead/").json()["detail"]
    night.do(0, "POST", f"{paths[0]}swap/", {"seat": 1})
    assert len(listed(night)) == MOST_WATCHERS


def test_a_lock_keeps_new_watchers_out_but_not_the_queue(full):
    arrive(full, "Kit")
    full.do(0, "PUT", "lock/")
    assert full.refusal(None, "POST", "watchers/", {"name": "Lou"}) == (409, "table_locked")
    full.do(0, "DELETE", "players/1/")
    assert seat_of(full, "Kit") == 10


def test_watchers_and_players_cannot_share_a_name_or_look_alike(night):
    kit = arrive(night, "  Kit ")
    arrive(night, "Whistle")
    for name in ("ana", "\u0410na", "KIT", "\u041ait"):
        assert night.refusal(None, "POST", "watchers/", {"name": name}) == (409, "name_taken")
    assert night.refusal(None, "POST", "watchers/", {"name": "\u200b"}) == (400, "bad_name")
    assert night.refusal(None, "POST", "players/", {"name": "kit"}) == (409, "name_taken")
    assert night.refusal(1, "PATCH", "players/1/", {"name": "Kit"}) == (409, "name_taken")
    assert night.refusal("Kit", "PATCH", kit, {"name": "Ben"}) == (409, "name_taken")
    assert night.do("Kit", "PATCH", kit, {"name": "KIT"})["watchers"][0]["name"] == "KIT"
    assert night.do(0, "POST", "bots/", {})["players"][-1]["name"] == "Whistle 2"


def test_a_retry_gets_the_same_token_even_if_a_seat_has_come_since(full):
    first = full.do(None, "POST", "watchers/", {"name": "Kit"}, **KEY)
    assert full.do(None, "POST", "watchers/", {"name": "kit "}, **KEY) == first
    full.do(0, "DELETE", "players/1/")
    assert full.do(None, "POST", "watchers/", {"name": "Kit"}, **KEY) == first | {"watcher": None, "seat": 10}


def test_a_player_can_leave_when_the_turn_has_no_room_for_an_arrival(full, monkeypatch):
    monkeypatch.setattr(turn_limits, "MOST_NOTICES", 1)
    arrive(full.start(), "Kit")
    full.do(5, "DELETE", "players/5/")
    assert seat_of(full, "Kit") is None
    full.play_a_turn()
    full.do(0, "PUT", "screen/", {})
    assert seat_of(full, "Kit") == 10
