"""Where a caller is, and where phones can find us."""

import ipaddress
import re
from collections.abc import Mapping
from typing import Any

import ifaddr
from django.conf import settings
from django.http import HttpRequest
from django.http.request import split_domain_port

Address = ipaddress.IPv4Address | ipaddress.IPv6Address

# Adapters that no phone in the room is on: VPNs, containers and virtual machines.
VIRTUAL = re.compile(
    r"^(docker|br-|bridge|veth|virbr|lx[cd]|cni|podman|vmnet|vbox|u?tun|tap|wg|zt|ppp|ipsec|nordlynx)"
    r"|vpn|virtual|vmware|hyper-v|tailscale|wireguard|wintun|zerotier",
    re.IGNORECASE,
)
# Likeliest first.
HOME_NETWORKS = [ipaddress.ip_network(it) for it in ("192.168.0.0/16", "10.0.0.0/8", "172.16.0.0/12")]


def client_address(request: HttpRequest) -> str:
    """The caller's address, as a key for limits."""
    return _caller(request.META.get("REMOTE_ADDR", ""), request.META.get("HTTP_X_FORWARDED_FOR", ""))


def scope_address(scope: Mapping[str, Any]) -> str:
    """The same, for a socket."""
    forwarded = b",".join(value for name, value in scope.get("headers", ()) if name == b"x-forwarded-for")
    return _caller((scope.get("client") or [""])[0], forwarded.decode("latin-1"))


def public_urls(request: HttpRequest) -> list[str]:
    """The addresses that phones might reach this server by, best first, with no closing slash."""
    if settings.HEIST_PUBLIC_URL:
        return [settings.HEIST_PUBLIC_URL]
    host, _ = split_domain_port(request.get_host())
    port = int(request.META["SERVER_PORT"])
    urls = urls_on_port(port)
    # An address of ours that this caller has just reached from another device is known to work.
    if _url(host, port) in urls and request.META.get("REMOTE_ADDR") != host:
        urls.sort(key=lambda url: url != _url(host, port))
    return urls or [f"{request.scheme}://{request.get_host()}"]


def urls_on_port(port: int) -> list[str]:
    """This machine's addresses on its networks, read from its adapters without sending anything."""
    ranked = []
    for adapter in ifaddr.get_adapters():
        for ip in adapter.ips:
            address = ipaddress.ip_address(ip.ip) if isinstance(ip.ip, str) else None  # IPv6 comes as a tuple.
            if address and not (address.is_loopback or address.is_link_local):
                home = next((n for n, network in enumerate(HOME_NETWORKS) if address in network), len(HOME_NETWORKS))
                ranked.append((bool(VIRTUAL.search(adapter.nice_name)), home, str(address)))
    return list(dict.fromkeys(_url(address, port) for _, _, address in sorted(ranked)))


def _url(host: str, port: int) -> str:
    return f"http://{host}" if port == 80 else f"http://{host}:{port}"


def _caller(peer: str, forwarded: str) -> str:
    address = _parse(peer)
    hops = forwarded.split(",")
    # Each of our proxies vouches for the hop before it. Anything further left is the caller's own claim.
    while address and hops and any(address in network for network in settings.HEIST_TRUSTED_PROXIES):
        if (earlier := _parse(hops.pop())) is None:
            break
        address = earlier
    if isinstance(address, ipaddress.IPv6Address):  # One household has a whole /64.
        return str(ipaddress.IPv6Network((int(address), 64), strict=False))
    return str(address or "unknown")


def _parse(text: str) -> Address | None:
    try:
        address = ipaddress.ip_address(text.strip())
    except ValueError:
        return None
    return getattr(address, "ipv4_mapped", None) or address
