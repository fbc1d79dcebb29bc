import pytest


@pytest.mark.parametrize("page", ["play", "table"])
def test_a_page_is_found_by_its_code_as_typed(night, client, page):
    reply = client.get(f"/{page}/%20{night.code.lower()}/", follow=True)
    assert (reply.status_code, reply.redirect_chain) == (200, [(f"/{page}/{night.code}/", 302)])
    assert client.get(f"/{page}/AAAA/").status_code == 404
    assert client.get(f"/{page}/---/").status_code == 404


def test_the_qr_code_leads_to_the_phone_at_the_public_address(night, client, settings):
    settings.HEIST_PUBLIC_URL = "http://games.example"
    (invitation,) = client.get(f"/table/{night.code}/").context["invitations"]
    assert invitation["url"] == f"http://games.example/play/{night.code}/"
    assert invitation["qr"].startswith("data:image/svg+xml")
