"""Several people on one phone."""

import re
from uuid import uuid4

from playwright.sync_api import expect

from tests.accounts.people import PASSWORD
from tests.support.party import Party, call, ok
from tests.support.waiting import eventually


def take(phone, name):
    """The phone names this person, shows nobody's seat meanwhile, and then shows theirs."""
    expect(phone.page.locator(".next-holder")).to_have_text(name)
    expect(phone.page.locator("#card, #hand, #me")).to_have_count(0)
    phone.press("take-phone")
    expect(phone.page.locator("#me")).to_contain_text(name)


def test_a_whole_table_plays_round_one_phone_and_then_its_owner_moves(server, new_phone):
    party = Party(server.http, ["Ana"], target=100)
    phone = new_phone().sit(party, 0)
    page, names = phone.page, ["Ana", "Ben", "Cy"]
    for name in names[1:]:
        phone.add_guest(name)
    party.tokens |= {guest["seat"]: guest["token"] for guest in phone.visit["guests"]}
    phone.tap("#start")
    boss = eventually(lambda: party.view()["status"] == "playing" and party.view())["boss"]
    crew = [seat for seat in party.tokens if seat != boss]

    for seat in crew:
        take(phone, names[seat])
        with phone.peeking() as hand:
            role = party.view(seat)["me"]["role"]
            expect(hand.locator("img")).to_have_attribute("src", re.compile(f"/{role}.svg"))
        phone.press("hand-over")
    take(phone, names[boss])
    phone.lock_team(*crew)
    for seat in crew:
        take(phone, names[seat])
        phone.asked("orders").press("sit_out")
    expect(page.locator(".next-holder")).to_have_text(names[boss])
    page.reload()
    phone.tap("#open-menu")
    expect(page.locator("#sheet [data-key=language]")).to_be_visible()
    phone.tap("#sheet-close")
    take(phone, names[boss])
    phone.asked("roll")

    phone.menu("hand-over")
    asked = ok(call(server.http, "POST", f"tables/{party.code}/players/0/request/"))
    take(phone, "Ana")
    phone.tap("[data-key=approve-0]")
    expect(page.locator("#hand-over")).to_be_visible()
    assert (phone.visit["seat"], [guest["seat"] for guest in phone.visit["guests"]]) == (1, [2])

    party.tokens[0] = asked["token"]
    party.do(0, "DELETE", "players/2/")
    take(phone, "Ben")
    expect(page.locator("[data-key=hand-over]")).to_have_count(0)


def after_a_game_with_cy_on_anas_phone(server, new_phone):
    party = Party(server.http, ["Ana", "Ben"], target=5, window_seconds=None)
    phone = new_phone().sit(party, 0)
    phone.add_guest("Cy")
    party.tokens[2] = phone.visit["guests"][0]["token"]
    party.start().play_until()
    return party, phone


def sign_up(page, name):
    page.get_by_label("Username").fill(f"{name} {uuid4().hex[:8]}")
    page.get_by_label("Password").fill(PASSWORD)
    page.get_by_role("button", name="Sign up").click()
    page.wait_for_url("**/recovery-code/**")


def test_a_guest_keeps_their_own_results_and_not_the_owners(server, new_phone):
    party, phone = after_a_game_with_cy_on_anas_phone(server, new_phone)
    page = phone.page
    expect(page.locator("#finished")).to_be_visible()
    phone.menu("hand-over", "seat-2")
    page.get_by_role("link", name="Sign up").click()
    expect(page.get_by_label("I am Cy")).to_be_checked()
    sign_up(page, "Cy")
    assert [party.do(seat, "GET", "account/")["linked"] for seat in (0, 2)] == [False, True]

    phone.open(party.code).menu("hand-over", "seat-2")
    phone.menu("unlink", "confirm")
    assert not party.do(2, "GET", "account/")["linked"]

    phone.menu("hand-over", "seat-0")
    page.get_by_role("link", name="Sign up").click()  # while Cy is still signed in
    expect(page.get_by_label("I am Ana")).to_be_checked()
    sign_up(page, "Ana")
    assert [party.do(seat, "GET", "account/")["linked"] for seat in (0, 2)] == [True, False]


def test_a_guest_who_has_left_can_still_keep_their_results(server, new_phone):
    party, phone = after_a_game_with_cy_on_anas_phone(server, new_phone)
    page = phone.page
    party.do(2, "DELETE", "players/2/")
    eventually(lambda: not phone.visit["guests"])
    page.goto(f"{server.page_url}/account/sign-up/")
    page.get_by_label("I am Cy").check()
    sign_up(page, "Cy")
    page.goto(f"{server.page_url}/account/games/")
    expect(page.locator(".game")).to_have_count(1)
    assert not party.do(0, "GET", "account/")["linked"]
