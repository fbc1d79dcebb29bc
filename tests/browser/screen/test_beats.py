"""Views from a real game at its real pace, handed to a page whose clock moves only when the test moves it."""

from datetime import datetime, timedelta

from playwright.sync_api import expect

from tests.support.party import Party


def milliseconds(start, end):
    return (datetime.fromisoformat(end) - datetime.fromisoformat(start)) // timedelta(milliseconds=1)


def test_the_die_lands_before_anything_tells_and_the_countdown_starts_after_it(screen, start_server):
    server = start_server(HEIST_PACE="1")
    party = Party(server.http, 4, window_seconds=30).start()
    before = party.play_until(lambda view: view["question"]["kind"] == "roll")
    party.step()
    after = party.view()
    roll = next(beat for beat in reversed(after["story"]) if beat["event"]["kind"] == "die_rolled")
    page = screen.stage(server, before, before["question"]["at"]).page
    expect(page.locator("#question")).to_have_text(before["question"]["text"])

    screen.show(after, roll["at"])
    expect(page.locator("#act .cube")).to_be_attached()
    length = milliseconds(roll["at"], roll["until"])
    page.clock.run_for(length // 2)
    expect(page.locator("#caption")).to_have_text(before["story"][-1]["text"])
    for telltale in ["#getaway .die", "#act .result", "#act .cube", "#timer"]:
        expect(page.locator(telltale)).to_be_hidden()
    expect(page.locator("#act .stakes")).to_have_text("Needs 2 or more")
    screen.assert_accessible()

    page.clock.run_for(length // 4)
    expect(page.locator("#caption")).to_have_text(roll["text"])
    expect(page.locator("#getaway")).to_contain_text(f"The die shows {roll['event']['value']}")
    expect(page.locator("#act .result")).to_be_visible()
    expect(page.locator("#timer")).to_be_hidden()

    page.clock.run_for(milliseconds(roll["at"], after["question"]["at"]) - length * 3 // 4 + 50)
    expect(page.locator("#act")).to_be_empty()
    expect(page.locator("#question")).to_have_text(after["question"]["text"])
    if after["question"]["countdown"]:
        expect(page.locator("#timer")).to_have_text("30")
        page.clock.run_for(2_000)
        expect(page.locator("#timer")).to_have_text("28")
        screen.assert_accessible()


def test_a_payment_flies_once_and_leaves_nothing_behind(screen, server):
    party = Party(server.http, 3, target=100, window_seconds=None).start()
    view = party.play_until(
        lambda view: view["question"]["kind"] == "team" and any(it["cash"] for it in view["players"])
    )
    payer = next(it for it in view["players"] if it["cash"])
    page = screen.open(server, party.code).page
    expect(page.locator("#question")).to_have_text(view["question"]["text"])
    expect(page.locator("#flights")).to_be_empty()
    party.do(payer["seat"], "POST", "payments/", {"to": (payer["seat"] + 1) % 3, "amount": 1}, Idempotency_Key="once")
    expect(page.locator("#flights .note")).to_have_text(["$1"])
    expect(page.locator("#caption")).to_contain_text(f"{payer['name']} pays")
    page.clock.run_for(1_000)
    expect(page.locator("#flights .note")).to_have_count(0)
