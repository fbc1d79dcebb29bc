from playwright.sync_api import expect

from tests.support.party import Party
from tests.support.waiting import eventually


def test_a_first_night_leads_on_to_more_roles_and_every_phone_is_told(server, new_phone):
    party = Party(server.http, 3)
    host, ben = new_phone().sit(party, 0), new_phone().sit(party, 1)
    host.tap("#offer")
    expect(ben.page.locator("#lobby-rules")).to_contain_text("Roles: Undercover Cop, Muscle, Wheelman, Safecracker")
    party.start().do(0, "POST", "call-off/")
    expect(host.page.locator("#offer")).to_contain_text("New cards: Pickpocket, Body Double.")
    host.tap("#offer")
    expect(ben.page.locator("#changed-rules")).to_contain_text("New cards: Body Double, Pickpocket.")
    ben.audit()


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
