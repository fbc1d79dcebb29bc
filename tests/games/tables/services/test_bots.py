"""Bots at a live table: what they say and offer, and that neither gives a card away."""

from datetime import timedelta

import pytest

from games.engine.bots import CAST
from games.engine.bots.thinker import Thinker
from games.engine.rules.facts import Claim
from games.engine.rules.words import RoleName
from games.tables import bot_talk, snapshots
from games.tables.bot_talk import BotTalk, Remark
from tests.support.night import moment, undone
from tests.support.rigging import Deal

LIE_LOW = {"kind": "lie_low"}


@pytest.fixture
def seat_bots(gather):
    def seat(people, *characters, **settings):
        night = gather(people, **settings)
        for character in characters:
            night.do(0, "POST", "bots/", {"character": character})
        return night

    return seat


@pytest.fixture
def all_claim_the_thief(monkeypatch):
    """A claim may depend on the card, and everything else that a bot says may depend on its claim."""
    monkeypatch.setattr(Thinker, "pitch", lambda *_: Claim(RoleName.THIEF))


def views_for(night, seconds):
    """The public view after each alarm."""
    end, seen = night.watch.now + timedelta(seconds=seconds), []
    while (wake_at := night.table.wake_at) and wake_at <= end:
        night.wait_until(wake_at)
        seen.append(night.view())
    night.wait_until(end)
    return seen


def to_a_standoff(night, dealer):
    """Seat 0 takes seat 1 and rolls a 2. Returns the views on the way, up to ten seconds after the roll."""
    seen = views_for(night, 15)
    for bargain in night.view()["bargains"]:
        if bargain["state"] == "open":
            night.do(bargain["to"], "DELETE", f"bargains/{bargain['id']}/")
    night.answer(0, 0, 1)
    seen += views_for(night, 15)
    dealer.rolls.append(2)
    night.answer(0, "roll")
    return seen + views_for(night, 10)


def test_a_bot_is_introduced_and_a_stand_in_is_not(seat_bots):
    night = seat_bots(2, "hothead")
    night.do(1, "PUT", "players/1/stand-in/")
    assert [player["intro"] for player in night.view()["players"]] == [None, None, CAST["hothead"].description]


@pytest.mark.usefixtures("all_claim_the_thief")
def test_a_bluff_and_a_real_threat_are_the_same_words_and_offers_at_the_same_times(seat_bots, dealer, monkeypatch):
    monkeypatch.setattr(Thinker, "uses", lambda *_: False)
    night = seat_bots(2, "racketeer", "liar").start()

    def world(roles):
        with undone(night.watch):
            dealer.deals.append(Deal(roles))
            dealer.first_boss = 0
            night.do(0, "POST", "call-off/")
            return to_a_standoff(night.start(), dealer)

    monkeypatch.setattr("games.models.Game._meta.pk._get_default", lambda: "00000000-0000-4000-8000-000000000099")
    threat, bluff = world({1: "narc", 2: "thief", 3: "thief"}), world({1: "thief", 2: "narc", 3: "wheelman"})
    assert threat == bluff
    demand = threat[-1]["bargains"][-1]
    assert (demand["by"] in (2, 3), demand["to"], demand["give"], demand["state"]) == (True, 0, LIE_LOW, "open")
    assert any(player["says"] for view in threat for player in view["players"])


@pytest.mark.usefixtures("all_claim_the_thief")
@pytest.mark.parametrize(("answer", "calls"), [("PUT", 0), ("DELETE", 1)])
def test_a_racketeer_waits_for_an_answer_and_calls_the_cops_unless_paid(seat_bots, dealer, answer, calls):
    dealer.deals.append(Deal({1: "narc", 2: "thief"}))
    night = seat_bots(2, "racketeer").start()
    demand = to_a_standoff(night, dealer)[-1]["bargains"][-1]
    night.do(0, answer, f"bargains/{demand['id']}/" + "acceptance/" * (answer == "PUT"))
    night.wait(10)
    assert sum(event["kind"] == "cops_called" for event in night.events()) == calls


def test_a_line_waits_for_its_scene_lasts_a_while_and_survives_a_restart(seat_bots, dealer):
    dealer.deals.append(Deal({1: "undercover_cop", 2: "thief"}))
    night = seat_bots(2, "hothead").start()
    night.wait(15)
    night.answer(0, 0, 1, 2)
    night.answer(1, "pass")
    night.wait(10)
    night.answer(0, "roll")
    night.wait(4)
    view = night.answer(1, "use")
    bust, remark = next(beat for beat in view["story"] if beat["kind"] == "bust"), view["remarks"][0]
    assert (remark["seat"], "Ben" in remark["text"], night.player(2)["says"]) == (2, True, None)
    assert moment(bust["at"]) <= moment(remark["at"]) < moment(bust["until"])
    snapshots.forget_all()
    night.wait_until(moment(remark["at"]))
    assert night.player(2)["says"] == remark["text"]
    night.wait_until(moment(remark["until"]))
    assert night.player(2)["says"] != remark["text"]
    assert snapshots.latest(night.code).facts.memories[2][1] == {"wrecked": 1}


def test_a_pitch_that_is_still_to_be_said_is_dropped_when_the_team_is_locked(seat_bots):
    night = seat_bots(1, "honest", "liar", "shark").start()
    night.wait(10)
    times = [night.watch.now + timedelta(seconds=seconds) for seconds in (-1, 1)]
    pitches = [Remark(1, text, None, at, at + timedelta(seconds=3)) for text, at in zip("AB", times, strict=True)]
    table = night.table
    bot_talk.store(table, BotTalk(tuple(pitches)))
    table.save()
    assert [it["text"] for it in night.answer(0, 0, 1, 2, 3)["remarks"] if it["text"] in "AB"] == ["A"]


def test_a_stand_in_says_nothing_offers_nothing_and_refuses_even_a_gift(seat_bots):
    night = seat_bots(3).start()
    night.do(1, "PUT", "players/1/stand-in/")
    night.do(0, "POST", "bargains/", {"to": 1, "give": {"kind": "takings", "amount": 9}, "get": LIE_LOW})
    seen = views_for(night, 60)
    assert [(it["by"], it["state"]) for it in seen[-1]["bargains"]] == [(0, "refused")]
    assert not any(view["remarks"] for view in seen)


def test_bots_play_a_game_with_one_person_who_answers_no_offer(gather):
    night = gather(1, target=5)
    night.do(0, "POST", "bots/", {"fill_to": 3})
    night.start()
    for _ in range(200):
        if night.wait(30)["status"] == "playing":
            night.step()
        else:
            break
    assert (night.view()["status"], night.table.wake_at) == ("finished", None)
