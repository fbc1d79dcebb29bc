"""`heist serve`."""

import contextlib
import ctypes
import gc
import platform
import sys

import django
from django.conf import settings
from django.urls import get_resolver

from heist_service import environment
from heist_service.command import awake, closing, locks, ports, welcome
from heist_service.command.database import migrate
from heist_service.command.restore import refuse_if_damaged
from heist_service.plumbing.storage import backups
from heist_service.plumbing.web.addresses import listen_on

M_MMAP_THRESHOLD = -3  # from malloc.h


def serve(host: str, port: int | None, *, open_browser: bool) -> None:
    # At Python's defaults, every move would stop to sift objects that it is about to free, and a process with
    # thousands of sockets would often stop to sift them all.
    gc.set_threshold(5_000, 10, 40)
    _give_back_large_blocks()
    if not environment.text("DATABASE_URL"):
        # Django REST framework imports PostgreSQL's driver whenever it is installed. None makes that import fail.
        sys.modules["psycopg"] = None  # type: ignore[assignment]
    if environment.text("DATABASE_URL") or environment.redis_url():
        # A proxy expects each process on the port that it was given.
        host, port = ports.first_free(host, [ports.USUAL_PORT if port is None else port])
        _set_up()
        _run(host, port, open_browser=open_browser)
        return
    try:
        _serve_at_home(host, port, open_browser=open_browser)
    except locks.AlreadyRunning as other:
        if open_browser and other.url:
            welcome.open_page(other.url).join(5)
        raise


def _serve_at_home(host: str, asked: int | None, *, open_browser: bool) -> None:
    """One process, which has the data folder to itself and looks after it. Without a port, it touches no data."""
    locks.refuse_if_running(environment.data_folder_path())
    if asked is None and environment.public_url():
        asked = ports.USUAL_PORT  # The public address leads there.
    host, port = ports.first_free(host, ports.HOME_PORTS if asked is None else [asked])
    database = environment.data_folder() / environment.DATABASE_FILE
    with locks.alone_in(database.parent, welcome.start_page(host, port)):
        refuse_if_damaged(database)
        has_games = database.exists()
        _set_up()
        with backups.automatic(database, at_start=has_games), awake.during_games():
            _run(host, port, open_browser=open_browser)


def _set_up() -> None:
    django.setup()
    migrate()
    gc.collect()  # Migrations leave tens of megabytes of model classes behind, which `gc.freeze` would keep for good.


def _run(host: str, port: int, *, open_browser: bool) -> None:
    listen_on(host)
    _allow_many_sockets()
    closing.stop_with_the_window()

    from daphne.endpoints import build_endpoint_description_strings

    from heist_service import asgi, ticker
    from heist_service.plumbing.web.server import BACKLOG, Server

    get_resolver().url_patterns  # noqa: B018 - imports the views now, not during the first player's tap.
    if settings.REDIS_URL:
        import heist_service.celery  # noqa: F401 - likewise.
    gc.freeze()
    sys.setswitchinterval(0.001)  # At Python's 5 ms, a move would wait that long after each query for a busy thread.

    def begin() -> None:
        ticker.start()
        welcome.print_banner(host, port)
        if open_browser:
            welcome.open_page(welcome.start_page(host, port))

    (endpoint,) = build_endpoint_description_strings(host=host, port=port)
    server = Server(asgi.application, endpoints=[f"{endpoint}:backlog={BACKLOG}"], on_loop=begin)
    server.run()
    if server.abort_start:  # Another program took the port while we were migrating.
        raise ports.port_in_use(port)


def _give_back_large_blocks() -> None:
    """Left to itself, glibc keeps the 19 MiB that hashing a password took, and sometimes a second such block."""
    if platform.libc_ver()[0] == "glibc":
        ctypes.CDLL(None).mallopt(M_MMAP_THRESHOLD, 4 * 1024 * 1024)


def _allow_many_sockets() -> None:
    """The usual allowance of 1,024 open files is about 140 tables."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        with contextlib.suppress(ValueError, OSError):  # macOS refuses its own hard limit.
            resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, hard), hard))
