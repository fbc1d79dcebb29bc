"""Orders, standoffs and countdowns that a phone never showed, through the API."""

from datetime import timedelta

import pytest

from games.tables.services import clock
from tests.support.night import moment, undone
from tests.support.rigging import Deal

SECOND = timedelta(seconds=1)


def order(night, seat, word):
    return night.do(seat, "PUT", "order/", {"order": word})


def until_told(night):
    night.wait_until(max(night.watch.now, moment(night.view()["story"][-1]["until"])))
    return night.view()


def report(night, seat, **body):
    assert night.call(seat, "POST", "shown/", body).status_code == 204


def roll(night, dealer, value):
    dealer.rolls.append(value)
    return night.answer(0, "roll")


def test_a_first_window_offers_everyone_the_same_three_orders(night):
    views = [night.to_the_window().view(2), night.view(3)]
    assert [(view["prompt"]["first"], view["me"]["order"]) for view in views] == [(True, "ask")] * 2
    assert [it["order"] for it in views[0]["me"]["orders"]] == ["play", "sit_out", "ask"]
    assert views[0]["me"]["orders"] == views[1]["me"]["orders"]
    boss = night.view(0)["me"]
    assert (boss["order"], boss["orders"], boss["if_played"]) == ("ask", [], None)
    night.everyone_passes()
    night.answer(0, "roll")
    assert not night.view(2)["prompt"]["first"]


def test_an_order_is_refused_with_its_cause(night):
    assert night.refusal(1, "PUT", "order/", {"order": "play"}) == (409, "not_playing")
    assert night.start().refusal(1, "PUT", "order/", {"order": "play"}) == (409, "team_not_locked")
    night.answer(0, 0, 1)
    assert night.refusal(0, "PUT", "order/", {"order": "play"}) == (403, "boss_gives_no_order")
    assert night.refusal(1, "PUT", "order/", {"order": "dance"})[0] == 400
    assert night.refusal(1, "PUT", "order/", {"order": "play", "turn": 2}) == (409, "turn_passed")
    assert night.do(1, "PUT", "order/", {"order": " Sit Out", "turn": 1})["me"]["order"] == "sit_out"


def test_an_order_answers_a_window_once_the_story_before_it_is_told(night):
    view = order(night.to_the_window(), 2, "sit_out")
    assert (view["prompt"], view["waiting_on"]) == (None, [2, 3])
    assert until_told(night)["waiting_on"] == [3]
    assert order(night, 3, "sit_out")["question"]["kind"] == "roll"


def test_an_order_that_is_changed_while_the_die_is_shown_is_in_time(night, dealer):
    dealer.deals.append(Deal({1: "muscle", 2: "wheelman", 3: "thief"}))
    night.to_the_window()
    for seat, word in ((1, "sit_out"), (2, "play"), (3, "sit_out")):
        order(night, seat, word)
    until_told(night)
    die = roll(night, dealer, 4)["story"][-1]
    night.wait_until(moment(die["until"]) - SECOND / 10)
    assert not order(night, 2, "sit_out")["orders_late"]
    assert (night.wait(60)["question"]["kind"], night.player(2)["role"]) == ("pick", None)


def test_an_order_given_while_a_target_is_chosen_is_late_for_everybody_alike(night, dealer):
    dealer.deals.append(Deal({1: "muscle", 2: "narc", 3: "safecracker"}))
    night.to_the_window()
    order(night, 3, "play")
    assert not night.answer(2, "use")["orders_late"]
    assert until_told(night)["question"]["kind"] == "target"
    assert all(order(night, seat, "sit_out")["orders_late"] for seat in (1, 2, 3))


def test_three_orders_and_the_boss_play_a_whole_heist(night):
    night.to_the_window()
    for seat in (1, 2, 3):
        order(night, seat, "sit_out")
    night.wait(60)
    night.answer(0, "roll")
    assert night.wait(60)["question"]["kind"] == "pick"
    night.answer(0, night.view(0)["prompt"]["options"][0])
    assert night.wait(60)["turn"] == 2
    assert night.view(2)["me"]["order"] == "ask"


def test_an_order_given_in_a_pause_answers_nothing_until_play_resumes(night):
    until_told(night.to_the_window())
    night.do(0, "PUT", "pause/")
    order(night, 2, "play")
    assert night.wait(60)["waiting_on"] == [2, 3]
    night.do(0, "DELETE", "pause/")
    assert until_told(night)["waiting_on"] == [3]


def test_a_stand_in_cancels_an_order(night):
    order(night.to_the_window(), 1, "play")
    night.do(0, "PUT", "players/1/stand-in/")
    assert (night.view(1)["me"]["order"], night.view(1)["me"]["orders"]) == ("ask", [])
    assert night.refusal(1, "PUT", "order/", {"order": "play"}) == (409, "bot_is_playing")


def test_bots_take_no_time_over_a_window(gather):
    night = gather(3)
    night.do(0, "POST", "bots/", {"fill_to": 5})
    assert night.to_the_window().view()["waiting_on"] == [2, 3, 4]
    assert until_told(night)["waiting_on"] == [2]


@pytest.mark.parametrize("window_seconds", [6, None])
@pytest.mark.parametrize(("value", "seconds"), [(1, 8), (2, 8), (3, None)])
def test_a_standoff_stays_open_for_eight_seconds(gather, dealer, window_seconds, value, seconds):
    night = gather(window_seconds=window_seconds).to_the_window()
    for seat in (1, 2, 3):
        order(night, seat, "sit_out")
    until_told(night)
    view = roll(night, dealer, value)
    question = view["question"]
    closes = moment(question["at"]) + seconds * SECOND if seconds else moment(view["story"][-1]["until"])
    assert question["standoff"] == question["text"].startswith("Standoff!") == bool(seconds)
    assert question["open_until"] == (closes.isoformat().replace("+00:00", "Z") if seconds else None)
    night.wait_until(closes - SECOND / 1000)
    assert night.view()["question"]["id"] == question["id"]
    night.wait_until(closes)
    assert night.view()["question"]["id"] != question["id"]


def test_in_a_held_standoff_those_on_an_order_answer_by_hand(gather, dealer):
    night = gather(window_seconds=None).to_the_window()
    for seat, word in ((2, "play"), (3, "sit_out")):
        order(night, seat, word)
    until_told(night)
    roll(night, dealer, 2)
    view = until_told(night)
    assert (view["waiting_on"], view["question"]["can_hold"]) == ([], True)
    question = night.do(0, "POST", "holds/", {})["question"]
    assert (question["held"], question["can_hold"], night.wait(600)["waiting_on"]) == (True, False, [2, 3])
    assert night.everyone_passes()["calls"] == 0


@pytest.mark.parametrize("people", [2, 3])
def test_bots_leave_time_for_a_bribe_in_a_held_window(gather, dealer, people):
    night = gather(people)
    night.do(0, "POST", "bots/", {"fill_to": 4})
    dealer.deals.append(Deal({1: "narc", 2: "thief", 3: "thief"}))
    until_told(night.to_the_window())
    if people == 3:
        night.answer(2, "pass")
    roll(night, dealer, 2)
    until_told(night)
    held = night.do(0, "POST", "holds/", {})["question"]
    night.wait_until(moment(held["at"]) + 7.9 * SECOND)
    assert night.view()["waiting_on"] == [2, 3]
    if people == 3:
        assert night.wait(600)["waiting_on"] == [2, 3]
        night.answer(2, "pass")
    assert night.wait(0.1)["question"]["id"] != held["id"]


@pytest.fixture
def phones(night):
    """Seats 2 and 3 were opened by pages, and a countdown that asks them has just been shown."""
    for seat in (2, 3):
        report(night, seat)
    until_told(night.to_the_countdown())
    return night


def test_a_countdown_waits_for_a_person_whose_phone_did_not_show_it(phones):
    before = phones.view(2)
    report(phones, 3, question=before["question"]["id"])
    assert phones.view(2) == before
    view = phones.wait(600)
    assert (view["waiting_on"], view["deadline"], view["question"]["countdown"]) == ([2], None, False)
    assert (phones.view(2)["prompt"], phones.view(3)["prompt"]) == (before["prompt"], None)
    assert phones.answer(2, "use")["calls"] == 1


def test_silence_passes_for_those_who_saw_the_countdown(phones):
    for seat in (2, 3):
        report(phones, seat, question=phones.view()["question"]["id"])
    assert phones.wait(600)["phase"] == "double_cross"


def test_a_report_of_another_question_or_in_the_last_second_does_not_count(phones):
    question = phones.view()["question"]["id"]
    report(phones, 2, question="1.1.1")
    phones.wait_until(phones.table.deadline - SECOND / 2)
    report(phones, 3, question=question)
    assert phones.wait(600)["waiting_on"] == [2, 3]


def test_a_countdown_that_starts_again_with_no_phone_to_show_it_waits(phones):
    for seat in (2, 3):
        report(phones, seat, question=phones.view()["question"]["id"])
    phones.watch.jump(3600)
    clock.restart_countdowns()
    assert phones.wait(600)["waiting_on"] == [2, 3]


def test_the_table_gets_the_same_bytes_at_the_same_times_whatever_was_dealt_or_ordered(gather, dealer):
    night = gather(5).start()

    def received(roles, orders):
        """All that the shared screen and the Boss get through a heist in which no card turns up."""
        with undone(night.watch):
            dealer.deals.append(Deal(dict(zip((2, 3, 4, 0), roles, strict=True))))
            night.do(0, "POST", "skips/", {"seat": 0})
            seen = [night.answer(1, 1, 2, 3)]
            for seat, word in zip((2, 3, 4, 0), orders.split(), strict=True):
                order(night, seat, word)
                seen += [night.view(), night.view(1)]
            while seen[-1]["turn"] == 2:
                if (prompt := seen[-1]["prompt"]) and not night.table.wake_at:
                    night.answer(1, prompt["options"][-1])
                else:
                    night.wait_until(night.table.wake_at)
                seen += [night.events(), night.view(), night.view(1)]
            return seen

    one = received(("wheelman", "muscle", "thief", "undercover_cop"), "play play play play")
    other = received(("undercover_cop", "body_double", "narc", "wheelman"), "sit_out sit_out sit_out sit_out")
    assert one == other
