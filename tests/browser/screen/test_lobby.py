from playwright.sync_api import expect

from tests.support.party import Party
from tests.support.waiting import eventually

# A server that listens on loopback, but takes itself to be on two networks. These addresses are only ever shown.
TWO_NETWORKS = """
import ifaddr
from heist_service.plumbing.web import addresses

networks = {"tun0": "10.8.0.2", "wlan0": "192.168.1.20"}
ifaddr.get_adapters = lambda: [ifaddr.Adapter(name, name, [ifaddr.IP(ip, 24, name)]) for name, ip in networks.items()]
addresses.listen_on = lambda address: None
"""


def test_the_lobby_invites_helps_after_a_minute_and_says_what_to_do_next(screen, server):
    party = Party(server.http, 0, target=15)
    page = screen.open(server, party.code).page
    expect(page.locator(".invitation:visible .code")).to_have_text(party.code)
    expect(page.locator(".qr:visible")).to_have_count(1)
    expect(page.locator("#in-force")).to_contain_text("The first to $15 wins.")
    expect(page.locator("#in-force")).to_contain_text(f"About {party.do(None, 'GET', 'rules/')['turns']} heists.")
    assert page.evaluate("JSON.parse(localStorage['heist.tables'])")[party.code]["screen"] is True

    page.clock.fast_forward(59_000)
    expect(page.locator("#trouble")).to_be_hidden()
    page.clock.fast_forward(1_000)
    expect(page.locator("#trouble")).to_contain_text("firewall")
    expect(page.locator("#trouble")).to_be_visible()
    screen.assert_accessible()

    party.join("Ana")
    expect(page.locator("#next-step")).to_have_text("2 more players needed. Ana can add bots.")
    expect(page.locator("#trouble")).to_be_hidden()
    for _ in range(9):
        bot = party.do(0, "POST", "bots/", {})["players"][-1]
    expect(page.locator(".arrival").last).to_contain_text(bot["intro"])
    screen.assert_fits()
    screen.assert_accessible()


def test_a_remote_reaches_the_rules_and_the_mute_is_remembered(screen, server):
    party = Party(server.http, 1)
    page = screen.open(server, party.code).page
    expect(page.locator("#in-force")).to_contain_text("edition")
    for key in ["ArrowRight", "ArrowRight", "ArrowRight", "Enter"]:
        page.keyboard.press(key)
    expect(page.get_by_role("dialog")).to_contain_text("Call the cops")
    expect(page.locator("#guide-roles > li")).to_have_count(9)
    screen.assert_fits()
    screen.assert_accessible()
    page.keyboard.press("Enter")
    expect(page.get_by_role("dialog")).to_be_hidden()

    expect(page.locator("#sound-hint")).to_be_hidden()
    party.join("Ben")
    expect(page.locator(".arrival")).to_have_count(2)
    heard = screen.tones
    assert heard > 0
    page.keyboard.press("m")
    party.do(0, "POST", "bots/", {})
    expect(page.locator(".arrival")).to_have_count(3)
    assert screen.tones == heard
    page.reload()
    expect(page.get_by_role("button", name="Mute")).to_have_attribute("aria-pressed", "true")


def test_the_host_can_switch_address_and_the_choice_outlasts_a_reload(screen, start_server, tmp_path):
    (tmp_path / "sitecustomize.py").write_text(TWO_NETWORKS)
    server = start_server(PYTHONPATH=str(tmp_path))
    party, page = Party(server.http, 0), screen.page
    addresses = [f"192.168.1.20:{server.port}", f"10.8.0.2:{server.port}"]

    def assert_invites_to(address):
        expect(page.locator(".address:visible")).to_have_text([address])
        expect(page.locator(".qr:visible")).to_have_attribute("alt", f"QR code for http://{address}/play/{party.code}/")

    screen.open(server, party.code)
    assert_invites_to(addresses[0])
    switch = page.get_by_role("button", name="Try another address")
    switch.click()
    assert_invites_to(addresses[1])
    screen.assert_fits()
    screen.assert_accessible()
    page.reload()
    assert_invites_to(addresses[1])
    switch.click()
    assert_invites_to(addresses[0])


def test_the_screen_announces_itself_for_each_game(screen, server):
    party = Party(server.http, 3)
    screen.open(server, party.code)
    eventually(lambda: party.view()["has_screen"])
    party.start()
    eventually(lambda: party.view()["has_screen"])


def test_an_unknown_code_is_explained(screen, server):
    page = screen.open(server, "AAAA").page
    expect(page.get_by_role("alert")).to_contain_text("No table has the code AAAA")
    expect(page.locator(".qr:visible")).to_have_count(0)
    screen.assert_accessible()
