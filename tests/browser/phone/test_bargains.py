"""Offers, handshakes and standoffs, by taps."""

import pytest
from playwright.sync_api import expect

from tests.support.party import Party
from tests.support.waiting import eventually

HIRE_NEXT, LIE_LOW = {"kind": "hire_next"}, {"kind": "lie_low"}


def cut(amount):
    return {"kind": "takings", "amount": amount}


def offer(party, by, to, give, get):
    return party.do(by, "POST", "bargains/", {"to": to, "give": give, "get": get})["bargains"][-1]


def bargains(party, state):
    return [it for it in party.view()["bargains"] if it["state"] == state]


@pytest.fixture
def table(server):
    """A party whose Boss is choosing a team, and its seats from the Boss on."""
    party = Party(server.http, 4, window_seconds=None).start()
    boss = party.view()["boss"]
    return party, [boss, *(seat for seat in party.tokens if seat != boss)]


def test_a_boss_shakes_on_a_place_is_warned_and_breaks_their_word(table, new_phone):
    party, (boss, hopeful, other, _) = table
    bosses, hopefuls = new_phone().sit(party, boss), new_phone().sit(party, hopeful)
    hopefuls.tap(f"#players [data-seat='{boss}']")
    hopefuls.choose("hire_next-hire")
    bosses.talk("accept")
    assert (hopefuls.taps, bosses.taps) == (2, 1)
    expect(hopefuls.page.locator("#bargains")).to_contain_text("Handshake")

    bosses.press(f"seat-{other}")
    expect(bosses.page.locator("#prompt .warning")).to_contain_text(party.view()["players"][hopeful]["name"])
    bosses.press("lock")
    bosses.choose("confirm")
    expect(hopefuls.page.locator("#bargains")).to_contain_text("Broken!")
    expect(hopefuls.page.locator(f"#players [data-seat='{boss}'] .tally.bad")).to_have_text("1")
    hopefuls.audit()

    next_boss = party.play_until(lambda view: view["turn"] == 2)["boss"]
    chip = hopefuls.sit(party, next_boss).page.locator(f"#prompt [data-key=seat-{boss}]")
    expect(chip.locator(".tally.bad")).to_have_text("1")


def test_an_offer_outlasts_a_counter_that_is_dropped_and_a_late_tap_shakes_on_nothing(table, new_phone):
    party, (boss, member, *_) = table
    first = offer(party, member, boss, LIE_LOW, cut(2))
    phone = new_phone().sit(party, boss)
    phone.talk("counter")
    phone.tap("#sheet-close")
    assert [it["id"] for it in bargains(party, "open")] == [first["id"]]

    def change_it_first(route):
        offer(party, member, boss, LIE_LOW, cut(5))
        route.continue_()

    phone.page.route("**/acceptance/", change_it_first)
    phone.talk("accept")
    expect(phone.page.locator("#error")).not_to_be_empty()
    expect(phone.page.locator("#talk")).to_contain_text("$5")
    assert bargains(party, "agreed") == []

    phone.talk("counter")
    phone.choose("takings-lie_low")
    phone.sheet_closes()
    (counter,) = bargains(party, "open")
    assert (counter["by"], counter["give"]["amount"] < 5) == (boss, True)
    phone.talk("withdraw")
    eventually(lambda: bargains(party, "open") == [])


def test_any_bargain_can_be_put_together_and_a_refused_one_keeps_what_was_chosen(table, new_phone):
    party, (boss, member, _, rival) = table
    phone = new_phone().sit(party, member)
    page = phone.page
    phone.tap("#bargain")
    phone.choose(f"seat-{boss}", "compose")
    page.select_option("[name=give-kind]", "takings")
    page.fill("[name=give-amount]", "1000")
    page.select_option("[name=get-kind]", "leave_out")
    page.select_option("[name=get-seat]", str(rival))
    phone.choose("offer")
    expect(page.locator("#sheet-error")).to_contain_text("999")
    page.fill("[name=give-amount]", "12")
    phone.choose("offer")
    phone.sheet_closes()
    (made,) = bargains(party, "open")
    assert (made["to"], made["give"]["amount"], made["get"]["seat"]) == (boss, 12, rival)


def test_offers_cover_no_question_and_an_order_that_would_break_a_promise_says_so(table, new_phone):
    party, (boss, member, *others) = table
    party.answer(boss, boss, member, others[0])
    phone = new_phone().sit(party, member).asked("orders")
    for seat in boss, *others:
        offer(party, seat, member, HIRE_NEXT, LIE_LOW)
    expect(phone.page.locator("[data-key=next-offer]")).to_have_text("2 more")
    assert phone.covered == []
    phone.talk("accept")
    expect(phone.page.locator("#prompt .warning")).to_have_count(1)
    expect(phone.page.locator("[data-key=play] .warning")).to_be_visible()
    phone.press("play")
    eventually(lambda: party.view(member)["me"]["order"] == "play")


def test_a_bluffer_shakes_the_boss_down_in_a_standoff(server, new_phone):
    party = Party(server.http, 3, window_seconds=None, failing_roll=4, target=100).start()
    view = party.play_until(lambda view: view["standoff"] and view["standoff"]["demands"])
    demand = view["standoff"]["demands"][0]
    extortionist, victim = new_phone().sit(party, demand["by"][0]), new_phone().sit(party, demand["to"])
    expect(extortionist.page.locator("#demands")).to_be_visible()
    assert extortionist.covered == []
    extortionist.tap("#bargain")
    extortionist.choose(f"seat-{demand['to']}")
    expect(extortionist.page.locator("#sheet [data-key=demand-0]")).to_have_text(demand["text"])
    extortionist.tap("#sheet-close")
    extortionist.taps = 0
    extortionist.talk("demand-0")
    (made,) = eventually(lambda: bargains(party, "open"))
    expect(victim.page.locator("#talk button")).to_have_text([made["accept"], "Refuse", "Counter"])
    expect(victim.page.locator("#talk")).to_contain_text(demand["text"])
    victim.talk("accept")
    eventually(lambda: bargains(party, "agreed"))
    assert (extortionist.taps, victim.taps) == (1, 1)


def test_a_shared_phone_answers_offers_with_no_hand_over(server, new_phone):
    party = Party(server.http, ["Ana", "Ben"], window_seconds=None)
    phone = new_phone().sit(party, 0)
    party.tokens[2] = phone.add_guest("Cy")
    party.start()
    offer(party, 1, 2, HIRE_NEXT, HIRE_NEXT)
    expect(phone.page.locator("#hand-over #talk")).to_contain_text("Ben to Cy")
    phone.talk("counter")
    phone.choose("compose")
    for side in "give", "get":
        phone.page.select_option(f"[name={side}-kind]", "hire_next")
    phone.choose("offer")
    phone.sheet_closes()
    assert [(it["by"], it["to"]) for it in bargains(party, "open")] == [(2, 1)]

    offer(party, 1, 2, HIRE_NEXT, HIRE_NEXT)
    phone.talk("accept")
    eventually(lambda: bargains(party, "agreed"))
    expect(phone.page.locator("#card, #hand, #me")).to_have_count(0)
