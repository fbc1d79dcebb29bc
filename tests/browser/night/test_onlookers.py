"""What somebody sees who walks in, or glances over."""

from playwright.sync_api import expect

from tests.browser.night.watching import shows_newcomer
from tests.support.party import Party
from tests.support.phone import Phone

NOTE_BUZZES = "window.buzzes = []; navigator.vibrate = (pattern) => buzzes.push(pattern)"


def test_a_latecomer_finds_the_code_on_the_screen_and_is_dealt_in_next_turn(server, screen, phone):
    party = Party(server.http, 3, window_seconds=None, target=100).start()
    screen.goto(f"{server.page_url}/table/{party.code}/")
    expect(screen.locator("#table")).to_be_visible()
    phone.join(screen.locator("#join .code").inner_text(), "Dee")
    party.play_until(lambda view: view["turn"] == 2)
    shows_newcomer(party, "Eli", phone.page)  # so the phone has this turn's card too
    with phone.peeking() as hand:
        expect(hand.locator(".role-card")).to_be_attached()  # A wordy card gives up its picture on a small phone.


def test_phones_with_different_cards_look_and_buzz_alike(server, new_page):
    party = Party(server.http, 4, window_seconds=None).start()
    boss = party.view()["boss"]
    holders = {party.view(seat)["me"]["role"]: seat for seat in party.tokens if seat != boss}
    outsiders = list(holders.values())[:2]
    (member,) = party.tokens.keys() - {boss, *outsiders}
    phones = [Phone(new_page, server).sit(party, seat) for seat in outsiders]
    for phone in phones:
        phone.page.evaluate(f"() => {{ {NOTE_BUZZES} }}")
        phone.tap("#my-cash")  # Browsers allow no buzz before the first tap.
    party.answer(boss, boss, member)

    def at_rest(phone):
        page = phone.asked("orders").page
        expect(page.locator(".settling")).to_have_count(0)
        return page.locator("#prompt").inner_html(), page.locator("#dock").inner_html(), page.evaluate("buzzes")

    first, second = map(at_rest, phones)
    assert first == second
    assert len(first[-1]) == 1
