import re
from urllib.parse import unquote

import segno
from playwright.sync_api import expect

from tests.support.party import Party


def says(picture, text):
    """Whether this QR code is one that another library makes for the text, with any of the eight masks."""
    dark = {(int(x) - 4, int(y) - 4) for x, y in re.findall(r"M(\d+),(\d+)", unquote(picture.get_attribute("src")))}
    codes = (segno.make_qr(text.encode(), error="M", boost_error=False, mask=mask) for mask in range(8))
    return any(dark == {(x, y) for y, row in enumerate(it.matrix) for x, on in enumerate(row) if on} for it in codes)


def test_the_help_says_who_got_through_and_shows_a_code_for_the_wifi(screen, start_server):
    server = start_server()
    party = Party(server.http, 0)
    page = screen.open(server, party.code).page
    page.get_by_role("button", name="Can't get in?").click()
    expect(page.get_by_text("No other device has reached Heist")).to_be_visible()

    page.get_by_label("Name of the Wi-Fi").press_sequentially("Mrs Norris")  # Its letters are also shortcuts.
    page.get_by_label("Password").fill("long" * 40)
    party.join("Ana")
    page.get_by_role("button", name="Show the code").click()
    expect(page.get_by_text("too long to be a Wi-Fi password")).to_be_visible()
    expect(page.locator("#guide")).to_be_hidden()
    screen.assert_fits()
    screen.assert_accessible()

    sent = []
    page.on("request", lambda request: sent.append(request.method))
    page.get_by_label("Password").fill(' open,sé;same:"\\ 42 thieves!')
    page.keyboard.press("Enter")
    picture = page.get_by_alt_text("QR code for the Wi-Fi Mrs Norris")
    # These 62 bytes fill the code exactly. The two libraries pad a shorter text differently.
    assert says(picture, r"WIFI:T:WPA;S:Mrs Norris;P: open\,sé\;same\:\"\\ 42 thieves!;;")
    assert set(sent) <= {"GET"}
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
