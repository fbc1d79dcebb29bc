"""People come and go."""

import pytest

from tests.support.rigging import Deal


def seats(view):
    return [player["seat"] for player in view["players"]]


def test_seats_count_from_zero_and_are_never_given_twice(night):
    assert night.do(3, "DELETE", "players/3/")["me"] is None
    assert night.join("Dee") == 4
    assert (seats(night.view()), night.host()) == ([0, 1, 2, 4], 0)


def test_ten_can_sit_at_a_table_each_with_a_mark_of_their_own(night):
    night.do(0, "DELETE", "players/2/")
    players = night.do(0, "POST", "bots/", {"fill_to": 10})["players"]
    assert len({player["mark"] for player in players}) == len({player["name"] for player in players}) == 10
    assert len({player["character"] for player in players if player["bot"]}) == 7
    assert night.refusal(None, "POST", "players/", {"name": "Kit"}) == (409, "table_full")
    assert night.refusal(0, "POST", "bots/", {}) == (409, "table_full")


def test_a_latecomer_sits_at_once_and_is_dealt_in_next_turn_like_the_poorest(gather):
    night = gather(3).start()
    night.play_a_turn()
    late = night.join("Dee")
    assert (night.player(late)["dealt_in"], night.view(late)["me"]["role"]) == (False, None)
    assert night.refusal(late, "POST", "claims/", {}) == (409, "not_dealt_in")
    night.answer(1, 1, 2)
    night.play_a_turn()
    assert [player["cash"] for player in night.view()["players"]] == [6, 11, 5, 5]
    assert night.view(late)["me"]["role"]


@pytest.mark.parametrize(("by", "notice"), [(3, "left"), (0, "removed")])
def test_play_goes_on_without_somebody_who_has_gone(night, by, notice):
    night.to_the_window().do(by, "DELETE", "players/3/")
    assert night.view()["waiting_on"] == [2]
    assert (night.player(3)["left"], night.player(3)["role"]) == (True, None)
    assert night.refusal(3, "GET") == (401, "bad_token")
    assert night.notices() == [(notice, 3, by)]
    night.play_a_turn()
    assert seats(night.view()) == [0, 1, 2]


def test_a_boss_and_host_who_leaves_is_replaced_as_both(night):
    night.start().do(0, "DELETE", "players/0/")
    assert (night.view()["boss"], night.host()) == (1, 1)


def test_below_three_the_game_waits_and_keeps_the_cash(gather):
    night = gather(3).start()
    night.play_a_turn()
    waiting = night.do(0, "DELETE", "players/2/")
    assert (waiting["status"], waiting["players_needed"], waiting["question"]) == ("playing", 1, None)
    night.join("Dee")
    view = night.view()
    assert (view["waiting_on"], [player["cash"] for player in view["players"]]) == ([1], [6, 5, 5])


def test_a_table_that_everyone_left_rests_and_goes_to_whoever_comes(gather):
    night = gather(1)
    night.do(0, "POST", "bots/", {"fill_to": 4})
    night.start().do(0, "PUT", "lock/")
    night.do(0, "DELETE", "players/0/")
    assert (night.host(), night.table.wake_at) == (None, None)
    assert night.join("Ben") == night.host()
    assert night.wait(12)["team"]


def test_a_bot_stands_in_and_hands_the_seat_back(night):
    night.to_the_window().do(0, "PUT", "players/2/stand-in/")
    assert (night.player(2)["bot"], night.player(2)["stand_in"]) == (True, True)
    assert night.wait(10)["waiting_on"] == [3]
    night.do(2, "DELETE", "players/2/stand-in/")
    assert (night.player(2)["bot"], night.view(2)["me"]["role"]) == (False, "thief")
    assert night.notices() == [("bot_stood_in", 2, 0), ("took_seat_back", 2, 2)]


def test_a_host_cannot_make_a_stand_in_say_which_card_it_holds(night, dealer):
    dealer.deals.append(Deal({2: "wheelman"}))
    night.start().do(0, "PUT", "players/2/stand-in/")
    night.wait(60)
    assert "wheelman" not in str(night.view(0)["players"]) + str(night.events(0))


def test_a_bots_own_seat_is_not_a_persons_to_take(night):
    night.do(0, "POST", "bots/", {"character": "Shark"})
    assert night.player(4)["character"] == "shark"
    assert night.refusal(0, "DELETE", "players/4/stand-in/") == (409, "seat_is_a_bot")
    assert night.refusal(None, "POST", "players/4/request/") == (409, "seat_is_a_bot")
    assert night.refusal(0, "PUT", "host/", {"seat": 4}) == (409, "seat_is_a_bot")


def test_the_seating_decides_who_is_boss_next(night):
    assert night.start().refusal(0, "PUT", "seating/", {"seats": [0, 1, 1, 2]}) == (400, "bad_seating")
    assert seats(night.do(0, "PUT", "seating/", {"seats": [2, 0, 3, 1]})) == [2, 0, 3, 1]
    assert night.do(0, "POST", "skips/", {"seat": 0})["boss"] == 3
    night.join("Eli")
    assert seats(night.view()) == [2, 0, 3, 1, 4]
