"""In the pseudo-locale, a Latin letter on a page is text that escaped translation."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.party import Party, any_answer, call, ok
from tests.support.phone import Phone
from tests.support.pseudo_locale import in_greek_letters
from tests.support.relay import Relay

NAMES = ["Аня", "Боря", "Вера", "Гоша"]
PASSWORD = "correct horse battery"

# Notes all text that is ever in the page, however briefly, and whether it is seen, hidden or only spoken.
NOTE_TEXT = """{
  window.noted = new Set();
  const SPOKEN = ["alt", "title", "placeholder", "aria-label", "aria-description", "aria-valuetext"];
  const note = (node) => {
    if (node.matches?.("script, noscript, [translate=no]")) return;
    if (node.nodeType === Node.TEXT_NODE && !node.parentElement?.closest("script, noscript, [translate=no]")) {
      noted.add(node.data);
    }
    for (const name of SPOKEN) noted.add(node.getAttribute?.(name) || "");
    (node.content?.childNodes || node.childNodes).forEach(note);
  };
  new MutationObserver((changes) => {
    for (const it of changes) (it.type === "childList" ? it.addedNodes : [it.target]).forEach(note);
  }).observe(document, { subtree: true, childList: true, characterData: true, attributeFilter: SPOKEN });
}"""
ADDRESS = re.compile(r"(https?://)?(heist\.test|[\d.]+):\d+\S*")


def latin(texts, *codes):
    return sorted(it for it in texts if re.search("[A-Za-z]", re.sub("|".join([ADDRESS.pattern, *codes]), "", it)))


def assert_translated(page, *codes):
    texts = page.evaluate("[...noted]")
    assert latin(texts, *codes) == []
    assert page.locator("html").get_attribute("lang") == "el"
    assert re.search("[α-ω]", "".join(texts))


@pytest.fixture
def new_page(new_page):
    def in_greek(**options):
        page = new_page(locale="el", **options)
        page.add_init_script(NOTE_TEXT)
        return page

    return in_greek


@pytest.fixture
def phone(new_page, greek_server):
    return Phone(new_page, greek_server)


def open_sheets(phone, *paths):
    """Each path is a button of the page, and then the keys that lead on from its sheet."""
    for opener, *keys in paths:
        for selector in (opener, *(f"#sheet [data-key={key}]" for key in keys)):
            phone.page.locator(selector).dispatch_event("click")
            expect(phone.page.locator("#sheet-body > * > *").first).to_be_visible()
        phone.page.locator("#sheet-close").dispatch_event("click")
        phone.sheet_closes()


def test_the_start_page_the_door_and_the_lobby(greek_server, phone):
    party, page = Party(greek_server.http, 0), phone.page
    phone.open(party.code).give_name(" ")
    expect(page.locator("#name-error")).not_to_be_empty()
    phone.give_name(NAMES[0])
    phone.tap("#fill")
    expect(page.locator("#lobby-players li")).to_have_count(6)
    open_sheets(phone, ["#invite"], ["#add-bot"], ["#seating"], ["#open-rules"])
    open_sheets(phone, ["#choose-game", "details", "edition-original"])
    assert_translated(page, party.code)

    page.goto(greek_server.page_url)
    expect(page.locator("#visits a")).to_be_visible()
    page.locator("#code").press("Enter")
    expect(page.locator("#code-error")).not_to_be_empty()
    assert_translated(page, party.code)
    for path in ("nowhere/", "play/AAAA/", "table/AAAA/"):
        page.goto(f"{greek_server.page_url}/{path}")
        assert_translated(page, "AAAA")


def test_a_game_from_the_introduction_to_the_replay(greek_server, phone, new_page):
    party = Party(greek_server.http, NAMES, target=100, window_seconds=None)
    screen, page = new_page(viewport={"width": 1280, "height": 720}, reduced_motion="reduce"), phone.page
    screen.clock.install()
    screen.route("**/screen/", lambda it: it.fulfill(status=204))  # or the phone would wait for the screen's reel
    screen.goto(f"{greek_server.page_url}/table/{party.code}/")
    expect(screen.locator("#in-force li")).not_to_have_count(0)
    screen.locator(".play-intro").dispatch_event("click")
    expect(screen.locator("#intro")).to_be_visible()
    while screen.locator("#intro").is_visible():
        screen.clock.fast_forward(15_000)

    while party.start().view()["boss"] != 0:
        party.do(0, "POST", "call-off/")
    party.do(1, "POST", "claims/", {"role": "muscle"})
    phone.sit(party, 0).asked("team").press("seat-1", "seat-2")
    page.locator("#card").press("Enter")
    expect(page.locator("#hand h2")).to_be_visible()
    open_sheets(
        phone, ["#prompt [data-key=terms]"], ["#bargain", "seat-1", "compose"], ["#open-menu", "players", "seat-1"]
    )
    party.do(0, "POST", "last-heist/")
    while (view := party.view(0))["status"] == "playing":
        if view["prompt"]:
            expect(page.locator(f'[data-prompt="{view["prompt"]["id"]}"]')).to_be_visible()
        party.step()

    expect(page.locator("#reel")).to_be_visible()
    page.locator("#reel").dispatch_event("click")
    expect(page.locator("#sheet-body p").first).to_be_visible()  # a confession, or that one heist left none
    assert_translated(page, party.code)
    expect(screen.locator("#finale h2")).not_to_be_empty()
    assert_translated(screen, party.code)
    assert page.goto(f"{greek_server.page_url}/games/{view['game']}/replay/").ok
    assert_translated(page, party.code)


def test_the_reel(greek_server, new_page):
    party = Party(greek_server.http, NAMES, target=8, window_seconds=None).start()
    party.do(1, "POST", "claims/", {"role": "muscle"})
    reel = ok(call(party.http, "GET", f"games/{party.play_until()['game']}/reel/"))
    screen = new_page(viewport={"width": 1280, "height": 720}, reduced_motion="reduce")
    screen.clock.install()
    # The screen is cut off once it has the reel, or the server would put its clock right.
    with Relay(greek_server) as relay, screen.expect_request_finished(lambda it: it.url.endswith("/reel/")):
        screen.goto(f"{relay.page_url}/table/{party.code}/")
        expect(screen.locator("#finale h2")).not_to_be_empty()
        screen.clock.fast_forward(2000)
        screen.clock.fast_forward(2000)
    for _ in range(int(reel["cues"][-1]["at"] / 2) + 2):
        screen.clock.fast_forward(2000)
    expect(screen.locator(".reel-standings li")).to_have_count(4)
    assert_translated(screen, party.code)


def test_the_account_pages(greek_server, phone):
    page, party = phone.page, Party(greek_server.http, NAMES[:2], target=5, window_seconds=None)

    def visit(*paths):
        for path in paths:
            assert page.goto(f"{greek_server.page_url}/account/{path}").ok
            assert_translated(page, party.code)

    def submit(password):
        page.locator("[name=username]").fill(NAMES[2])
        page.locator("[type=password]").fill(password)
        with page.expect_navigation():
            page.keyboard.press("Enter")
        assert_translated(page, party.code)

    seat = party.join(NAMES[2])
    party.start().play_until()
    visit("recover/", "sign-in/")
    submit(PASSWORD)
    phone.sit(party, seat)
    visit(f"sign-up/?keep={party.code}")
    submit("12345678")
    submit(PASSWORD)
    visit("", "games/")
    expect(page.locator("a[href$='/replay/']")).to_have_count(1)
    visit("grudges/", "password/", "recovery-code/new/", "delete/", "settings/")
    page.locator("[name=share]").click()
    page.locator("a[href^='/profiles/']").click()
    page.wait_for_url("**/profiles/*/")
    assert_translated(page)


def test_the_apis_refusals(greek_server):
    party = Party(greek_server.http, NAMES[:3], window_seconds=None)
    too_soon = party.call(0, "PUT", "pause/")
    view = party.view(party.start().view()["boss"])
    boss, answer = view["boss"], any_answer(view, party.rng)
    refusals = [
        too_soon,
        call(party.http, "GET", "nowhere/"),
        call(party.http, "GET", "tables/AAAA/"),
        call(party.http, "GET", f"tables/{party.code}/", token="wrong"),
        call(party.http, "POST", "tables/", {"settings": {"target": -1, "window_seconds": "?"}}),
        party.call(None, "POST", "games/"),
        party.call(None, "PUT", "players/"),
        party.call(None, "POST", "players/", {}),
        party.call(None, "POST", "players/", {"name": NAMES[0]}),
        party.call(1, "PUT", "lock/"),
        party.call(0, "POST", "games/"),
        party.call(0, "POST", "payments/", {"to": 1, "amount": 99}),
        party.call(boss, "POST", "answers/", answer | {"choice": []}),
        party.call(boss, "POST", "answers/", answer | {"prompt": "0"}),
    ]
    assert [reply.request.url for reply in refusals if not reply.is_client_error] == []
    texts = []
    for body in (reply.json() for reply in refusals):
        fields = body.get("fields") or {}
        for text in (body["detail"], *(it for reasons in fields.values() for it in reasons)):
            texts.append(re.sub("|".join([*fields, "PUT"]), "", text))
    assert latin(texts) == []
    assert in_greek_letters("No table has that code.") in texts
