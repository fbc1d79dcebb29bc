"""A dead phone, a dead tablet, and a page that must not say what is not so."""

from playwright.sync_api import expect

from tests.support.party import Party


def add(phone, name):
    phone.tap("#open-menu")
    phone.choose("add-guest")
    phone.page.locator("#new-name").fill(name)
    phone.choose("save-name")


def test_the_laptop_lets_a_lone_player_back_in_and_changes_the_host(server, new_phone, new_page):
    party = Party(server.http, 1)
    party.do(0, "POST", "bots/", {"fill_to": 3})
    phone, laptop = new_phone().open(party.start().code), new_page(viewport={"width": 1280, "height": 720})
    phone.tap("#my-seat")
    phone.choose("seat-0")
    expect(phone.page.locator("#request-status")).to_contain_text("The computer that runs Heist can approve it")
    laptop.goto(f"{server.url}/table/{party.code}/")
    expect(laptop.locator("#notices")).to_contain_text("Ana")
    expect(laptop.locator("#let-in")).to_have_count(0)

    laptop.goto(f"{server.url}/#{server.laptop_token}")
    laptop.locator("#code").fill(party.code)
    laptop.keyboard.press("ArrowDown")
    laptop.keyboard.press("ArrowDown")
    laptop.keyboard.press("Enter")
    laptop.get_by_role("button", name="Let Ana back in").click()
    expect(phone.page.locator("#request-status")).to_contain_text("Approved")

    newcomer = party.join("Ben")
    laptop.get_by_role("button", name="Change the host").click()
    laptop.locator("#hosts").get_by_role("button", name="Ben").click()
    expect(laptop.locator("#hosts")).to_have_count(0)
    assert [it["seat"] for it in party.view()["players"] if it["host"]] == [newcomer]


def test_a_seat_moves_onto_a_friends_phone_which_never_leaves_it_open(server, new_phone):
    party = Party(server.http, 4, window_seconds=None)
    phone = new_phone().sit(party, 1)
    page = phone.page
    add(phone, "cy ")
    phone.choose("move-seat")
    expect(page.locator("#requests")).to_contain_text("A new device asks for Cy’s seat")
    with page.expect_response("**/phone/"):
        party.do(2, "PUT", "players/2/request/approval/")
    assert [it["phone"] for it in party.view()["players"]] == [None, 2, 2, None]

    while party.start().view()["boss"] != 0:
        party.do(0, "POST", "call-off/")
    party.answer(0, 0, 3)
    party.do(1, "PUT", "order/", {"order": "sit_out"})
    party.do(0, "POST", "talk-clock/")
    expect(page.locator("#requests")).to_contain_text("Talk clock")
    phone.press("somebody-else")
    phone.choose("seat-1")
    phone.press("change-order", "sit_out")
    expect(page.locator("#hand-over")).to_be_visible()
    phone.press("take-phone")
    expect(page.locator("#card")).to_be_visible()

    page.context.set_offline(True)
    phone.menu("hand-over")
    phone.press("take-phone")
    expect(page.locator("#error")).to_contain_text("No reply from the server")
    expect(page.locator("#hand-over")).to_be_visible()
    page.context.set_offline(False)

    phone.press("somebody-else")
    phone.choose("seat-2")
    phone.menu("leave", "confirm")
    expect(page.locator(".next-holder")).to_have_text("Ben")
    expect(page.locator("#card")).to_have_count(0)
    phone.press("take-phone")
    expect(page.locator("#me")).to_have_text("Ben")


def test_giving_up_a_seat_asks_first_and_a_watcher_gets_their_place_back(server, new_phone):
    party = Party(server.http, 5, window_seconds=None)
    while party.start().view()["boss"] == 1:
        party.do(0, "POST", "call-off/")
    old, new = new_phone().sit(party, 1), new_phone().open(party.code)
    old.tap("#open-menu")
    old.choose("leave", "watch")
    expect(old.page.locator("#sheet")).to_contain_text("You lose your seat and your $0")
    assert not party.view()["watchers"]
    old.choose("confirm")
    party.do(0, "POST", "last-heist/")
    expect(old.page.locator("#watching")).to_be_visible()
    expect(old.page.locator("#requests")).to_contain_text("Last heist")

    new.give_name("ben")
    new.tap("[data-key=thats-my-seat]")
    old.tap("[data-key=approve-watcher-0]")
    expect(old.page.locator("#requests")).not_to_contain_text("Another device")
    new.tap("[data-key=wants-seat]")
    expect(new.page.locator("#playing")).to_be_visible()
    expect(new.page.locator("#players .player-name", has_text="Ben")).to_have_count(1)
    expect(old.page.locator("#door-news")).to_contain_text("You are no longer watching")


def test_a_newcomer_is_offered_no_say_over_a_host_who_had_gone(server, new_phone):
    party, phone, gone = Party(server.http, 3), new_phone(), {"seats": [0], "watchers": []}
    phone.page.route("**/gone-before/", lambda route: route.fulfill(json=gone))  # in place of a 30-second wait
    page = phone.sit(party, 1).page
    party.do(None, "POST", "players/0/request/")
    expect(page.locator("#requests")).to_contain_text("A new device asks for Ana’s seat")
    expect(page.locator("#requests button")).to_have_count(0)
    phone.tap("#open-menu")
    expect(page.locator("[data-key=leave]")).to_be_visible()
    expect(page.locator("[data-key=take-over]")).to_have_count(0)

    page.unroute("**/gone-before/")
    party.do(None, "POST", "players/2/request/")
    expect(page.locator("[data-key=take-over]")).to_be_visible()
    expect(page.locator("[data-key=approve-0]")).to_have_count(1)
