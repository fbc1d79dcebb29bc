"""The production settings behind docker/Caddyfile, on loopback, with a certificate that only this test trusts."""

import socket
import ssl

import httpx
import pytest
from websockets.exceptions import InvalidStatus
from websockets.sync.client import connect

from tests.heist_service.probe import ROOT, ProbedServer
from tests.support.process import Process, clean_environment, free_port

OPTIONS = "local_certs\nskip_install_trust\ndefault_bind 127.0.0.1\nauto_https disable_redirects"


class Caddy(Process):
    def __init__(self, port, web):
        super().__init__()
        self.port, self.web = port, web

    def command(self):
        return ["caddy", "run", "--config", ROOT / "docker/Caddyfile"]

    def popen_options(self):
        folders = dict.fromkeys(("HOME", "XDG_DATA_HOME", "XDG_CONFIG_HOME"), str(self.folder))
        site = {"CADDY_OPTIONS": OPTIONS, "WEB_HOST": "127.0.0.1", "WEB_PORT": str(self.web.port)}
        return {"env": {"PATH": clean_environment()["PATH"], **folders, **self.web.env, **site}}

    def ready(self):
        try:
            return self.request("GET", "/healthz").is_success
        except (OSError, httpx.TransportError):
            return False

    @property
    def trust(self):
        return ssl.create_default_context(cafile=self.folder / "caddy/pki/authorities/local/root.crt")

    def request(self, method, path, headers=(), **options):
        """From 127.0.0.2, so that the caller's address differs from the proxy's."""
        with httpx.Client(transport=httpx.HTTPTransport(verify=self.trust, local_address="127.0.0.2")) as client:
            return client.request(
                method,
                f"https://127.0.0.1:{self.port}{path}",
                headers={"Host": f"heist.test:{self.port}", **dict(headers)},
                extensions={"sni_hostname": "heist.test"},
                **options,
            )

    def socket(self, origin):
        line = socket.create_connection(("127.0.0.1", self.port))
        return connect(f"wss://heist.test:{self.port}/ws/probe/", sock=line, ssl=self.trust, origin=origin)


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
