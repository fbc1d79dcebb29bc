from uuid import uuid4

from playwright.sync_api import expect

from tests.accounts.people import PASSWORD, Person
from tests.gangs.mob import Mob
from tests.support.party import Party
from tests.support.phone import assert_usable


def sign_in(server, page, person, next_page):
    page.goto(f"{server.page_url}/account/sign-in/?next={next_page}")
    page.get_by_label("Username").fill(person.username)
    page.get_by_label("Password").fill(PASSWORD)
    page.get_by_role("button", name="Sign in").click()


def test_a_new_phone_finds_its_accounts_gang_and_table_approves_a_link_and_is_signed_out(server, new_phone):
    ana, ben = (Person(server.http, f"{name} {uuid4().hex[:8]}") for name in ("Ana", "Ben"))
    table = Party(server.http, 0)
    ana.sit(table), table.join("Ben")
    mob, bens, anas = Mob(server.http, table), new_phone().page, new_phone().page
    sign_in(server, bens, ben, f"/gangs/{mob.key}/account/")
    bens.get_by_label("Ben").check()
    bens.get_by_role("button", name="That is me").click()
    expect(bens.get_by_text("Waiting for approval")).to_be_visible()

    sign_in(server, anas, ana, "/")
    expect(anas.locator("#visits")).to_contain_text(table.code)
    anas.get_by_role("link", name="Standings").click()
    anas.get_by_role("link", name="Settings").click()
    expect(anas.locator("#keeping")).to_contain_text("runs this gang, from any browser")
    assert_usable(anas)
    anas.get_by_role("button", name="Approve").click()
    expect(anas.locator("#link-requests")).to_have_count(0)
    bens.reload()
    expect(bens.get_by_text("Your account is linked")).to_be_visible()

    anas.goto(f"{server.page_url}/play/{table.code}/")
    anas.get_by_role("button", name="Take your seat back").click()
    expect(anas.locator("#me")).to_be_visible()
    ana.call("PUT", "password/", {"password": PASSWORD, "new_password": f"{PASSWORD} again"})
    expect(anas.locator("#sign-in")).to_be_visible()
    expect(anas.get_by_text("Your seat is waiting")).to_have_count(0)


def test_a_regulars_seat_that_is_renamed_asks_whether_it_is_still_them(server, new_phone):
    mob = Mob(server.http)
    phone = new_phone().sit(mob.next_night("Ben"), 0)
    phone.tap("#open-menu")
    phone.choose("rename")
    phone.page.locator("#new-name").fill("Eve")
    phone.choose("save-name")
    expect(phone.page.get_by_text("The games in this seat count for Ben.")).to_be_visible()
    phone.choose("other")
    expect(phone.page.locator("#me")).to_contain_text("Eve")
    assert [name for name, _games, _wins in mob.standings()] == ["Ana", "Ben", "Cy", "Eve"]
