"""The production settings, behind the proxy that a hosted service uses."""

import pytest
from websockets.exceptions import InvalidStatus

from tests.heist_service.probe import ProbedServer
from tests.support.caddy import Caddy
from tests.support.process import free_port


@pytest.fixture(scope="module")
def caddy():
    port = free_port()
    env = {"HEIST_PUBLIC_URL": f"https://heist.test:{port}", "HEIST_TRUSTED_PROXIES": "127.0.0.1"}
    with ProbedServer(env) as web, Caddy(port, web) as running:
        yield running


def test_pages_come_with_hsts_and_secure_cookies(caddy):
    reply = caddy.request("GET", "/admin/login/")
    assert "max-age=31536000" in reply.headers["strict-transport-security"]
    assert "Secure" in reply.headers["set-cookie"]
    assert f"wss://heist.test:{caddy.port}" in reply.headers["content-security-policy"]


def test_the_callers_address_is_the_one_that_caddy_saw(caddy):
    assert caddy.request("POST", "/api/probe/address/", {"X-Forwarded-For": "192.0.2.1"}).json() == "127.0.0.2"


def test_a_large_body_is_still_refused_in_json(caddy):
    assert caddy.request("POST", "/api/probe/echo/", json="x" * 20_000).json()["code"] == "too_large"


def test_only_the_public_origin_may_open_a_socket(caddy):
    with caddy.socket(f"https://heist.test:{caddy.port}") as phone:
        phone.send("21")
        assert phone.recv(20) == "42"
    with pytest.raises(InvalidStatus, match="403"), caddy.socket(f"http://heist.test:{caddy.port}"):
        pass


def test_other_hosts_and_plain_http_are_turned_away(caddy):
    direct = caddy.web.http
    assert direct.post("/api/probe/echo/", headers={"X-Forwarded-Proto": "https"}).json()["code"] == "wrong_host"
    assert direct.get("/admin/", headers={"Host": "heist.test"}).headers["location"] == "https://heist.test/admin/"
