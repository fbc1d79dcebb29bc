"""When each beat is shown."""

from datetime import timedelta
from itertools import pairwise

import pytest

from games.tables.story import beats, storyteller
from tests.support.night import moment
from tests.support.rigging import Deal

SECOND = timedelta(seconds=1)


def scenes(view):
    return [beat for beat in view["story"] if beat["kind"]]


def seconds(beat):
    return (moment(beat["until"]) - moment(beat["at"])).total_seconds()


def play_as_people_do(night, turns):
    """Each answer comes a moment after its question is shown. Returns every beat, as it was last seen."""
    told, view = {}, night.view()
    while view["turn"] <= turns and view["question"]:
        night.wait_until(max(night.watch.now, moment(view["question"]["at"])) + SECOND / 2)
        night.step()
        view = night.view()
        told |= {beat["n"]: beat for beat in view["story"]}
    return list(told.values())


@pytest.mark.parametrize(("people", "edition"), [(4, "revised"), (10, "revised"), (6, "original")])
def test_every_scene_can_be_read_however_quickly_people_answer(gather, people, edition):
    told = play_as_people_do(gather(people, edition=edition, target=100).start(), turns=2)
    for beat, following in pairwise(told):
        assert following["n"] == beat["n"] + 1
        assert moment(beat["starts"]) <= moment(beat["at"]) <= moment(beat["until"]) <= moment(following["starts"])
    assert [beat["kind"] for beat in told].count("team") == 2
    for beat in told:
        assert seconds(beat) >= max(1.5, len(beat["text"]) / 17) if beat["kind"] else seconds(beat) == 0


def test_a_sum_is_given_the_time_that_it_takes_to_say():
    assert storyteller.seconds_for("The heist pays Ana $5.") >= len("The heist pays Ana five dollars.") / 15


def test_a_question_opens_under_the_last_scene_and_its_countdown_starts_after_it(night):
    view = night.to_the_countdown().view()
    roll, question = view["story"][-1], view["question"]
    assert moment(roll["starts"]) < moment(roll["at"]) == moment(question["at"])
    assert moment(roll["until"]) == moment(question["counts_from"]) == moment(view["deadline"]) - 6 * SECOND


def test_the_story_carries_a_payoff_into_the_next_turn_with_the_table_as_it_was(night):
    night.start().play_a_turn()
    view = night.view()
    *_, payoff, deal = view["story"]
    assert (payoff["kind"], payoff["scene"]["turn"], payoff["scene"]["team"]) == ("payoff", 1, [0, 1])
    assert (view["turn"], view["team"], view["question"]["at"]) == (2, [], deal["at"])


def test_a_scene_that_a_question_opened_under_does_not_go_back_to_its_older_picture(night, dealer):
    dealer.deals.append(Deal(loot=[5, 4, 3, 1]))
    night.start().answer(0, 0, 1, 2)
    while (view := night.wait_until(night.table.shown_at) or night.view())["question"]["kind"] != "pick":
        night.answer(0, "roll") if view["question"]["kind"] == "roll" else night.everyone_passes()
    night.answer(0, 5)
    night.answer(1, 4)
    vault = next(beat for beat in scenes(night.everyone_passes()) if beat["kind"] == "loot")
    assert (vault["text"], vault["scene"]["loot"]) == ("The vault holds $12.", [])


def test_programs_that_answer_early_have_scenes_left_untold_and_none_hurried(night):
    night.start()
    for _ in range(4):
        night.play_a_turn()
        view = night.view()
        assert moment(view["story"][-1]["until"]) - night.watch.now < (storyteller.MOST_BEHIND + 15) * SECOND
        assert len(view["story"]) <= beats.REMEMBERED + 15
        assert all(seconds(beat) >= 1.5 for beat in scenes(view))


def test_beats_that_are_over_are_forgotten(night):
    night.start()
    for _ in range(3):
        night.play_a_turn()
    night.wait(60)
    story = night.answer(3, 3, 0)["story"]
    assert [bool(beat["scene"]) for beat in story] == [False] * beats.REMEMBERED + [True]


def test_a_line_in_the_log_holds_nothing_up(night):
    question = night.start().wait(60)["question"]
    view = night.do(1, "POST", "claims/", {"role": "muscle", "pick": 2})
    line = view["story"][-1]
    assert (line["text"], line["kind"]) == ("Ben: “I am the Muscle. I want pick 2.”", None)
    assert line["at"] == line["until"] == view["now"]
    assert view["question"] == question


def test_every_viewer_is_told_the_same_story(night):
    night.to_the_countdown().answer(2, "use")
    assert all(night.view(seat)["story"] == night.view()["story"] for seat in night.tokens)


def test_a_rematch_starts_a_new_story_and_goes_on_counting(night):
    night.start().play_a_turn()
    last = night.do(0, "POST", "call-off/")["story"][-1]["n"]
    view = night.do(0, "POST", "games/")
    assert ([beat["n"] for beat in view["story"]], view["previous_heist"]) == ([last + 1], None)


@pytest.mark.parametrize(("pace", "service", "factor"), [("relaxed", 1, 1.4), ("brisk", 2, 1.5), ("instant", 1, 0)])
def test_the_host_changes_the_pace_during_a_game_and_the_services_multiplies_it(
    gather, settings, pace, service, factor
):
    usual = seconds(gather().start().answer(0, 0, 1)["story"][-1])
    night, settings.HEIST_PACE = gather().start(), service
    assert night.refusal(1, "PATCH", "", {"settings": {"pace": pace}}) == (403, "not_the_host")
    assert night.refusal(0, "PATCH", "", {"settings": {"pace": pace, "target": 9}}) == (409, "game_in_progress")
    assert night.do(0, "PATCH", "", {"settings": {"pace": pace}})["settings"]["pace"] == pace
    assert seconds(night.answer(0, 0, 1)["story"][-1]) == pytest.approx(usual * factor, abs=0.001)


def test_somebody_who_has_left_is_still_named(night):
    night.do(3, "DELETE", "players/3/")
    night.join("Eli")
    assert "Dee leaves the table." in [beat["text"] for beat in night.view()["story"]]


def test_a_boss_who_leaves_is_said_to_have_left(gather, dealer):
    dealer.first_boss = 1
    night = gather(5).start()
    night.do(1, "DELETE", "players/1/")
    assert scenes(night.view())[-2]["text"] == "Ben has left, so the Boss card passes on."


def test_a_safecrackers_heist_has_one_total(night, dealer):
    dealer.deals.append(Deal({1: "safecracker"}, [5, 4, 3, 1]))
    night.start().play_a_turn()
    *_, loot, payoff, _deal = scenes(night.view())
    assert (loot["text"], sum(it["amount"] for it in payoff["cash"])) == ("With the safe, that makes $13.", 13)


def test_each_question_names_its_cards(night):
    assert "the Narc or the Safecracker make a move" in night.start().answer(0, 0, 1)["question"]["text"]
    assert night.everyone_passes()["question"]["text"] == "Ana is rolling the die for the getaway."
    assert night.answer(0, "roll")["question"]["text"].startswith("Does a Thief call the cops? Does the Wheelman")
    assert "the Undercover Cop bust" in night.everyone_passes()["question"]["text"]


def test_the_story_names_the_place_that_a_promise_really_gives(night, dealer):
    dealer.deals.append(Deal({1: "wheelman", 2: "safecracker"}))
    dealer.rolls.append(1)
    promises = [{"seat": 1, "if": "rescues_team", "pick": 1}, {"seat": 2, "if": "opens_safe", "pick": 1}]
    night.start().answer(0, 0, 2, 1, conditions=promises)
    night.everyone_passes()
    night.answer(0, "roll")
    night.answer(1, "use")
    night.everyone_passes()
    night.wait_until(moment(night.view()["question"]["open_until"]))
    view = night.everyone_passes()
    told = [beat["text"] for beat in view["story"] if beat["event"]["kind"] == "condition_met"]
    assert sorted(told) == ["Ben kept the deal, and moves to pick 1.", "Pick 1 is taken, so Cy gets pick 2."]
    assert [place["seat"] for place in view["places"]] == [1, 2, 0]
