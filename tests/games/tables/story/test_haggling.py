"""How the story tells claims, verdicts and bargains."""

import pytest

from games.tables.story.storyteller import LONGEST_VERDICT
from tests.support.night import moment
from tests.support.rigging import Deal


def claim(night, seat, **words):
    return night.do(seat, "POST", "claims/", words)


def scenes(view):
    return [beat for beat in view["story"] if beat["scene"]]


def seconds(beat):
    return (moment(beat["until"]) - moment(beat["starts"])).total_seconds()


def to_the_bust(night, dealer, said):
    dealer.deals.append(Deal({1: "undercover_cop"}))
    claim(night.start(), 1, role=said)
    night.answer(0, 0, 1)
    night.everyone_passes()
    night.answer(0, "roll")
    night.everyone_passes()
    night.wait_until(moment(night.view()["question"]["counts_from"] or night.view()["question"]["at"]))
    return night.answer(1, "use")


@pytest.mark.parametrize("name", ["Ben", "Benedict Featherston"])
def test_a_lie_comes_out_straight_after_the_card_that_proves_it(night, dealer, name):
    night.do(1, "PATCH", "players/1/", {"name": name})
    view = to_the_bust(night, dealer, "body_double")
    bust, lie, _deal = scenes(view)[-3:]
    assert (bust["kind"], bust["verdicts"], lie["kind"], lie["big"]) == ("bust", [], "verdict", True)
    (verdict,) = lie["verdicts"]
    assert (verdict["said"]["role"], verdict["is"]["role"]) == ("body_double", "undercover_cop")
    assert 1.5 <= seconds(lie) <= LONGEST_VERDICT
    assert view["previous_heist"]["words"] == [f"{name} claimed to be the Body Double, and was the Undercover Cop."]


@pytest.mark.parametrize(
    ("name", "told"),
    [
        ("Ana", "Best card $2, said Ana. A lie!"),
        ("Anastasia", "$2 at best? Nice try, Anastasia."),
        ("Anastasia Romanova", "Anastasia Romanova lied!"),
    ],
)
def test_a_lie_that_would_run_long_is_told_in_other_words_before_it_is_cut_to_the_name(night, dealer, name, told):
    night.do(0, "PATCH", "players/0/", {"name": name})
    dealer.deals.append(Deal({}, [6, 5, 4, 3]))
    claim(night.start(), 0, best_loot=2)
    night.play_a_turn()
    assert [beat["text"] for beat in night.view()["story"] if beat["event"]["kind"] == "claim_judged"] == [told]


def test_a_true_claim_is_shown_in_the_scene_that_proves_it_and_takes_no_time(night, dealer):
    bust, deal = scenes(to_the_bust(night, dealer, "undercover_cop"))[-2:]
    assert [(it["seat"], it["verdict"]) for it in bust["verdicts"]] == [(1, "true")]
    assert bust["until"] == deal["starts"]


def test_claims_are_rivals_once_the_deck_has_too_few_such_cards(night):
    night.start()
    asides = [claim(night, seat, role="thief")["story"][-1]["aside"] for seat in (1, 2)]
    last = claim(night, 3, role="thief")["story"][-1]
    assert (asides, last["aside"]["kind"], last["seats"]) == ([None, None], "rivals", [1, 2, 3])


def shake(night, by, to, give, get):
    offer = night.do(by, "POST", "bargains/", {"to": to, "give": give, "get": get})["bargains"][-1]
    return night.do(to, "PUT", f"bargains/{offer['id']}/acceptance/")


def test_no_scene_shows_a_verdict_before_its_own(night, dealer):
    bust, lie, _deal = scenes(to_the_bust(night, dealer, "wheelman"))[-3:]
    liars = [next(it for it in beat["scene"]["players"] if it["seat"] == 1) for beat in (bust, lie)]
    assert [(it["claim"]["verdict"], it["word"]["lies"]) for it in liars] == [(None, 0), ("lie", 1)]


def test_a_wheelmans_lie_is_told_before_the_roll_that_it_forces(night, dealer):
    dealer.deals.append(Deal({2: "wheelman"}))
    claim(night.start(), 2, role="muscle")
    night.answer(0, 0, 1)
    night.everyone_passes()
    night.answer(0, "roll")
    night.answer(2, "use")
    assert [beat["kind"] for beat in scenes(night.answer(3, "pass"))[-3:]] == ["card", "verdict", "roll"]


def test_an_offer_and_a_handshake_are_asides_that_do_not_delay_a_countdown(night):
    before = night.to_the_countdown().view()
    view = shake(night, 1, 0, {"kind": "hire_next"}, {"kind": "takings", "amount": 1})
    assert [(beat["aside"]["kind"], beat["kind"]) for beat in view["story"][-2:]] == [
        ("offer", None),
        ("handshake", None),
    ]
    assert (view["question"], view["deadline"]) == (before["question"], before["deadline"])
    night.wait_until(moment(before["deadline"]))
    assert night.view()["question"]["id"] != before["question"]["id"]


def test_a_countdown_that_waits_for_whoever_gave_their_word_is_not_said_to_have_missed_them(night):
    view = shake(night.to_the_countdown(), 2, 0, {"kind": "lie_low"}, {"kind": "takings", "amount": 1})
    night.wait_until(moment(view["deadline"]))
    after = night.view()
    assert (after["waiting_on"], after["story"][-1]["n"]) == ([2], view["story"][-1]["n"])


def test_a_broken_favour_and_a_cut_are_scenes_that_the_previous_heist_remembers(night):
    shake(night.start(), 2, 0, {"kind": "lie_low"}, {"kind": "takings", "amount": 2})
    shake(night, 3, 0, {"kind": "hire_next"}, {"kind": "hire"})
    assert [beat["kind"] for beat in scenes(night.answer(0, 0, 1))[-2:]] == ["team", "favour"]
    night.play_a_turn()
    view = night.view()
    payoff, cut, _deal = scenes(view)[-3:]
    assert [it["scene"]["players"][2]["cash"] for it in (payoff, cut)] == [0, 2]
    assert view["previous_heist"]["words"] == [
        "Ana promised Dee a place. So much for that.",
        "Ana pays Cy the $2 cut.",
        "Cy keeps a promise to Ana.",
    ]
