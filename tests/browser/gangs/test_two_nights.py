from uuid import uuid4

from playwright.sync_api import expect

from tests.accounts.people import PASSWORD, sign_up
from tests.gangs.mob import Mob
from tests.support.party import Party, call, ok
from tests.support.phone import assert_usable


def test_a_gang_is_made_in_a_tap_meets_again_and_is_handed_on(server, new_page, new_phone):
    party, name = Party(server.http, 3, target=5, window_seconds=None), f"Mob {uuid4().hex[:8]}"
    party.start().play_until()
    ana = new_phone().sit(party, 0)
    ana.tap("#make-gang")
    ana.tap("#rename-gang")
    ana.page.locator("#new-name").fill(name)
    ana.choose("save-name")
    expect(ana.page.locator("#gang")).to_contain_text(name)

    # The laptop's own browser knows the gang without being told.
    laptop = new_page(viewport={"width": 1280, "height": 720})
    laptop.goto(f"{server.url}/#{server.laptop_token}")
    expect(laptop).to_have_url(f"{server.url}/")
    laptop.get_by_role("button", name=f"Play again with {name}").click()
    laptop.wait_for_url(f"**/table/{party.code}/")  # The gang is still at its table.
    laptop.go_back()
    laptop.locator(".gang", has_text=name).get_by_role("link", name="Standings").click()
    laptop.get_by_role("button", name="Open another table").click()
    expect(laptop.locator("#gang li")).to_have_count(3)
    code = laptop.url.split("/")[-2]
    ben = new_phone().open(code)
    ben.tap(".regulars [data-key=Ben]")
    expect(ben.page.locator("#me .player")).to_have_attribute("data-mark", "1")
    expect(ben.page.locator("#gang")).to_contain_text("once you have finished a game")
    cy = new_phone().open(code)
    expect(cy.page.locator(".regulars")).to_be_visible()
    cy.tap("#just-watch")
    cy.choose("Cy")
    expect(cy.page.locator("#queue")).to_contain_text("You are watching.")
    ana.page.goto(server.page_url)
    ana.page.get_by_role("button", name=f"Play again with {name}").click()
    ana.page.wait_for_url(f"**/play/{code}/")
    ana.tap(".regulars .likely")
    ana.tap("#gang-page")
    expect(ana.page.get_by_role("link", name="To the table")).to_be_visible()
    assert_usable(ana.page)

    ana.page.get_by_role("link", name="Settings").click()
    ana.page.get_by_text("Hand the gang on").click()
    assert_usable(ana.page)
    ben.page.goto(ana.page.locator("details .link").inner_text())
    ben.page.get_by_role("button", name="Take over").click()
    ben.page.locator("summary", has_text="Cy").click()
    ben.page.get_by_role("button", name="Remove").click()
    ben.page.locator("dialog .danger").click()
    expect(ben.page.locator(".roster summary")).to_have_count(2)
    ana.page.reload()
    expect(ana.page.get_by_text("Somebody else runs this gang")).to_be_visible()


def test_a_friend_who_signs_in_on_a_guests_phone_is_asked_first_and_it_can_be_undone(server, new_phone):
    party, username = Party(server.http, 3), f"Friend {uuid4().hex[:8]}"
    sign_up(server.http, username)
    phone = new_phone().sit(party, 1)
    page = phone.page
    page.goto(f"{server.page_url}/account/sign-in/?next=/play/{party.code}/")
    expect(page.get_by_label(f"I am Ben at table {party.code}")).not_to_be_checked()
    assert_usable(page)
    page.get_by_label("Username").fill(username)
    page.get_by_label("Password").fill(PASSWORD)
    page.get_by_role("button", name="Sign in").click()
    expect(page.locator("#is-that-you")).to_contain_text("Are you Ben at this table?")
    assert not party.do(1, "GET", "account/")["linked"]
    phone.tap("[data-key=keep]")
    expect(page.locator("#is-that-you")).to_be_hidden()
    assert party.do(1, "GET", "account/")["linked"]
    phone.menu("unlink", "confirm")
    assert not party.do(1, "GET", "account/")["linked"]


def test_the_door_asks_about_a_known_name_and_a_request_outlives_its_tab(server, new_phone):
    party = Party(server.http, 4)
    party.do(3, "DELETE", "players/3/")
    phone = new_phone()
    phone.page.goto(server.page_url)
    phone.page.locator("#code").fill(f"{server.page_url}/play/{party.code}/")
    phone.page.keyboard.press("Enter")
    phone.give_name("dee")
    phone.choose("not-me")
    phone.give_name("Cy")
    phone.tap("[data-key=thats-my-seat]")
    phone.tap("#my-seat")
    phone.choose("seat-1")
    expect(phone.page.locator("#request-status")).to_contain_text("Ben")
    assert [request["seat"] for request in party.view()["seat_requests"]] == [1]
    phone.page.goto(f"{server.page_url}/healthz")
    party.do(1, "PUT", "players/1/request/approval/")
    expect(phone.open(party.code).page.locator("#me")).to_have_text("Ben")

    phone.tap("#open-menu")
    phone.choose("rename")
    phone.page.locator("#new-name").fill("Benny")
    phone.choose("save-name")
    expect(phone.page.locator("#me")).to_have_text("Benny")
    expect(phone.open(Party(server.http, 0).code).page.locator("#name")).to_have_value("Benny")


def test_changing_a_name_to_a_regulars_is_asked_about_first(server, new_phone):
    party = Mob(server.http, Party(server.http, ["Ana", "Işık"])).next_night("Dee")
    phone = new_phone().sit(party, 0)
    phone.tap("#open-menu")
    phone.choose("rename")
    phone.page.locator("#new-name").fill("IŞIK")
    phone.choose("save-name")
    phone.choose("other")
    assert party.view()["players"][0]["name"] == "Dee"
    phone.choose("save-name")
    phone.choose("same")
    expect(phone.page.locator("#me")).to_have_text("IŞIK")


def test_the_owner_changes_the_rules_and_moves_a_night_and_then_hands_the_gang_on(server, new_phone):
    party = Party(server.http, 3, target=5, window_seconds=None)
    party.start().play_until()
    party.join("Dan")
    ana = new_phone().sit(party, 0)
    page = ana.page
    ana.tap("#make-gang")
    ana.tap("#gang-page")
    page.get_by_role("link", name="Settings").click()
    page.get_by_label("The sum that wins").fill("12")
    page.keyboard.press("Enter")
    expect(page.locator("#rules ul")).to_contain_text("$12")
    page.get_by_label("The games count for").select_option(label="Ben")
    page.get_by_label("They were really played by").select_option(label="Dan")
    page.get_by_role("button", name="Move the games").click()
    page.locator("dialog .danger").click()
    expect(page.locator(".roster summary", has_text="Dan")).to_contain_text("1 game")
    assert_usable(page)

    (gang,) = page.evaluate("Object.values(JSON.parse(localStorage['heist.gangs']))")
    page.get_by_role("button", name="Play again").click()
    page.wait_for_url(f"**/play/{party.code}/")
    expect(page.locator("#gang-rules")).to_contain_text("once a game under them is finished")
    expect(page.locator("#rename-gang")).to_be_visible()
    assert ok(call(server.http, "GET", f"gangs/{gang['key']}/"))["time_zone"]
    ok(call(server.http, "POST", f"gangs/{gang['key']}/owner-token/", token=gang["token"]))
    expect(page.locator("#rename-gang")).to_be_hidden()
