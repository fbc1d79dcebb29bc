"""The ASGI application: pages, the API and sockets."""

import os

import django

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "heist_service.settings")
django.setup(set_prefix=False)

from channels.routing import URLRouter
from django.urls import re_path

from games import ticker
from games.sockets.routing import websocket_urlpatterns
from heist_service.runtime.publish import adopt_loop
from heist_service.web.handler import HttpHandler, Receive, Scope, Send
from heist_service.web.sockets import SocketGate, refuse_socket

_http = HttpHandler()
_sockets = SocketGate(URLRouter([*websocket_urlpatterns, re_path("", refuse_socket)]))  # type: ignore[arg-type]


def wake() -> None:
    """Settle in on the running loop. Daphne has no lifespan protocol, so every connection checks that we have."""
    if adopt_loop():
        ticker.start()


async def application(scope: Scope, receive: Receive, send: Send) -> None:
    wake()
    if scope["type"] == "http":
        await _http(scope, receive, send)
    elif scope["type"] == "websocket":
        await _sockets(scope, receive, send)
