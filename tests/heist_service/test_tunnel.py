"""A game at home through an https tunnel, with no setting. Caddy on loopback stands in for the tunnel."""

from playwright.sync_api import expect

from tests.support.caddy import Caddy
from tests.support.party import Party
from tests.support.process import free_port
from tests.support.waiting import eventually


def test_the_code_leads_through_the_tunnel_and_forms_and_sockets_work_there(server, new_page):
    with Caddy(free_port(), server) as tunnel:
        party, screen, phone = Party(server.http, 2), *(new_page(ignore_https_errors=True) for _ in range(2))
        pushed = []
        screen.on("websocket", lambda socket: socket.on("framereceived", lambda frame: pushed.append(frame)))
        screen.goto(f"{tunnel.url}/table/{party.code}/")
        expect(screen.get_by_alt_text(f"QR code for {tunnel.url}/play/{party.code}/")).to_be_visible()

        phone.goto(f"{tunnel.url}/play/{party.code}/")
        phone.locator("#name").fill("Cy")
        expect(phone.locator(".settling")).to_have_count(0)  # A new page ignores taps for a moment.
        phone.keyboard.press("Enter")
        expect(screen.locator(".arrival")).to_have_count(3)
        eventually(lambda: screen.title() and any('"Cy"' in frame for frame in pushed))  # Events come in during a call.

        phone.goto(f"{tunnel.url}/account/sign-in/")
        phone.get_by_label("Username").fill("nobody")
        phone.get_by_label("Password", exact=True).fill("wrong")
        with phone.expect_response(lambda reply: reply.request.method == "POST") as posted:
            phone.keyboard.press("Enter")
        assert posted.value.status != 403  # The form's check of its origin passed.
    assert server.http.get("/").is_success  # The computer's own address works all the while.
