"""Two or more people on one phone, through the API."""

from tests.support.night import moment
from tests.support.party import call

KEY = "a key of sixteen characters"


def add(night, by, name, **headers):
    seated = night.do(by, "POST", "players/", {"name": name, "same_phone": True}, **headers)
    night.tokens[seated["seat"]] = seated["token"]
    return seated["seat"]


def phones(night):
    return [player["phone"] for player in night.view()["players"]]


def move_to_another_device(night, seat):
    asked = night.do(None, "POST", f"players/{seat}/request/")
    night.do(seat, "PUT", f"players/{seat}/request/approval/")
    night.tokens[seat] = asked["token"]


def test_a_guest_gets_a_seat_of_their_own_once_however_often_it_is_asked_for(night):
    assert add(night, 1, "Eli", Idempotency_Key=KEY) == add(night, 1, "Eli", Idempotency_Key=KEY) == 4
    add(night, 4, "Fay")
    add(night, 2, "Gus")
    assert phones(night) == [None, 4, 6, None, 4, 4, 6]
    assert night.start().view(4)["me"]["seat"] == 4


def test_adding_needs_a_seat_and_obeys_the_door(night):
    body = {"name": "Eli", "same_phone": True}
    assert night.refusal(None, "POST", "players/", body) == (401, "bad_token")
    assert call(night.http, "POST", f"tables/{night.code}/players/", body, night.tokens[1] + "x").status_code == 401
    assert night.refusal(1, "POST", "players/", body | {"name": "ana "})[0] == 409
    night.do(0, "PUT", "lock/")
    assert night.refusal(1, "POST", "players/", body) == (409, "table_locked")


def test_either_can_move_to_a_phone_of_their_own_or_leave(night):
    for name in "Eli", "Fay":
        add(night, 1, name)
    move_to_another_device(night, 1)
    add(night, 1, "Gus")
    assert phones(night) == [None, 6, None, None, 4, 4, 6]
    move_to_another_device(night, 5)
    night.do(6, "DELETE", "players/6/")
    assert phones(night) == [None] * 6


def test_a_window_that_needs_a_tap_from_a_shared_phone_waits(night):
    guest = add(night, 3, "Eli")
    question = night.to_the_countdown().view()["question"]
    assert (question["window"], question["countdown"]) == ("pursuit", False)
    assert guest in night.wait(60)["waiting_on"]


def test_it_counts_down_once_everyone_on_that_phone_has_given_an_order_and_its_hold_names_nobody(night):
    guest = add(night, 3, "Eli")
    night.to_the_window()
    for seat in 3, guest:
        night.do(seat, "PUT", "order/", {"order": "sit_out"})
    night.wait(10)
    night.answer(2, "pass")
    assert night.answer(0, "roll")["question"]["countdown"]
    night.wait(4)
    assert night.do(3, "POST", "holds/", {})["story"][-1]["text"].startswith("Somebody on a shared phone holds")


def test_a_bot_boss_gives_each_person_on_a_phone_time_to_pitch(gather, dealer):
    dealer.first_boss = 3
    night = gather(1)
    for name in "Eli", "Fay":
        add(night, 0, name)
    night.do(0, "POST", "bots/", {})
    view = night.start().view()
    assert (moment(view["pitches"]["until"]) - moment(view["question"]["at"])).total_seconds() == 60
    assert not night.wait(50)["team"]
