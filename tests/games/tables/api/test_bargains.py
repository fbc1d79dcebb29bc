"""Bargains and verdicts through the API. Seat 0 is the Boss, and seats 1 and 2 are Thieves."""

import pytest

from games.tables import snapshots
from tests.support import contract
from tests.support.party import call, ok

LIE_LOW, HIRE, NEXT_TIME = {"kind": "lie_low"}, {"kind": "hire"}, {"kind": "hire_next"}
CUT = {"kind": "takings", "amount": 2}


def offer(night, seat, to, give, get, **headers):
    return night.do(seat, "POST", "bargains/", {"to": to, "give": give, "get": get}, **headers)["bargains"][-1]


def accept(night, bargain):
    return night.do(bargain["to"], "PUT", f"bargains/{bargain['id']}/acceptance/")


def terms(ready):
    return {"give": ready["give"], "get": ready["get"]}


@pytest.fixture
def standoff(night, dealer):
    dealer.rolls.append(2)
    return night.to_the_countdown()


def test_a_thief_extorts_a_boss_with_no_cash_and_is_paid_from_the_loot(standoff):
    demand = standoff.view()["standoff"]["demands"][0]
    assert (demand["by"], demand["text"]) == ([2, 3], "Cut me in for $2, or I call the cops.")
    bargain = offer(standoff, 2, demand["to"], **terms(demand))
    assert (bargain["text"], bargain["accept"]) == ("Cy lies low. Ana cuts Cy in for $2.", "Pay a $2 cut")
    assert [it["text"] for it in bargain["counters"]] == [
        "Lie low, and I cut you in for ${amount}.",
        "Lie low, and I take you next time.",
    ]
    assert bargain["counters"][0]["give"] == {"kind": "takings", "amount": 1}

    view = accept(standoff, bargain)
    assert view["question"]["held"]
    assert view["standoff"]["demands"][0]["by"] == [3]
    contract.check_reply("GET", f"tables/{standoff.code}/", standoff.call(2, "GET"))
    snapshots.forget_all()
    standoff.play_a_turn()
    assert (standoff.player(2)["cash"], standoff.player(2)["word"]) == (
        2,
        {"true": 0, "lies": 0, "kept": 1, "broken": 0},
    )
    assert accept(standoff, bargain)["bargains"] == []


def test_somebody_who_has_answered_and_then_gives_their_word_answers_again(standoff):
    bargain = offer(standoff, 2, 0, LIE_LOW, CUT)
    standoff.answer(2, "use")
    accept(standoff, bargain)
    assert standoff.view(2)["prompt"]["warnings"] == ["You promised Ana to lie low. This could break your word.", None]
    standoff.answer(2, "pass")
    standoff.answer(3, "pass")
    assert standoff.view()["calls"] == 0


def test_a_phone_is_warned_before_an_order_or_a_team_breaks_its_word_and_may_go_ahead(night):
    accept(night.start(), offer(night, 1, 0, LIE_LOW, HIRE))
    owed = {"seat": 1, "on_team": True, "warning": "You promised Ben a place on this team."}
    assert night.view(0)["prompt"]["owed"] == [owed]
    view = night.answer(0, 0, 2)
    assert [side["fate"] for side in view["bargains"][0]["sides"]] == ["pending", "broken"]
    assert [it["order"] for it in night.view(1)["me"]["orders"] if it["warning"]] == ["play"]
    assert night.do(1, "PUT", "order/", {"order": "play"})["me"]["order"] == "play"


def test_a_promise_of_next_time_is_still_on_show_in_the_next_turn(night):
    bargain = offer(night.start(), 1, 0, NEXT_TIME, HIRE)
    accept(night, bargain)
    offer(night, 2, 0, NEXT_TIME, HIRE)
    night.play_a_turn()
    snapshots.forget_all()
    (running,) = night.view()["bargains"]
    assert (running["id"], [side["fate"] for side in running["sides"]]) == (bargain["id"], ["pending", "kept"])
    assert [place["seat"] for place in night.view(1)["prompt"]["owed"]] == [0]


def test_anybody_can_follow_a_bargain_in_the_events_and_the_view(night):
    body = {"to": 0, "give": CUT, "get": HIRE, "turn": 1}
    (bargain,) = night.start().do(1, "POST", "bargains/", body)["bargains"]
    offered = {"id": bargain["id"], "by": 1, "to": 0, "give": CUT, "get": HIRE}
    assert bargain.items() >= (offered | {"state": "open"}).items()
    assert [accept(night, bargain)["bargains"][0]["state"] for _twice in range(2)] == ["agreed", "agreed"]
    offer(night, 2, 0, LIE_LOW, HIRE)
    assert [it["state"] for it in night.answer(0, 0, 1)["bargains"]] == ["agreed", "lapsed"]

    first, agreed, judged = (it for it in night.events() if it.get("id") == bargain["id"])
    assert first.items() >= (offered | {"kind": "bargain_offered"}).items()
    assert agreed["kind"] == "bargain_agreed"
    assert judged.items() >= {"kind": "favour_judged", "seat": 0, "kept": True}.items()


def test_a_counter_offer_replaces_the_first_and_the_late_tap_is_told_so(night):
    first = offer(night.start(), 1, 0, CUT, HIRE)
    second = offer(night, 0, 1, **terms(first["counters"][0]))
    assert night.refusal(0, "PUT", f"bargains/{first['id']}/acceptance/") == (409, "offer_replaced")
    view = night.do(1, "DELETE", f"bargains/{second['id']}/")
    assert [(it["state"], it["closed"]) for it in view["bargains"]] == [("refused", "replaced"), ("refused", "refused")]


def test_a_retry_with_its_key_makes_no_second_offer_though_the_first_was_accepted(night):
    accept(night.start(), offer(night, 1, 0, CUT, HIRE, Idempotency_Key="tap"))
    assert offer(night, 1, 0, CUT, HIRE, Idempotency_Key="tap")["state"] == "agreed"


@pytest.mark.parametrize(
    ("method", "path", "body", "refusal"),
    [
        ("POST", "", {"to": 0, "give": LIE_LOW}, (400, "invalid")),
        ("POST", "", {"to": 0, "give": "lie_low", "get": HIRE}, (400, "invalid")),
        ("POST", "", {"to": 0, "give": {"kind": "a pony"}, "get": HIRE}, (400, "invalid")),
        ("POST", "", {"to": 0, "give": {"kind": "takings", "amount": 0}, "get": HIRE}, (400, "invalid")),
        ("POST", "", {"to": 0, "give": {"kind": "cash", "amount": 1}, "get": HIRE}, (400, "not_enough_cash")),
        ("POST", "", {"to": 9, "give": LIE_LOW, "get": NEXT_TIME}, (400, "no_such_partner")),
        ("POST", "", {"to": 0, "give": LIE_LOW, "get": HIRE, "turn": 2}, (409, "turn_passed")),
        ("PUT", "1001/acceptance/", None, (403, "not_your_offer")),
        ("PUT", "7/acceptance/", None, (404, "no_such_offer")),
        ("DELETE", "1002/", None, (404, "no_such_offer")),
    ],
)
def test_a_bad_call_says_why_and_changes_nothing(night, method, path, body, refusal):
    offer(night.start(), 1, 0, {"kind": " Lie Low "}, HIRE)
    assert night.refusal(1, method, f"bargains/{path}", body) == refusal


def test_there_are_no_bargains_in_a_lobby(night):
    assert night.refusal(1, "POST", "bargains/", {"to": 0, "give": LIE_LOW, "get": HIRE}) == (409, "not_playing")
    assert (night.view(1)["me"]["suggestions"], night.player(1)["may_give"]) == ([], [])


def test_a_verdict_stays_on_the_claim_that_earned_it(gather):
    night = gather(roles=["muscle", "narc"]).start()
    night.do(1, "POST", "claims/", {"role": "wheelman"})
    assert night.player(1)["claim"]["verdict"] is None
    night.answer(0, 0, 1)
    night.do(1, "POST", "claims/", {"role": "thief"})
    player = night.player(1)
    assert (player["claim"]["role"], player["claim"]["verdict"], player["word"]["lies"]) == ("wheelman", "lie", 1)
    assert [it["verdict"] for it in night.events() if it["kind"] == "claim_judged"] == ["lie"]


def test_a_seat_on_a_shared_phone_bargains_from_the_public_view(night):
    sharer = ok(
        call(night.http, "POST", f"tables/{night.code}/players/", {"name": "Eve", "same_phone": True}, night.tokens[1])
    )
    night.tokens[sharer["seat"]] = sharer["token"]
    offer(night.start(), 0, sharer["seat"], HIRE, LIE_LOW)
    (shown,) = night.view()["bargains"]
    assert (shown["accept"], [side["text"] for side in shown["sides"]]) == ("Shake on it", ["I take you", "I lie low"])
    assert accept(night, shown)["bargains"][0]["state"] == "agreed"
