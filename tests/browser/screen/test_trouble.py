from playwright.sync_api import expect

from tests.support.party import Party


def test_the_help_says_who_got_through_and_shows_a_code_for_the_wifi(screen, start_server):
    server = start_server()
    party = Party(server.http, 0)
    page = screen.open(server, party.code).page
    page.get_by_role("button", name="Can't get in?").click()
    expect(page.get_by_text("No other device has reached Heist")).to_be_visible()

    page.get_by_label("Name of the Wi-Fi").press_sequentially("Mrs Norris")  # Its letters are also shortcuts.
    page.get_by_label("Password").fill("short")
    party.join("Ana")
    page.get_by_role("button", name="Show the code").click()
    expect(page.get_by_text("8 to 64 characters")).to_be_visible()
    expect(page.locator("#guide")).to_be_hidden()
    screen.assert_fits()
    screen.assert_accessible()

    page.get_by_label("Password").fill("open sesame")
    page.keyboard.press("Enter")
    expect(page.get_by_alt_text("QR code for the Wi-Fi Mrs Norris")).to_be_visible()
    server.http.get(f"/play/{party.code}/", headers={"Host": "heist.test"})
    page.clock.fast_forward(3_000)
    expect(page.get_by_text("Another device has reached Heist")).to_be_visible()
    screen.assert_fits()

    page.reload()
    page.get_by_role("button", name="Can't get in?").click()
    page.get_by_role("button", name="Forget this Wi-Fi").click()
    assert page.evaluate("localStorage['heist.wifi']") is None
    page.get_by_role("button", name="Close the help").click()
    expect(page.locator(".arrival")).to_have_count(1)
