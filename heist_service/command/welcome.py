"""What the host sees when the server is ready."""

import contextlib
import io
import ipaddress
import os
import sys
import threading
import webbrowser

import segno
from django.conf import settings
from django.utils.translation import gettext as _
from rich.console import Console

from heist_service import __version__
from heist_service.plumbing.web import laptop
from heist_service.plumbing.web.addresses import http_url, local_urls


def start_page(host: str, port: int) -> str:
    """Where this computer's own browser finds Heist. At home the address ends in the laptop's token."""
    page = f"{settings.HEIST_PUBLIC_URL if settings.PRODUCTION else _here(host, port)}/"
    return f"{page}#{laptop.token()}" if laptop.at_home() else page


def print_banner(host: str, port: int) -> None:
    reachable = [settings.HEIST_PUBLIC_URL] if settings.HEIST_PUBLIC_URL else local_urls(port)
    best, *others = reachable or [_here(host, port)]
    print(f"Heist {__version__}")
    print(_("Heist is ready at %(url)s") % {"url": f"{best}/"}, end="\n\n")
    _print_qr_code(f"{best}/")
    if reachable:
        print(_("Open it on the shared screen, or scan it with a phone on the same network."))
    else:
        print(_("Only this computer can reach that address. For phones, join a network and leave out --host."))
    if others:
        print(_("If phones cannot reach it, try: %(urls)s") % {"urls": ", ".join(others)})
    if laptop.at_home():
        own = _("On this computer, use %(url)s and keep it to yourself: it runs every gang and lets players back in.")
        print(own % {"url": start_page(host, port)})
    print(_("Leave this window open, and press Ctrl+C to stop. Games are saved as they are played."), flush=True)


def open_page(url: str) -> threading.Thread:
    """On a thread, because some browsers do not return until they are closed."""
    thread = threading.Thread(target=_open_page, args=[url], daemon=True)
    thread.start()
    return thread


def _open_page(url: str) -> None:
    # With no desktop, Python would start a text browser in this very terminal.
    if sys.platform != "linux" or any(map(os.environ.get, ("DISPLAY", "WAYLAND_DISPLAY", "BROWSER"))):
        webbrowser.open(url)


def _here(host: str, port: int) -> str:
    return http_url("localhost" if ipaddress.ip_address(host).is_unspecified else host, port)


def _print_qr_code(url: str) -> None:
    """The blocks are the code's light squares, so they get their own colours: a light theme would invert them."""
    blocks = io.StringIO()
    segno.make_qr(url).terminal(blocks, compact=True, border=2)
    with contextlib.suppress(UnicodeEncodeError):  # The address is enough for a terminal with no block characters.
        Console().out(blocks.getvalue(), style="#ffffff on #000000", highlight=False)
