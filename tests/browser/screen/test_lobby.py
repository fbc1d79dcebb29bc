from datetime import UTC, datetime
from types import SimpleNamespace

import pytest
from playwright.sync_api import expect

from tests.support.axe import assert_accessible
from tests.support.party import Party


def with_a_stopped_clock(page):
    page.clock.pause_at(datetime.now(UTC))


def test_the_lobby_invites_helps_after_a_minute_and_says_what_to_do_next(open_screen, server):
    party = Party(server.http, 0, target=15)
    page = open_screen(party, prepare=with_a_stopped_clock)
    expect(page.locator(".invitation:visible .code")).to_have_text(party.code)
    expect(page.locator(".qr:visible")).to_have_count(1)
    expect(page.locator("#in-force")).to_contain_text("The first to $15 wins.")
    expect(page.locator("#in-force")).to_contain_text(f"About {party.do(None, 'GET', 'rules/')['turns']} heists.")
    assert page.evaluate("JSON.parse(localStorage['heist.tables'])")[party.code]["screen"] is True

    page.clock.fast_forward(59_000)
    expect(page.locator("#trouble")).to_be_hidden()
    page.clock.fast_forward(1_000)
    expect(page.locator("#trouble")).to_contain_text("firewall")
    expect(page.locator("#trouble")).to_be_visible()
    page.clock.resume()
    assert_accessible(page)

    party.join("Ana")
    expect(page.locator("#next-step")).to_have_text("2 more players needed. Ana can add bots.")
    expect(page.locator("#trouble")).to_be_hidden()
    assert_accessible(page)


def test_the_introduction_plays_by_itself_in_the_editions_words_and_holds_nothing_up(open_screen, server):
    party = Party(server.http, 3, edition="original")
    page = open_screen(party, prepare=with_a_stopped_clock)
    intro, words = page.locator("#intro"), page.locator("#intro-words")
    expect(page.locator("#in-force")).to_contain_text("Original edition")
    page.clock.fast_forward(6_000)
    expect(words).to_contain_text("The first to $20 wins.")
    expect(page.locator(".qr:visible")).to_have_count(1)
    for step in party.do(None, "GET", "rules/")["steps"]:
        page.clock.fast_forward(10_000)  # fires the slide's timer, and not the one that it sets
        expect(words).to_have_text(step)

    page.keyboard.press("x")
    expect(intro).to_be_hidden()
    page.get_by_role("button", name="How to play").click()
    expect(intro).to_be_visible()
    page.clock.resume()
    assert_accessible(page)
    party.start()
    expect(page.locator("#table")).to_be_visible()
    assert intro.get_attribute("hidden") is not None


@pytest.mark.parametrize(
    "settings",
    [
        {},
        {"edition": "original", "boss_change_card": True, "skewed_pursuit": True, "boss_limit": 2},
        {"edition": "original", "loot_draft": True},
    ],
)
def test_every_rule_book_has_the_steps_that_the_introduction_has_pictures_for(server, settings):
    steps = Party(server.http, 0, **settings).do(None, "GET", "rules/")["steps"]
    subjects = ["secret role", "Boss|loot", "Boss|loot", "police", "Cop", "success", "passes left"]
    for step, subject in zip(steps, subjects, strict=True):
        assert any(word in step for word in subject.split("|"))


def test_a_remote_reaches_the_rules_and_the_mute_is_remembered(open_screen, server):
    count_sounds = """
        window.sounds = 0;
        const { start } = OscillatorNode.prototype;
        OscillatorNode.prototype.start = function (when) { sounds++; start.call(this, when); };
    """
    party = Party(server.http, 1)
    page = open_screen(party, prepare=lambda page: page.add_init_script(count_sounds))
    expect(page.locator("#in-force")).to_contain_text("edition")
    for key in ["ArrowRight", "ArrowRight", "Enter"]:
        page.keyboard.press(key)
    expect(page.get_by_role("dialog")).to_contain_text("Call the cops")
    expect(page.locator("#guide-roles > li")).to_have_count(9)
    assert_accessible(page)
    page.keyboard.press("Enter")
    expect(page.get_by_role("dialog")).to_be_hidden()

    expect(page.locator("#sound-hint")).to_be_hidden()
    party.join("Ben")
    expect(page.locator(".arrival")).to_have_count(2)
    heard = page.evaluate("sounds")
    assert heard > 0
    page.keyboard.press("m")
    party.do(0, "POST", "bots/", {})
    expect(page.locator(".arrival")).to_have_count(3)
    assert page.evaluate("sounds") == heard
    page.reload()
    expect(page.get_by_role("button", name="Mute")).to_have_attribute("aria-pressed", "true")


def test_an_unknown_code_is_explained(open_screen):
    page = open_screen(SimpleNamespace(code="AAAA"))
    expect(page.get_by_role("alert")).to_contain_text("No table has the code AAAA")
    expect(page.locator(".qr:visible")).to_have_count(0)
    assert_accessible(page)
