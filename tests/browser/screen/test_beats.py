"""The story, on a page whose clock moves only when the test moves it."""

from playwright.sync_api import expect

from tests.support.party import Party
from tests.support.sampling import seconds, showings, start_sampling
from tests.support.waiting import eventually


def test_each_sentence_shows_for_as_long_as_the_server_says_and_the_countdown_starts_after(screen, start_server):
    server = start_server(HEIST_PACE="1")
    party = Party(server.http, 4, window_seconds=30, target=100).start()
    eventually(lambda: party.view()["deadline"] or (party.step() and None))  # A close pursuit stays open by itself.
    view = party.view()
    to_come = [beat for beat in view["story"] if beat["scene"]]
    page = screen.stage(server, view, to_come[0]["at"]).page
    expect(page.locator("#caption")).to_have_text(to_come[0]["text"])
    start = seconds(to_come[0]["at"])
    clock_ahead = page.evaluate("Date.now() / 1000") - start
    start_sampling(page)

    def run_to(time):
        page.clock.run_for(round((time + clock_ahead) * 1000) - page.evaluate("Date.now()"))

    run_to(seconds(to_come[-1]["at"]) - 0.1)
    expect(page.locator("#timer")).to_have_count(0)
    run_to(seconds(to_come[-1]["until"]) - 0.1)
    expect(page.locator("#caption")).to_have_text(to_come[-1]["text"])
    run_to(seconds(to_come[-1]["until"]) + 2.1)
    expect(page.locator("#timer:visible")).to_have_text("28")

    shown = showings(page, to_come, clock_ahead)
    assert len(shown) == len(to_come) - 1 > 0
    assert [it for it in shown if it.early or not it.long_enough] == []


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
    expect(page.locator("#news")).to_contain_text(f"{payer['name']} pays")
    page.clock.run_for(1_500)
    expect(page.locator("#flights .note")).to_have_count(0)
