from playwright.sync_api import expect

from tests.support.party import Party
from tests.support.waiting import eventually


def test_a_first_night_leads_on_to_more_roles_and_every_phone_is_told(server, new_phone):
    party = Party(server.http, 3)
    host, ben = new_phone().sit(party, 0), new_phone().sit(party, 1)
    host.tap("#offer")
    expect(ben.page.locator("#lobby-rules")).to_contain_text(
        "Roles: Undercover Cop, Muscle, Wheelman, Narc, Pickpocket"
    )
    party.start().do(0, "POST", "last-heist/")
    party.play_until()
    expect(host.page.locator("#offer")).to_contain_text("New cards: Safecracker.")
    host.tap("#offer")
    expect(ben.page.locator("#changed-rules")).to_contain_text("New cards: Safecracker.")
    ben.audit()


def test_the_shared_screen_names_the_new_cards_before_a_rematch(server, new_page):
    party = Party(server.http, 3, roles=["muscle"])
    party.start().do(0, "POST", "call-off/")
    party.do(0, "PATCH", "", {"settings": {"roles": ["muscle", "narc"]}})
    page = new_page()
    page.goto(f"{server.page_url}/table/{party.code}/")
    expect(page.locator("#in-force")).to_contain_text("New cards: Narc.")


def test_what_the_host_typed_or_chose_is_never_lost(server, new_phone):
    party = Party(server.http, 3)
    host = new_phone().sit(party, 0)
    page, deck = host.page, host.page.locator("[name=loot_deck]")
    host.tap("#details")
    host.choose("roles-narc", "roles-muscle", "edition-original", "edition-revised")
    expect(page.locator("[data-key=roles-narc]")).to_have_attribute("aria-pressed", "false")

    deck.fill("1 2 3 4 5 6 7 8 9")
    host.tap("#sheet-close")
    expect(page.locator("[data-setting=loot_deck] .error")).to_have_text("That is 9 cards, and you need 10.")
    expect(page.locator("[data-setting=loot_deck] .error")).to_be_in_viewport()
    expect(deck).to_have_value("1 2 3 4 5 6 7 8 9")
    deck.fill("1 2 3 4 5 6 7 8 9 10.")
    host.tap("#sheet-close")
    host.sheet_closes()
    own = party.view()["settings"]
    assert (own["loot_deck"], len(own["roles"])) == (list(range(1, 11)), 5)

    host.tap("#choose-game")
    host.choose("preset-quick", "preset-original", "undo-rules")
    eventually(lambda: party.view()["settings"] == own)

    host.choose("preset-quick")
    expect(page.locator("#undo-rules")).to_be_in_viewport()
    eventually(lambda: party.view()["settings"]["target"] == 15)
    later = party.do(0, "PATCH", "", {"settings": {"window_seconds": 9}})["settings"]
    expect(page.locator("[data-key=preset-quick]")).to_have_attribute("aria-pressed", "false")
    host.choose("preset-original", "undo-rules")
    expect(page.locator("#undo-rules")).to_have_text("Your other rules")
    assert party.view()["settings"] == later
    host.choose("undo-rules")
    eventually(lambda: party.view()["settings"] == own)


def test_a_tap_that_is_refused_as_the_sheet_closes_keeps_it_open_once(server, new_phone):
    party = Party(server.http, 3)
    host, held = new_phone().sit(party, 0), []
    host.tap("#details")
    host.page.route(
        f"**/tables/{party.code}/", lambda it: held.append(it) if it.request.method == "PATCH" else it.fallback()
    )
    host.page.locator("[data-key=roles-narc]").tap()
    host.page.locator("#sheet-close").tap()
    eventually(lambda: host.page.evaluate("true") and held)[0].fulfill(
        status=429, json={"code": "throttled", "detail": "Too fast."}
    )
    expect(host.page.locator("[data-setting=roles] .error")).to_have_text("Too fast.")
    host.tap("#sheet-close")
    host.sheet_closes()


def test_a_link_to_rules_opens_from_the_field_for_a_code(server, new_phone):
    page = new_phone().page
    page.goto(server.page_url)
    page.locator("#code").fill("Try http://elsewhere.test/rules/?target=20")
    page.keyboard.press("Enter")
    expect(page).to_have_url(f"{server.page_url}/rules/?target=20")


def test_rules_travel_by_file_and_by_link(server, new_phone):
    party, other = Party(server.http, 3, bust_pay=9), Party(server.http, 3)
    host = new_phone().sit(party, 0)
    page = host.page
    host.tap("#choose-game")
    host.choose("share-rules")
    page.locator("#rules-name").fill("Friday")
    page.locator("#rules-name").blur()
    expect(page.locator("#rules-link")).to_contain_text("name=Friday")
    link = page.locator("#rules-file").get_attribute("href").replace("file/", "")
    with page.expect_download() as download:
        host.tap("#rules-file")
    assert download.value.suggested_filename == "friday.heist.txt"

    host.sit(other, 0).tap("#choose-game")
    host.choose("load-rules")
    page.locator("#rules-text").fill("bust_pay = lots")
    host.choose("load")
    expect(page.locator("#rules-mistake")).to_have_text("bust_pay: Must be a whole sum from 0 to 20.")
    page.locator("#rules-upload").set_input_files(download.value.path())
    expect(page.locator("#lobby-rules")).to_contain_text("Name: Friday")
    assert other.view()["settings"] == party.view()["settings"]

    page.goto(server.page_url + link)
    host.tap("#on-phone")
    host.give_name("Zed")
    expect(page.locator("#lobby-rules")).to_contain_text("Pay for a bust: $9")
