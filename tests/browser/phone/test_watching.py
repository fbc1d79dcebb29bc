from playwright.sync_api import expect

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
    host.tap("#watchers [data-key=watcher-2]")
    host.choose("remove", "confirm")
    expect(kit.page.locator("#door-news")).to_contain_text("You are no longer watching")
