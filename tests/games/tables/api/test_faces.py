"""Every player has a face of their own."""

from games.faces import ANIMALS, APPLIANCES
from tests.support.night import Night
from tests.support.party import NAMES, call, ok


def faces(night):
    return [player["face"] for player in night.view()["players"]]


def test_the_same_names_get_the_same_faces_and_no_two_are_alike(watch):
    first, second = faces(Night(watch, NAMES)), faces(Night(watch, NAMES))
    assert first == second
    assert len(set(first) & set(ANIMALS)) == len(NAMES)


def test_bots_have_appliances_faces_while_there_are_any(watch):
    night = Night(watch, 1)
    night.do(0, "POST", "bots/", {"character": "shark", "fill_to": 10})
    assert set(faces(night)[1:9]) == set(APPLIANCES)
    assert len(set(faces(night))) == 10


def test_a_player_or_the_host_chooses_a_free_face(watch):
    night = Night(watch, 3)
    free = next(face for face in ANIMALS if face not in faces(night))
    assert night.refusal(1, "PATCH", "players/1/", {"face": faces(night)[0], "name": "Bo"}) == (409, "face_taken")
    assert night.refusal(1, "PATCH", "players/2/", {"face": free})[0] == 403
    for body in ({}, {"face": "toaster"}):
        assert night.refusal(1, "PATCH", "players/1/", body)[0] == 400
    night.do(1, "PATCH", "players/1/", {"face": f" {free.upper()}"})
    assert (night.player(1)["name"], night.player(1)["face"]) == ("Ben", free)


def test_a_face_is_kept_by_somebody_who_comes_back_and_by_a_gangs_member(watch):
    night = Night(watch, 3)
    key = night.do(0, "POST", "gang/", {"name": "Mob"})["key"]
    free = next(face for face in ANIMALS if face not in faces(night))
    night.do(1, "PATCH", "players/1/", {"face": free})
    night.do(1, "DELETE", "players/1/")
    assert [it["face"] for it in night.do(None, "GET", "door/")["left"]] == [free]
    assert night.player(night.join("ben"))["face"] == free
    again = Night(watch, ["Ben"], code=ok(call(night.http, "POST", "tables/", {"gang": key}))["code"])
    assert faces(again) == [free]


def test_a_bot_does_not_take_the_name_of_a_regular(watch):
    night = Night(watch, ["Ana", "hotline"])
    night.do(0, "POST", "gang/", {"name": "Mob"})
    night.do(1, "DELETE", "players/1/")
    night.do(0, "POST", "bots/", {"character": "shark"})
    assert (night.player(2)["name"], night.player(2)["face"]) == ("Hotline 2", "telephone")
    assert night.join("Hotline") == 3
