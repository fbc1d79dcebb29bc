"""A newcomer, somebody who uses a screen reader, and somebody with an iPhone."""

import re

from playwright.sync_api import expect

from tests.support.party import NAMES, Party, call, ok
from tests.support.waiting import eventually

# What a screen reader says by itself: whatever is added to a live region that no open dialog hides.
LISTEN = """window.heard = [];
new MutationObserver(changes => {
    for (const { target, addedNodes, type } of changes) {
        const element = type === "characterData" ? target.parentElement : target;
        const dialog = document.querySelector("dialog[open]");
        if (!element?.closest?.("[role=log], [role=status], [role=alert], [aria-live]")) continue;
        if (dialog && !dialog.contains(element)) continue;
        heard.push(...(type === "characterData" ? [target] : [...addedNodes]).map(it => it.textContent));
    }
}).observe(document, { subtree: true, childList: true, characterData: true })"""
VISIBLE_TEXT = """root => {
    const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT), texts = [];
    while (walker.nextNode()) {
        const { parentElement: it, data } = walker.currentNode;
        if (it.checkVisibility() && !it.closest(".visually-hidden, #read-card")) texts.push(data);
    }
    return texts.join(" ");
}"""
AN_IPHONE = """delete Navigator.prototype.vibrate;
window.knocks = [];
OscillatorNode.prototype.start = function () { knocks.push(this.frequency.value); };
OscillatorNode.prototype.stop = () => {};"""


def seats_of(party):
    boss = party.view()["boss"]
    return boss, *(seat for seat in party.tokens if seat != boss)


def words(locator):
    """Names and figures take no reading."""
    return [it for it in re.findall(r"[A-Za-z’']+", locator.evaluate(VISIBLE_TEXT)) if it not in NAMES]


def test_a_first_night_teaches_the_con_in_few_words_and_can_teach_it_again(server, new_phone):
    presets = ok(call(server.http, "GET", "menu/"))["presets"]
    party = Party(server.http, 5, **next(it for it in presets if it["name"] == "first_night")["settings"]).start()
    boss, *crew = seats_of(party)
    phone = new_phone().sit(party, crew[-1]).asked("pitch")
    tip = phone.page.locator("#prompt .tip")
    expect(tip).to_contain_text("You may lie")
    expect(phone.page.locator(".pitch").first).to_be_visible()
    at_rest = words(phone.page.locator("body"))
    with phone.peeking() as hand:
        expect(hand.locator(".ability")).to_have_count(1)
    roles = [it for it in party.do(0, "GET", "rules/")["roles"] if it["count"] and it["on_team"]]
    wordiest_peek = max(len(f"{it['title']} On the team {it['on_team']['text']}".split()) for it in roles)
    assert len(at_rest) <= 60, at_rest
    assert wordiest_peek <= 25

    phone.press("muscle")
    expect(tip).to_contain_text("You may bribe, and you may threaten")
    party.answer(boss, boss, crew[0])
    expect(tip).to_contain_text("two sides")

    party.play_until(lambda view: view["turn"] > 1 and view["question"]["kind"] == "team" and view["boss"] != crew[-1])
    expect(phone.asked("pitch").page.locator("#prompt .tip")).to_have_count(0)
    phone.menu("tips", "restart-tips")
    expect(tip).to_contain_text("You may lie")


def test_a_screen_reader_hears_each_thing_once_and_in_order_and_the_card_only_on_request(server, new_phone):
    party = Party(server.http, 4, window_seconds=None).start()
    boss, me, *others = seats_of(party)
    phone = new_phone()
    page = phone.page
    page.add_init_script(LISTEN)
    phone.sit(party, me).asked("pitch")
    eventually(lambda: party.view()["question"]["text"] in page.evaluate("heard"))
    page.evaluate("heard.length = 0")
    before = party.view()["story"][-1]["n"]

    def press(selector):
        page.locator(selector).press("Enter")

    press("#card")
    press("#prompt [data-key=wheelman]")
    phone.asked("price")
    for seat in others:
        party.do(seat, "POST", "claims/", {"role": "muscle"})
    press(f"#players [data-seat='{boss}']")
    press("#sheet [data-key=hire_next-hire]")
    phone.sheet_closes()
    party.do(boss, "PUT", f"bargains/{party.view()['bargains'][0]['id']}/acceptance/")
    party.answer(boss, boss, me, others[0])
    press("#prompt [data-key=sit_out]")
    story = [beat["text"] for beat in party.view()["story"] if beat["n"] > before and beat["text"]]
    ordered = "Order given. You can put your phone down."
    eventually(lambda: ordered in page.evaluate("heard"))
    assert len(story) >= 6
    assert page.evaluate("heard") == [*story, "Your move. Peek, then give your order", ordered]

    page.evaluate("heard.length = 0")
    page.get_by_role("button", name="Headphones on? Read my card aloud").press("Enter")
    (card,) = eventually(lambda: page.evaluate("heard"))
    assert party.view(me)["me"]["advice"] in card


def test_a_phone_that_cannot_buzz_knocks_and_glows(server, new_phone):
    party = Party(server.http, 3, window_seconds=None).start()
    boss, member, outsider = seats_of(party)
    phone = new_phone()
    phone.page.add_init_script(AN_IPHONE)
    phone.sit(party, outsider).press("muscle")
    phone.asked("price").page.evaluate("""new MutationObserver(() => {
        window.glowed ||= Boolean(document.querySelector("#glow"));
    }).observe(document.body, { childList: true })""")
    party.answer(boss, boss, member)
    phone.asked("orders")
    assert phone.page.evaluate("[knocks.length, window.glowed]") == [2, True]
