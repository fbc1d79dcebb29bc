from uuid import uuid4

from playwright.sync_api import expect

from tests.accounts.people import PASSWORD, sign_up
from tests.support.party import Party
from tests.support.phone import Phone, assert_usable


def submit(page, username, button):
    page.get_by_label("Username").fill(username)
    page.get_by_label("Password").fill(PASSWORD)
    page.get_by_role("button", name=button).click()


def test_a_guest_plays_signs_up_and_finds_the_game_in_their_history(server, new_page):
    party, username = Party(server.http, ["Ben", "Cy"], target=5, window_seconds=None), f"Zoë {uuid4().hex[:8]}"
    phone = Phone(new_page, server).sit(party, party.join("Zoë"))  # as if she had joined long ago, and paused
    page = phone.page
    party.start().do(0, "POST", "last-heist/", {})
    game = party.play_until()["game"]
    expect(page.locator("#finished")).to_be_visible()

    page.get_by_role("link", name="Sign up").click()
    expect(page.get_by_label("Username")).to_be_visible()
    assert_usable(page)
    submit(page, username, "Sign up")
    expect(page.locator(".secret")).to_be_visible()
    assert_usable(page)
    page.get_by_role("button", name="I have saved it").click()
    page.get_by_role("link", name="See your stats").click()
    expect(page.get_by_role("heading", name=username)).to_be_visible()
    expect(page.locator(".rings")).to_contain_text("of 1 game")
    assert_usable(page)
    for tab, words in (("Grudges", "1 game together"), ("Settings", "Your profile is private"), ("Games", "Zoë")):
        page.get_by_role("link", name=tab, exact=True).click()
        expect(page.locator("main")).to_contain_text(words)
        assert_usable(page)
    page.get_by_role("link", name="Replay").click()
    expect(page).to_have_url(f"{server.page_url}/games/{game}/replay/")
    expect(page.locator(".replay-steps")).to_be_visible()
    assert_usable(page)
    page.get_by_role("link", name="The result").click()
    expect(page.locator("#verdict")).to_be_visible()
    assert_usable(page)

    # Her battery dies, and one tap on a borrowed phone gets the seat back.
    borrowed = Phone(new_page, server)
    borrowed.page.goto(f"{server.page_url}/account/sign-in/?next=/play/{party.code}/")
    borrowed.code = party.code
    submit(borrowed.page, username.upper(), "Sign in")
    borrowed.tap("#join .primary")
    expect(borrowed.page.locator("#finished")).to_be_visible()
    assert borrowed.visit["seat"] == 2
    assert phone.errors == borrowed.errors == []


def test_every_other_page_of_an_account_is_usable(server, new_page):
    page, username = Phone(new_page, server).page, f"Sam {uuid4().hex[:8]}"
    sign_up(server.http, username)

    def visit(path):
        assert page.goto(f"{server.page_url}/account/{path}").ok
        assert_usable(page)

    visit("recover/")
    page.goto(f"{server.page_url}/account/sign-in/")
    submit(page, f"not {username}", "Sign in")
    expect(page.locator(".errorlist")).to_be_visible()
    assert_usable(page)
    submit(page, username, "Sign in")
    expect(page.get_by_text("A clean record")).to_be_visible()
    assert_usable(page)
    for path in "games/", "grudges/", "password/", "recovery-code/new/", "delete/":
        visit(path)
    page.goto(f"{server.page_url}/account/settings/")
    page.get_by_role("button", name="Make a link").click()
    expect(page.locator(".link a")).to_be_visible()
    assert_usable(page)
    page.locator(".link a").click()
    page.wait_for_url("**/profiles/*/")
    assert_usable(page)


def test_a_double_tap_sends_a_form_once(server, new_page):
    page = new_page()
    page.goto(f"{server.page_url}/account/sign-up/")
    sent = """() => [0, 1].map(() =>
        document.querySelector("form").dispatchEvent(new Event("submit", {bubbles: true, cancelable: true})))"""
    assert page.evaluate(sent) == [True, False]
