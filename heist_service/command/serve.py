"""`heist serve`."""

import contextlib
import errno
import gc
import os
import socket
import sys

import django
from django.conf import settings
from django.core.exceptions import ImproperlyConfigured
from django.urls import get_resolver

from heist_service.command.database import migrate
from heist_service.command.welcome import welcome


def serve(host: str, port: int, *, open_browser: bool) -> None:
    host, port = _claimable(host, port)
    gc.disable()  # Starting up makes many objects and next to no garbage.
    if "sqlite" in settings.DATABASES["default"]["ENGINE"]:
        # Django REST framework imports PostgreSQL's driver whenever it is installed. None makes that import fail.
        sys.modules["psycopg"] = None  # type: ignore[assignment]
    django.setup()
    migrate()
    _allow_many_sockets()

    from daphne.endpoints import build_endpoint_description_strings

    from heist_service import asgi
    from heist_service.web.server import Server

    get_resolver().url_patterns  # noqa: B018 - imports the views now, not during the first player's tap.
    if settings.REDIS_URL:
        import heist_service.celery  # noqa: F401 - likewise.
    gc.freeze()
    gc.set_threshold(5_000)  # At Python's 700, every move would stop to sift objects that it is about to free.
    gc.enable()

    def begin() -> None:
        asgi.wake()
        welcome(host, port, open_browser=open_browser)

    (endpoint,) = build_endpoint_description_strings(host=host, port=port)
    server = Server(asgi.application, endpoints=[f"{endpoint}:backlog=1024"], on_loop=begin)
    server.run()
    if server.abort_start:  # Another program took the port while we were migrating.
        raise _port_in_use(port)


def _claimable(host: str, port: int) -> tuple[str, int]:
    """Try the port before touching any data, which an older Heist on that port may be using."""
    try:
        with socket.create_server((host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET) as probe:
            address, claimed = probe.getsockname()[:2]
        if address == "0.0.0.0":
            # macOS and Windows let a program keep the port on loopback, where the start page would then be its own.
            socket.create_server(("127.0.0.1", claimed)).close()
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            raise _port_in_use(port) from None
        reason = os.strerror(error.errno) if error.errno and error.errno > 0 else "no such address"
        raise ImproperlyConfigured(
            f"Heist cannot listen on {host}, port {port} ({reason}), so choose another --host or --port."
        ) from None
    return address, claimed


def _port_in_use(port: int) -> ImproperlyConfigured:
    return ImproperlyConfigured(
        f"Port {port} is in use, so stop the program that has it or choose another with --port."
    )


def _allow_many_sockets() -> None:
    """The usual allowance of 1,024 open files is about 140 tables."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        with contextlib.suppress(ValueError, OSError):  # macOS refuses its own hard limit.
            resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, hard), hard))
