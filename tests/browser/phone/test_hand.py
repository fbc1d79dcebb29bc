from collections import Counter

from playwright.sync_api import expect

from tests.support.party import Party
from tests.support.phone import assert_usable
from tests.support.waiting import eventually


def test_a_role_is_in_the_page_only_while_peeking(server, new_phone, holder_of):
    party = Party(server.http, 9, window_seconds=None)
    narc = holder_of(party, "narc")
    boss = party.view()["boss"]
    phone = new_phone().sit(party, narc)
    page, requests = phone.page, []
    expect(page.locator("#players")).to_contain_text("Boss")
    page.wait_for_load_state("networkidle")
    page.on("request", lambda request: requests.append(request.url))

    with phone.peeking() as hand:
        expect(hand.locator("h2")).to_have_text("Narc")
        expect(hand.locator(".applies")).to_have_count(0)
        party.answer(boss, *party.tokens)
        expect(hand.locator(".applies")).to_contain_text("On the team")
        expect(hand).to_contain_text("You may")
        assert hand.evaluate("hand => hand.scrollHeight <= hand.clientHeight")
        phone.audit()
        # A thumb that wanders, or stays long enough for the browser's own menu, is still holding.
        phone.touch("touchMove", page.locator("#stage"))
        assert not page.evaluate("card.dispatchEvent(new Event('contextmenu', { cancelable: true }))")
        expect(hand).to_be_visible()
    expect(hand).to_be_empty()
    assert "Narc" not in page.locator("body").inner_html()
    assert [url for url in requests if "/art/" in url] == []

    page.locator("#card").press("Enter")
    expect(hand.locator("h2")).to_have_text("Narc")
    page.keyboard.press("Escape")
    expect(hand).to_be_empty()

    phone.menu("peek-by-tap")
    phone.tap("#card")
    expect(hand.locator("h2")).to_have_text("Narc")
    phone.tap("#card")
    expect(hand).to_be_empty()

    phone.ask_each_time().press("use")
    for seat in party.view()["waiting_on"]:
        if seat != narc:
            party.answer(seat, "pass")
    phone.asked("target").play()
    phone.tap("#card")
    party.play_until(lambda view: view["turn"] == 2)
    expect(hand).to_be_empty()


def test_no_sheet_hides_a_question(server, new_phone):
    party = Party(server.http, 3, window_seconds=None).start()
    boss = party.view()["boss"]
    seat = (boss + 1) % 3
    phone = new_phone().sit(party, seat)
    phone.press("muscle")
    with phone.peeking() as hand:
        expect(hand.locator(".ability")).to_have_count(2)
        expect(hand.locator(".hint")).to_be_attached()
        phone.audit()
    expect(hand).to_be_hidden()

    for opener, keys in ("#open-rules", []), ("#open-menu", ["story"]), ("#open-menu", ["invite"]):
        phone.tap(opener)
        phone.choose(*keys)
        phone.tap("#sheet-close")
    phone.tap("#open-menu")
    party.answer(boss, boss, (boss + 2) % 3)
    phone.tap("#nudge")
    phone.asked("orders")


def test_the_safecracker_cuts_the_loot_with_one_thumb(server, new_phone, holder_of):
    party = Party(server.http, 9, window_seconds=None)
    cracker = holder_of(party, "safecracker")
    boss = party.view()["boss"]
    party.answer(boss, *(party.tokens.keys() - {cracker}))
    for seat in party.view()["waiting_on"]:
        party.answer(seat, "use" if seat == cracker else "pass")
    phone = new_phone().sit(party, cracker).asked("cut")
    page, cards = phone.page, phone.page.locator(".loot-card")
    assert "$" not in page.locator("#prompt").inner_html()

    phone.touch("touchStart", cards.first)
    expect(cards.first).to_contain_text("$")
    assert_usable(page)
    values = [int(text[1:]) for text in cards.all_inner_texts()]
    assert Counter(values) == Counter(party.view(boss)["me"]["loot"])
    phone.touch("touchMove", cards.nth(values.index(max(values))))
    phone.touch("touchEnd")
    expect(cards.nth(values.index(max(values)))).to_have_attribute("aria-pressed", "true")
    assert "$" not in page.locator("#prompt").inner_html()
    phone.press("put-back")
    assert eventually(lambda: party.view(cracker)["me"]["cut"]) == [max(values)]


def test_no_phone_is_ahead_of_the_story(paced, new_phone):
    party = Party(paced.http, 3).start()
    boss = party.view()["boss"]
    page = new_phone(on=paced).sit(party, boss).page
    opening = party.view()["story"][-1]["text"]
    expect(page.locator("#story")).to_have_text(opening)

    party.answer(boss, *party.tokens)
    party.join("Late")  # is listed at once, which shows that the phone has the locked team too
    expect(page.locator("#players")).to_contain_text("Late")
    expect(page.locator("#players .team")).to_have_count(0)
    expect(page.locator("#prompt button")).to_have_count(0)
    expect(page.locator("#story")).to_have_text(opening)
