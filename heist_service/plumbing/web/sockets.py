"""Who may open a socket."""

from collections import Counter

from django.conf import settings

from heist_service.plumbing.web.addresses import scope_address
from heist_service.plumbing.web.handler import Application, Receive, Scope, Send

# In each process. A party of ten with a shared screen and a spare tab each needs 21.
SOCKETS_PER_ADDRESS = 200


class SocketGate:
    """Turns away other sites' pages, and an address that has too many sockets open."""

    def __init__(self, application: Application) -> None:
        self._application = application
        self._open: Counter[str] = Counter()

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        address = scope_address(scope)
        crowded = settings.HEIST_RATE_LIMITS and self._open[address] >= SOCKETS_PER_ADDRESS
        if crowded or not _origin_allowed(scope):
            await refuse_socket(scope, receive, send)
            return
        self._open[address] += 1
        try:
            await self._application(scope, receive, send)
        finally:
            self._open[address] -= 1
            if not self._open[address]:
                del self._open[address]


async def refuse_socket(scope: Scope, receive: Receive, send: Send) -> None:
    """Closing before accepting answers the handshake with a 403."""
    await receive()
    await send({"type": "websocket.close"})


def _origin_allowed(scope: Scope) -> bool:
    headers = dict(scope["headers"])
    if b"origin" not in headers:  # Browsers always send one. Programs are clients too.
        return True
    origin, host = (headers.get(name, b"").decode("latin-1").lower() for name in (b"origin", b"host"))
    return origin == settings.HEIST_PUBLIC_URL or (
        not settings.PRODUCTION and origin in (f"http://{host}", f"https://{host}")
    )
