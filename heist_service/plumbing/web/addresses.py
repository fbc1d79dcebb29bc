"""Where a caller is, and where phones can find us."""

import ipaddress
import re
from collections.abc import Mapping
from typing import Any

import ifaddr
import psutil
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
PROXY_HEADERS = ("Forwarded", "X-Forwarded-For", "X-Forwarded-Host", "X-Forwarded-Proto", "X-Real-IP")

_listening_on: Address = ipaddress.IPv4Address("0.0.0.0")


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
    in_use = f"{request.scheme}://{request.get_host()}"
    if request.is_secure():  # At home, only a tunnel speaks https.
        return [in_use]
    urls = local_urls(int(request.META["SERVER_PORT"]))
    # An address of ours that this caller has just reached from another device is known to work.
    if in_use in urls and not _is_this_computer(request.META.get("REMOTE_ADDR", "")):
        urls.sort(key=lambda url: url != in_use)
    return urls or [in_use]


def local_urls(port: int) -> list[str]:
    """The addresses on this computer's networks that are being served, best first."""
    if _listening_on.is_loopback:
        return []
    served = _addresses() if _listening_on.is_unspecified else [str(_listening_on)]
    return [http_url(address, port) for address in served]


def listen_on(address: str) -> None:
    """`heist serve` says which address it serves, so that no screen advertises another."""
    global _listening_on
    _listening_on = ipaddress.ip_address(address)


def http_url(host: str, port: int) -> str:
    host = f"[{host}]" if ":" in host else host
    return f"http://{host}" if port == 80 else f"http://{host}:{port}"


def seems_local(request: HttpRequest) -> bool:
    """Whether the caller seems to be a browser on this computer. It can be forged, so it must grant nothing.

    A tunnel also connects from this computer, but most add a proxy's headers or keep their own name as the host.
    """
    if settings.PRODUCTION or any(header in request.headers for header in PROXY_HEADERS):
        return False
    host = split_domain_port(request.get_host())[0].strip("[]")
    return _is_this_computer(request.META.get("REMOTE_ADDR", "")) and (host == "localhost" or _is_this_computer(host))


def _is_this_computer(text: str) -> bool:
    address = _parse(text)
    return address is not None and (address.is_loopback or str(address) in _addresses())


def _addresses() -> list[str]:
    """This computer's IPv4 addresses, best first, read from its adapters without sending anything."""
    # ifaddr knows what kind each adapter is on Windows, but only psutil knows which are down.
    down = {name for name, state in psutil.net_if_stats().items() if not state.isup}
    ranked = []
    for adapter in ifaddr.get_adapters():
        for ip in adapter.ips:
            address = ipaddress.ip_address(ip.ip) if isinstance(ip.ip, str) else None  # IPv6 comes as a tuple.
            if address and not (address.is_loopback or address.is_link_local or ip.nice_name in down):
                home = next((n for n, network in enumerate(HOME_NETWORKS) if address in network), len(HOME_NETWORKS))
                ranked.append((bool(VIRTUAL.search(adapter.nice_name)), home, str(address)))
    return list(dict.fromkeys(address for _, _, address in sorted(ranked)))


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
