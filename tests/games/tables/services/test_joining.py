"""Joining twice, mending a name, and asking for a seat."""

import pytest

KEY = {"Idempotency_Key": "0123456789abcdef"}
NEW = "new device"


def test_a_retry_gets_the_same_seat_for_five_minutes(night):
    first = night.do(None, "POST", "players/", {"name": "Eli"}, **KEY)
    night.do(0, "PUT", "lock/")
    night.wait(300)
    assert night.do(None, "POST", "players/", {"name": "eli "}, **KEY) == first
    night.do(0, "DELETE", "lock/")
    night.wait(1)
    assert night.refusal(None, "POST", "players/", {"name": "Eli"}, **KEY) == (409, "name_taken")
    night.tokens[4] = first["token"]
    assert night.view(4)["me"]["seat"] == 4


def test_only_the_same_long_key_and_name_make_a_retry(night):
    night.do(None, "POST", "players/", {"name": "Eli"}, **KEY)
    night.do(None, "POST", "players/", {"name": "Fay"}, Idempotency_Key="short")
    assert night.refusal(None, "POST", "players/", {"name": "Fay"}, Idempotency_Key="short") == (409, "name_taken")
    assert night.refusal(None, "POST", "players/", {"name": "Eli"}, Idempotency_Key="x" * 16) == (409, "name_taken")
    assert night.do(None, "POST", "players/", {"name": "Gus"}, **KEY)["seat"] == 6
    night.do(0, "DELETE", "players/4/")
    assert night.do(None, "POST", "players/", {"name": "Eli"}, **KEY)["seat"] == 7


def test_a_player_or_the_host_mends_a_name_at_any_time(night):
    night.start()
    assert night.do(1, "PATCH", "players/1/", {"name": " BEN "})["players"][1]["name"] == "BEN"
    night.do(0, "PATCH", "players/2/", {"name": "Cyril"})
    assert night.table.players.get(seat=2).name == "Cyril"
    assert night.notices() == [("renamed", 1, 1), ("renamed", 2, 0)]
    assert night.refusal(1, "PATCH", "players/2/", {"name": "Cy"}) == (403, "not_the_host")
    assert night.refusal(1, "PATCH", "players/1/", {"name": "\u0410na"}) == (409, "name_taken")
    assert night.refusal(1, "PATCH", "players/1/", {"name": ""}) == (400, "bad_name")


@pytest.mark.parametrize(
    ("name", "status"), [("BIue", 409), ("\u0412lue", 409), ("b1ue", 409), ("Blüe", 201), ("Glue", 201)]
)
def test_a_look_alike_of_a_seated_name_is_asked_for_another(gather, name, status):
    assert gather(["Blue"]).call(None, "POST", "players/", {"name": name}).status_code == status


def test_ian_and_lan_can_sit_together(gather):
    night = gather(["Ian", "Lan", "Ila", "Lia"])
    assert night.refusal(None, "POST", "players/", {"name": "lla"}) == (409, "name_taken")


def test_a_right_to_left_name_is_fenced_off_in_its_sentence_and_nowhere_else(gather):
    view = gather(["Ana", "דנה"]).view()
    assert (view["players"][1]["name"], view["story"][-1]["text"]) == ("דנה", "\u2068דנה\u2069 takes a seat.")


def test_a_device_can_take_its_request_back(night):
    night.tokens[NEW] = night.do(None, "POST", "players/2/request/")["token"]
    night.do(0, "PUT", "players/2/request/approval/")
    assert night.refusal(NEW, "DELETE", "players/1/request/") == (401, "bad_token")
    view = night.do(NEW, "DELETE", "players/2/request/")
    assert (view["seat_requests"], view["me"]) == ([], None)
    night.wait(60)
    assert (night.call(2, "GET").status_code, night.call(NEW, "GET").status_code) == (200, 401)
