from uuid import uuid4

from playwright.sync_api import expect

from tests.accounts.people import PASSWORD, sign_up
from tests.support.party import Party


def test_the_eleventh_person_watches_gets_a_seat_and_makes_way(server, new_phone, new_page):
    party = Party(server.http, 10).start()
    screen, kit = new_page(), new_phone().open(party.code)
    screen.goto(f"{server.page_url}/table/{party.code}/")
    expect(kit.page.locator("#door-news")).to_contain_text("The table is full")
    expect(kit.page.locator("#door")).not_to_contain_text("deal", ignore_case=True)
    kit.give_name("Kit")
    expect(screen.locator("#watchers")).to_contain_text("Waiting for a seat: Kit")
    kit.page.reload()
    expect(kit.page.locator("#queue")).to_contain_text("The next free seat is yours")
    expect(kit.page.locator("#players .tile")).to_have_count(10)
    expect(kit.page.locator("#card, #hand")).to_have_count(0)
    kit.audit()

    party.do(5, "DELETE", "players/5/")
    expect(kit.page.locator("#prompt")).to_contain_text("You get a card next turn")

    party.do(None, "POST", "watchers/", {"name": "Lou"})
    party.do(0, "POST", "call-off/")
    host = new_phone().sit(party, 0)
    host.tap("#watchers [data-key=watcher-1]")
    host.choose("swap", "seat-10", "confirm")
    expect(kit.page.locator("#queue")).to_contain_text("The next free seat is yours")
    expect(kit.page.locator("#keep")).to_contain_text("Keep tonight’s results")
    other_phone = new_phone().open(party.code)
    other_phone.give_name("kit")
    expect(other_phone.page.locator("#join")).to_contain_text("Ask for your place back")
    host.tap("#watchers [data-key=watcher-2]")
    host.choose("remove", "confirm")
    expect(kit.page.locator("#door-news")).to_contain_text("You are no longer watching")


def test_an_account_that_watches_on_a_second_device_keeps_its_place_in_the_queue(server, new_phone):
    party, username = Party(server.http, 10), f"Kit {uuid4().hex[:8]}"
    sign_up(server.http, username)
    first, second = new_phone(), new_phone()
    for phone in first, second:
        phone.page.goto(f"{server.page_url}/account/sign-in/")
        phone.page.get_by_label("Username").fill(username)
        phone.page.get_by_label("Password").fill(PASSWORD)
        phone.page.get_by_role("button", name="Sign in").click()
        phone.page.wait_for_url("**/account/")
    first.open(party.code).give_name("Kit")
    expect(first.page.locator("#queue")).to_be_visible()
    party.do(None, "POST", "watchers/", {"name": "Lou"})
    expect(second.open(party.code).page.locator("#join")).to_contain_text("Watch here too")
    second.tap("#join .primary")
    expect(second.page.locator("#queue")).to_contain_text("The next free seat is yours")
