"""What has the stage between scenes."""

from playwright.sync_api import expect

from tests.browser.screen.staging import NAMES, REMARK, later, midgame, tables
from tests.support.party import Party

# For each state, a selector and the words that it must show.
SHOWS = {
    "first heist": ("#poster", ["The Velvet JobThe opera's box office"]),
    "previous heist": ("#previous-heist li", ["lied about being the Wheelman", *["calls the cops"] * 5]),
    "pitches": (".rivals .balloon", ["Somebody is lying!“Wheelman”", "Somebody is lying!“Muscle”"]),
    "pitches taught": ("#lesson h3", ["You may lie"]),
    "draft": ("#news", [f"The Boss has in mind{NAMES[1]}{NAMES[0]}"]),
    "reminder": ("#news", [f"Previous heist{NAMES[1]} lied"]),
    "remarks": (".remark", [REMARK] * 3),
    "offer": ("#meeting.offer .terms", ["I take you on my next heist", "I take you on this heist"]),
    "offer taught": ("#meeting h3, #lesson h3", ["You may lie", "An offer"]),
    "handshake": ("#meeting h3", ["It's a deal!"]),
    "offer after a handshake": ("#meeting h3, #news", ["An offer", "They shake on it."]),
    "payment": ("#meeting .note", ["$2"]),
    "orders": ("#lesson h3", ["A card has two sides"]),
    "pursuit": ("#getaway .sum, #getaway .label, .ticket", ["I pay $2", "−1 = 4", "Road's clear"]),
    "standoff": ("#standoff h2, #timer", ["Standoff!", "8"]),
    "demand": ("#demands .terms", ["I lie low", "I cut you in for $2"]),
    "threat": ("#demands .terms", ["“Take me next time, or I call the cops.”"]),
    "demands": ("#demands .ticket", ["It's a deal!", "Offer", "Offer"]),
    "double cross": ("#loot .label", ["5 loot cards"]),
    "loot": (".pitch .stamp, #loot .loot-card", ["$5", "$4", "$3", "$2", "$0", "Lie"]),
    "paused": ("#paused", ["Paused"]),
}


def test_every_state_fits_a_television_that_crops_and_draws_each_player_once(screen, server):
    view = Party(server.http, NAMES).start().view()
    page = screen.stage(server, midgame(view), view["now"]).page
    expect(page.locator(".seat.leading")).to_contain_text("In the lead$21")
    expect(page.locator('.seat[data-seat="2"] .purse > :not(.cash)')).to_have_text(["3", "2 lies, 1 broken"])
    for name, state in tables(view).items():
        screen.show(state, view["now"])
        selector, words = SHOWS[name]
        expect(page.locator(selector), name).to_contain_text(words)
        expect(page.locator("#join .code:visible")).to_have_text(view["code"])
        expect(page.locator(".qr")).to_have_count(int(name == "paused"))
        expect(page.locator(".seat .mugshot")).to_have_count(len(NAMES))
        screen.assert_fits()
        screen.assert_accessible()


def test_the_screen_flashes_once_at_the_time_that_the_server_names(screen, server):
    view = Party(server.http, 3).view()
    page = screen.stage(server, view | {"screen_flash": later(view, 2)}, view["now"]).page
    expect(page.locator("#lobby")).to_be_visible()
    for milliseconds, flashes in [(1_900, 0), (200, 1), (1_000, 0)]:
        page.clock.run_for(milliseconds)
        expect(page.locator("#flash")).to_have_count(flashes)
