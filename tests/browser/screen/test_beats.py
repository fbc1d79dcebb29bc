"""The story, on a page whose clock moves only when the test moves it."""

from playwright.sync_api import expect

from tests.support.party import Party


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
    expect(page.locator("#table, #log").filter(has_text=f"{payer['name']} pays")).to_have_count(1)
    page.clock.run_for(1_500)
    expect(page.locator("#flights .note")).to_have_count(0)
