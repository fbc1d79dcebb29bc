from ipaddress import ip_address, ip_network
from types import SimpleNamespace

import ifaddr
import psutil
import pytest

from heist_service.plumbing.web import addresses
from heist_service.plumbing.web.addresses import client_address, public_urls, scope_address, seems_local


@pytest.mark.parametrize(
    ("peer", "forwarded", "expected"),
    [
        ("192.0.2.1", "198.51.100.1", "192.0.2.1"),
        ("10.0.0.2", "198.51.100.1", "198.51.100.1"),
        ("10.0.0.2", "203.0.113.9, 198.51.100.1", "198.51.100.1"),
        ("10.0.0.2", "198.51.100.1, 10.0.0.3", "198.51.100.1"),
        ("10.0.0.2", "nonsense", "10.0.0.2"),
        ("::ffff:10.0.0.2", "2001:db8::1:2:3:4", "2001:db8::/64"),
        ("fe80::1%eth0", "", "fe80::/64"),
    ],
)
def test_only_our_proxy_may_say_who_is_calling(rf, settings, peer, forwarded, expected):
    settings.HEIST_TRUSTED_PROXIES = [ip_network("10.0.0.0/24")]
    assert client_address(rf.get("/", REMOTE_ADDR=peer, HTTP_X_FORWARDED_FOR=forwarded)) == expected
    assert scope_address({"client": [peer, 1], "headers": [(b"x-forwarded-for", forwarded.encode())]}) == expected


@pytest.fixture
def adapters(monkeypatch):
    def plug_in(**ips):
        found = [ifaddr.Adapter(name, name, [ifaddr.IP(ip, 24, name)]) for name, ip in ips.items()]
        monkeypatch.setattr(ifaddr, "get_adapters", lambda: found)

    return plug_in


def test_the_home_network_comes_before_vpns_and_bridges(rf, adapters):
    adapters(lo="127.0.0.1", docker0="172.17.0.1", tun0="10.8.0.2", en5="169.254.3.3", wlan0="172.20.10.2")
    urls = public_urls(rf.get("/", HTTP_HOST="localhost:8123", SERVER_PORT="8123"))
    assert urls == ["http://172.20.10.2:8123", "http://10.8.0.2:8123", "http://172.17.0.1:8123"]


def test_an_address_that_another_device_has_reached_comes_first(rf, adapters):
    adapters(eth0="192.168.1.5", wlan0="10.0.0.5")
    request = rf.get("/", HTTP_HOST="10.0.0.5", SERVER_PORT="80", REMOTE_ADDR="10.0.0.9")
    assert public_urls(request) == ["http://10.0.0.5", "http://192.168.1.5"]


def test_with_no_network_the_address_is_the_one_in_use(rf, adapters):
    adapters(lo="127.0.0.1")
    assert public_urls(rf.get("/", HTTP_HOST="localhost:8000")) == ["http://localhost:8000"]


def test_a_public_url_stands_alone(rf, settings):
    settings.HEIST_PUBLIC_URL = "https://heist.test"
    assert public_urls(rf.get("/")) == ["https://heist.test"]


def test_an_adapter_that_is_down_is_left_out(rf, adapters, monkeypatch):
    adapters(eth0="192.168.1.5", wlan0="10.0.0.5")
    monkeypatch.setattr(psutil, "net_if_stats", lambda: {"eth0": SimpleNamespace(isup=False)})
    assert public_urls(rf.get("/", HTTP_HOST="localhost")) == ["http://10.0.0.5"]


@pytest.mark.parametrize(("served", "advertised"), [("127.0.0.1", "http://localhost"), ("10.0.0.5", "http://10.0.0.5")])
def test_only_an_address_that_is_served_is_advertised(rf, adapters, monkeypatch, served, advertised):
    adapters(eth0="192.168.1.5", wlan0="10.0.0.5")
    monkeypatch.setattr(addresses, "_listening_on", ip_address(served))
    assert public_urls(rf.get("/", HTTP_HOST="localhost")) == [advertised]


@pytest.mark.parametrize(
    ("peer", "host", "headers", "own"),
    [
        ("127.0.0.1", "localhost:8000", {}, True),
        ("::1", "[::1]:8000", {}, True),
        ("10.0.0.5", "10.0.0.5:8000", {}, True),
        ("10.0.0.9", "localhost:8000", {}, False),
        ("10.0.0.9", "10.0.0.9:8000", {}, False),
        ("127.0.0.1", "rebound.test:8000", {}, False),
        ("127.0.0.1", "localhost:8000", {"X-Forwarded-For": "127.0.0.1"}, False),
    ],
)
def test_the_computers_own_browser_is_told_from_phones_and_tunnels(rf, adapters, peer, host, headers, own):
    adapters(wlan0="10.0.0.5")
    assert seems_local(rf.get("/", REMOTE_ADDR=peer, headers={"Host": host, **headers})) is own
