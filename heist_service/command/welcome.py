"""What the host sees when the server is ready."""

import contextlib
import ipaddress
import os
import sys
import threading
import webbrowser

import segno
from django.conf import settings
from django.utils.translation import gettext as _

from heist_service.web.addresses import urls_on_port


def welcome(host: str, port: int, *, open_browser: bool) -> None:
    everywhere = ipaddress.ip_address(host).is_unspecified
    here = f"http://{'localhost' if everywhere else f'[{host}]' if ':' in host else host}:{port}"
    if settings.HEIST_PUBLIC_URL:
        best, *others = [settings.HEIST_PUBLIC_URL]
    else:
        best, *others = (urls_on_port(port) if everywhere else []) or [here]

    print(_("Heist is ready at %(url)s") % {"url": f"{best}/"}, end="\n\n")
    with contextlib.suppress(
        UnicodeEncodeError
    ):  # The address above is enough for a terminal with no block characters.
        segno.make_qr(f"{best}/").terminal(sys.stdout, compact=True, border=2)
    print()
    if best == here and (everywhere or ipaddress.ip_address(host).is_loopback):
        print(_("Only this computer can reach that address. For phones, join a network and leave out --host."))
    else:
        print(_("Open it on the shared screen, or scan it with a phone on the same network."))
    if others:
        print(_("If phones cannot reach it, try: %(urls)s") % {"urls": ", ".join(others)})
    print(_("Press Ctrl+C to stop. Games are saved as they are played."), flush=True)

    # With no desktop, Python would start a text browser in this very terminal.
    desktop = sys.platform != "linux" or any(map(os.environ.get, ("DISPLAY", "WAYLAND_DISPLAY", "BROWSER")))
    if open_browser and desktop:
        start_page = best if settings.PRODUCTION else here
        threading.Thread(target=webbrowser.open, args=[f"{start_page}/"], daemon=True).start()
