"""Which devices have lately opened a page at home, so that the shared screen can say whether phones get through."""

import threading
import time

from django.http import HttpRequest

from heist_service.plumbing.web.addresses import seems_local
from heist_service.plumbing.web.laptop import at_home

LATELY = 10 * 60  # seconds; the computer may have been on another network before that
MOST_KEPT = 100

_last_seen: dict[int, float] = {}
_lock = threading.Lock()


def note(request: HttpRequest) -> None:
    if at_home() and not seems_local(request):
        with _lock:
            _last_seen.pop(device := _device(request), None)
            _last_seen[device] = time.monotonic()
            if len(_last_seen) > MOST_KEPT:
                del _last_seen[next(iter(_last_seen))]


def any_besides(request: HttpRequest) -> bool | None:
    """Whether a device other than this computer and the caller has come lately. A hosted service cannot say."""
    if not at_home():
        return None
    caller, since = _device(request), time.monotonic() - LATELY
    with _lock:
        return any(device != caller and seen > since for device, seen in _last_seen.items())


def _device(request: HttpRequest) -> int:
    """Through a tunnel, a whole household has one address, so the browser's name helps to tell its devices apart."""
    return hash(tuple(map(request.META.get, ("REMOTE_ADDR", "HTTP_X_FORWARDED_FOR", "HTTP_USER_AGENT"))))
