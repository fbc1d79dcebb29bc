from playwright.sync_api import expect

from games.tables.services.watching import MOST_WATCHERS
from tests.support.party import Party
from tests.support.phone import assert_usable


def test_a_sloppy_code_leads_to_a_seat_that_reloads_and_tabs_keep(server, new_phone):
    party = Party(server.http, ["Sam"])
    phone = new_phone()
    page = phone.page
    page.goto(server.page_url)
    page.locator("#code").fill("aaaa")
    page.keyboard.press("Enter")
    expect(page.locator("#code-error")).to_have_text("No table has that code.")
    phone.audit()
    page.locator("#code").fill(f" {party.code[:2]} {party.code[2:]} ".lower())
    page.keyboard.press("Enter")
    page.wait_for_url(f"**/play/{party.code}/")
    other_tab = page.context.new_page()
    other_tab.goto(page.url)

    phone.give_name("sam ")
    expect(page.locator("#name-error")).to_contain_text("Somebody here has that name")
    phone.give_name("Zoë")
    expect(other_tab.locator("#me")).to_have_text("Zoë")
    other_tab.close()
    page.reload()
    expect(page.locator("#me")).to_have_text("Zoë")

    page.goto(server.page_url)
    expect(page.locator("#visits a")).to_contain_text("Sam, Zoë")
    expect(page.locator("#visits a")).to_have_attribute("href", f"/play/{party.code}/")
    assert_usable(page)


def test_the_door_says_why_it_stays_shut(server, new_phone):
    party = Party(server.http, 10)
    for number in range(MOST_WATCHERS):
        party.do(None, "POST", "watchers/", {"name": f"Guest {number}"})
    phone = new_phone().open(party.code)
    expect(phone.page.locator("#door-news")).to_contain_text(f"The table is full, and {MOST_WATCHERS} people")
    phone.give_name("Late")
    expect(phone.page.locator("#name-error")).to_contain_text("no room for another watcher")
    party.do(0, "PUT", "lock/")
    expect(phone.page.locator("#door-news")).to_contain_text("locked")
    expect(phone.page.locator("#join, #just-watch")).to_have_count(0)
    phone.audit()
    expect(phone.open("AAAA").page.locator("#nowhere")).to_be_visible()
    phone.audit()

    phone.page.add_init_script("Object.defineProperty(window, 'localStorage', { get() { throw Error('Blocked') } })")
    expect(phone.open(party.code).page.get_by_text("This browser blocks cookies")).to_be_visible()
    phone.audit()
    phone.page.close()
    phone.errors = [error for error in phone.errors if error != "Blocked"]


def test_a_seat_moves_to_a_new_device_unless_the_old_one_refuses(server, new_phone):
    party = Party(server.http, 3).start()
    host, old, new = new_phone().sit(party, 0), new_phone().sit(party, 1), new_phone().open(party.code)

    def ask():
        new.tap("#my-seat")
        new.choose("seat-1")

    ask()
    host.tap("[data-key=approve-1]")
    expect(new.page.locator("#request-status")).to_contain_text("Approved")
    new.audit()
    old.tap("[data-key=refuse-1]")
    expect(new.page.locator("#request-status")).to_contain_text("refused")

    ask()
    old.tap("[data-key=approve-1]")
    expect(new.page.locator("#me")).to_have_text("Ben")
    expect(old.page.locator("#door-news")).to_have_text("Your seat is no longer on this device.")


def test_the_first_load_is_under_150_kb(server, new_phone):
    party = Party(server.http, 9).start()
    page = new_phone().join(party.code, "Jo").page
    expect(page.locator("#prompt")).to_contain_text("You get a card next turn")
    page.wait_for_load_state("networkidle")
    sizes = page.evaluate("performance.getEntries().map(entry => entry.transferSize || 0)")
    assert 20_000 < sum(sizes) < 150_000
