"""A phone on a bad network. Nobody taps anything to mend it."""

from playwright.sync_api import expect

from tests.browser.night.watching import as_time_passes, connection_is, shows_newcomer
from tests.support.party import Party, call, ok
from tests.support.waiting import eventually


def test_a_network_that_is_cut_and_restored(server, relay, phone):
    party = Party(server.http, 3, window_seconds=None).start()
    boss = party.view()["boss"]
    page = phone.sit(party, (boss + 1) % 3).page
    connection_is(page, "live")
    relay.cut()
    expect(page.locator("#connection")).to_have_text("Reconnecting…")
    party.answer(boss, boss, (boss + 2) % 3)
    relay.restore()
    phone.asked("orders")
    connection_is(page, "live")
    expect(page.locator("#connection")).to_have_text("")


def test_a_socket_that_dies_without_closing_behind_a_proxy_that_allows_no_other(server, relay, phone):
    party = Party(server.http, 3)
    page = phone.sit(party, 0).page
    connection_is(page, "live")
    relay.blocks_sockets = True
    relay.silence(only_sockets=True)
    sign = page.locator("#connection")
    as_time_passes(page, lambda: "Slow connection" in sign.inner_text())
    shows_newcomer(party, "Dee", page)

    relay.restore()
    as_time_passes(page, lambda: page.locator("body").get_attribute("data-connection") == "live")
    shows_newcomer(party, "Eli", page)
    expect(sign).to_have_text("")


def test_a_phone_that_never_gets_a_socket_joins_and_plays(server, relay, phone):
    relay.blocks_sockets = True
    party = Party(server.http, 2, window_seconds=None)
    phone.join(party.code, "Cy")
    while party.start().view()["boss"] != 2:
        party.do(0, "POST", "call-off/")
    asked = party.view()["question"]["id"]
    eventually(lambda: (phone.prompt or {}).get("prompt") == asked)
    phone.lock_team(0)
    assert set(eventually(lambda: party.view()["team"])) == {0, 2}
    expect(phone.page.locator("#connection")).to_have_text("Slow connection")


def test_a_payment_and_an_answer_whose_replies_are_lost_count_once(server, relay, phone):
    party = Party(server.http, 3, target=100, window_seconds=None).start()
    view = party.play_until(lambda view: view["boss"] == 0 and not view["team"] and view["players"][0]["cash"] >= 2)
    page = phone.sit(party, 0).page

    def log():
        events, route = [], f"games/{view['game']}/events/"
        while more := ok(call(server.http, "GET", f"{route}?after={len(events)}"))["events"]:
            events += more
        return [event["kind"] for event in events]

    locked = log().count("team_locked")
    relay.lose_reply("payments/")
    phone.pay(1, 1)
    assert relay.posts("payments/") > 1
    assert party.view()["players"][0]["cash"] == view["players"][0]["cash"] - 1

    relay.lose_reply("answers/")
    with page.expect_event("requestfinished", lambda it: "answers" in it.url and relay.posts("answers/") > 1) as again:
        phone.lock_team(1)
    assert again.value.response().ok
    assert log().count("team_locked") == locked + 1
    expect(page.locator("#error")).to_be_empty()


def test_two_tabs_on_one_seat_both_play_and_one_outlives_the_other(server, phone):
    party = Party(server.http, 3, window_seconds=None).start()
    boss = party.view()["boss"]
    first = phone.sit(party, boss).page
    second = first.context.new_page()
    second.goto(first.url)
    phone.press(f"seat-{(boss + 1) % 3}")
    shows_newcomer(party, "Dee", first, second)
    first.close()

    phone.page = second
    shows_newcomer(party, "Eli", second)
    phone.talk("best-0")
    expect(second.locator("[data-key=best-0]")).to_have_attribute("aria-pressed", "true")
