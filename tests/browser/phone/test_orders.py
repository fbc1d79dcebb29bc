"""One decision a turn, by taps."""

from playwright.sync_api import expect

from tests.support.party import Party
from tests.support.waiting import eventually


def peek_leaves_the_question_in_view(phone):
    with phone.peeking() as hand:
        expect(hand.locator("h2")).to_be_attached()
        assert hand.evaluate("hand => hand.scrollHeight <= hand.clientHeight")
        assert phone.covered == []
        phone.audit()


def test_one_tap_plays_a_whole_turn(server, new_phone):
    party = Party(server.http, 4, window_seconds=None).start()
    boss = party.view()["boss"]
    member, *others = (seat for seat in party.tokens if seat != boss)
    phone = new_phone().sit(party, member)
    party.answer(boss, boss, member, others[0])
    peek_leaves_the_question_in_view(phone.asked("orders"))
    phone.press("sit_out")
    expect(phone.page.locator("#prompt")).to_contain_text("You can put your phone down")

    def others_play():
        for seat in boss, *others:
            view = party.view(seat)
            if view["turn"] == 1 and (prompt := view["prompt"]):
                party.answer(seat, "pass" if prompt["window"] else prompt["options"][-1])
        return view["turn"] == 2

    eventually(others_play)
    assert phone.taps == 1


def test_an_order_shows_only_in_the_peek_and_can_be_changed(server, new_phone):
    party = Party(server.http, 4, window_seconds=None).start()
    boss = party.view()["boss"]
    member, outsider, _ = (seat for seat in party.tokens if seat != boss)
    phone = new_phone().sit(party, outsider)
    page, at_rest = phone.page, []
    party.answer(boss, boss, member)
    labels = {it["order"]: it["label"] for it in party.view(outsider)["me"]["orders"]}
    for order in "play", "sit_out":
        phone.press(order)
        phone.asked("waiting")
        me = party.view(outsider)["me"]
        assert me["order"] == order
        with phone.peeking() as hand:
            expect(hand.locator(".order-given")).to_contain_text(labels[order])
            expect(hand).to_contain_text(me["if_played"])
        expect(hand).to_be_empty()
        phone.press("change-order")
        phone.asked("change-order")
        at_rest.append([page.locator(part).inner_html() for part in ("#prompt", "#dock", "#players")])
    assert at_rest[0] == at_rest[1]
    phone.press("keep-order")
    phone.asked("waiting")
    assert party.view(outsider)["me"]["order"] == "sit_out"

    phone.press("change-order", "ask")  # the order has answered this window already
    expect(phone.asked("waiting").page.locator("#prompt")).to_contain_text("Too late for this moment.")


def test_a_peek_leaves_a_countdown_in_view_and_a_held_window_asks_whoever_gave_an_order(server, new_phone):
    party = None
    while not party or party.view()["standoff"]:  # A low roll is a standoff, which offers no orders.
        party = Party(server.http, 5, window_seconds=30).start()
        boss = party.view()["boss"]
        member, outsider, other, slow = (seat for seat in party.tokens if seat != boss)
        phone = new_phone().sit(party, outsider)
        party.answer(boss, boss, member, other)
        phone.ask_each_time().page.reload()
        phone.asked("window").press("pass")
        phone.asked("waiting")  # The Boss cannot roll until this answer is in.
        for seat in member, other, slow:
            party.answer(seat, "pass")
        party.answer(boss, "roll")
    expect(phone.page.get_by_role("timer")).to_be_visible()
    peek_leaves_the_question_in_view(phone.asked("window"))

    phone.press("change-order", "sit_out")
    phone.asked("waiting").press("hold")
    phone.asked("window")
    assert outsider in party.view()["waiting_on"]


def test_an_order_for_a_heist_that_is_over_closes_the_panel_and_spoils_nothing(server, new_phone):
    party = Party(server.http, 4, window_seconds=None).start()
    boss = party.view()["boss"]
    member, outsider, _ = (seat for seat in party.tokens if seat != boss)
    phone = new_phone().sit(party, outsider)
    party.answer(boss, boss, member)
    with phone.page.expect_request_finished(lambda it: it.url.endswith("/order/")):  # Its reply closes the panel.
        phone.press("play")
    phone.press("change-order")
    phone.page.route("**/order/", lambda it: it.continue_(post_data=it.request.post_data_json | {"turn": 2}))
    phone.press("sit_out")
    expect(phone.asked("waiting").page.locator("#prompt")).to_contain_text("Too late for this moment.")


def test_orders_are_offered_until_the_story_says_caught(paced, new_phone):
    phone, caught = new_phone(on=paced), None
    page, change = phone.page, phone.page.locator("[data-key=change-order]")
    page.clock.install()
    while not caught:
        party = Party(paced.http, 3, pace="instant", failing_roll=4, roles=[]).start()
        boss = party.view()["boss"]
        party.answer(boss, *party.tokens)
        phone.sit(party, (boss + 1) % 3)
        expect(change).to_be_visible()
        party.do(0, "PATCH", "", {"settings": {"pace": "normal"}})
        view = party.answer(boss, "roll")
        caught = next((beat for beat in view["story"] if beat["scene"] and beat["scene"]["outcome"] == "caught"), None)
    expect(page.locator("#story.building")).to_be_attached()
    expect(change).to_be_visible()

    phone.skip_to(caught, view)
    expect(change).to_have_count(0)
