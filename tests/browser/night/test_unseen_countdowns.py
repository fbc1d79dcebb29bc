"""Silence passes only for somebody whose page showed the countdown."""

from tests.support.party import Party
from tests.support.phone import Phone
from tests.support.sleep import Sleeper
from tests.support.waiting import eventually

# Playwright keeps its pages in view, so this one only says that it is hidden, and goes on running.
HIDE = """Object.defineProperty(document, "hidden", { value: true });
document.dispatchEvent(new Event("visibilitychange"))"""
REPORTED = "performance.getEntriesByType('resource').some(it => it.name.endsWith('/shown/'))"


def test_a_countdown_waits_for_a_hidden_a_frozen_a_closed_and_a_covered_page(server, new_page, browser):
    party = Party(server.http, 8, window_seconds=6).start()
    boss = party.view()["boss"]
    member, watching, hidden, closed, covered, frozen, program = (seat for seat in party.tokens if seat != boss)
    phones = {seat: Phone(new_page, server).sit(party, seat) for seat in (watching, hidden, closed, covered)}
    for phone in phones.values():
        eventually(lambda page=phone.page: page.evaluate(REPORTED))
    party.answer(boss, boss, member, program)
    for seat in party.view()["waiting_on"]:
        party.answer(seat, "pass")
    phones[hidden].page.evaluate(HIDE)
    phones[closed].page.close()
    phones[covered].tap("#open-rules")

    with Sleeper(browser) as sleeper:
        sleeper.sit(server, party, frozen)
        sleeper.wait_for(REPORTED)
        with sleeper.asleep():
            countdown = party.answer(boss, "roll")["question"]
            assert countdown["countdown"]
            view = eventually(lambda: not (view := party.view())["deadline"] and view)
            assert view["question"]["id"] == countdown["id"]
            assert set(view["waiting_on"]) == {hidden, closed, covered, frozen}
        assert sleeper.wait_for("document.querySelector('#prompt > [data-prompt]')?.checkVisibility()")
