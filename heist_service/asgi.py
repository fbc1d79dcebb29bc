"""The ASGI application: pages, the API and sockets."""

import os

import django

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "heist_service.settings")
django.setup(set_prefix=False)

from channels.routing import URLRouter
from django.conf import settings
from django.urls import re_path

from games.tables.sockets.routing import websocket_urlpatterns
from heist_service import ticker
from heist_service.plumbing.runtime import metrics
from heist_service.plumbing.web.handler import Receive, Scope, Send, handle_http
from heist_service.plumbing.web.sockets import SocketGate, refuse_socket

_sockets = SocketGate(URLRouter([*websocket_urlpatterns, re_path("", refuse_socket)]))  # type: ignore[arg-type]

if settings.HEIST_METRICS_ADDRESS:
    metrics.serve(*settings.HEIST_METRICS_ADDRESS)


async def application(scope: Scope, receive: Receive, send: Send) -> None:
    ticker.start()  # Daphne has no lifespan protocol, so every connection makes sure of the background jobs.
    if scope["type"] == "http":
        await handle_http(scope, receive, send)
    elif scope["type"] == "websocket":
        await _sockets(scope, receive, send)
