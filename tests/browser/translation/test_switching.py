"""Each page has its own language, in one browser too."""

from playwright.sync_api import expect

from tests.support.party import Party
from tests.support.phone import Phone
from tests.support.pseudo_locale import in_greek_letters as greek

GREEK = "Ελληνικά"


def test_a_phone_and_the_shared_screen_each_switch_and_the_phone_names_the_screens_card(greek_server, new_page):
    party = Party(greek_server.http, 3)
    phone = Phone(new_page, greek_server).open(party.code)
    page = phone.page
    page.locator("#name").fill("Dee")
    page.get_by_role("button", name="Language").click()
    phone.tap("#sheet [data-key=el]")
    expect(page.locator("html")).to_have_attribute("lang", "el")
    expect(page.locator("#name")).to_have_value("Dee")

    screen = page.context.new_page()
    screen.goto(f"{greek_server.page_url}/table/{party.code}/")
    screen.get_by_role("button", name=greek("Language")).click()
    screen.get_by_role("button", name="English").click()
    expect(screen.locator("#in-force")).to_contain_text("The first to $30 wins.")

    seat = (party.start().view()["boss"] + 1) % 3
    rules = party.do(None, "GET", "rules/", Accept_Language="en")
    title = next(it["title"] for it in rules["roles"] if it["role"] == party.view(seat)["me"]["role"])
    expect(screen.locator("#question")).to_contain_text("is choosing a team")
    page.bring_to_front()
    with phone.sit(party, seat).peeking() as hand:
        expect(hand.locator("h2")).to_have_text(greek(title))
        expect(hand.locator(".screen-title")).to_contain_text(title)


def test_the_account_pages_switch_and_the_start_page_follows(greek_server, new_page):
    page = new_page()
    page.goto(f"{greek_server.page_url}/account/sign-in/")
    page.get_by_label("Language").select_option(label=GREEK)
    expect(page).to_have_title(f"{greek('Sign in')} · {greek('Heist')}")
    page.goto(greek_server.page_url)
    expect(page.get_by_label(greek("Language"))).to_have_value("el")
