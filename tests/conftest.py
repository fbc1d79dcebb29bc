"""Fixtures for the whole suite, and its second pass on PostgreSQL (HEIST_TEST_DATABASE=postgresql)."""

import contextlib
import os
import signal
from collections import Counter
from random import Random

import pytest
from django.conf import settings

from games.tables.services import room
from heist_service.plumbing.web.limits import limiter
from tests.support.browser import browser, new_page  # noqa: F401
from tests.support.programs import missing_program
from tests.support.server import Server
from tests.support.settings import ON_POSTGRESQL
from tests.support.stores import Postgres, Redis

DATABASE_FIXTURES = {"db", "transactional_db", "django_db_setup", "server"}
SLOW_FIXTURES = {"browser", "server", "start_server", "postgres", "redis", "caddy", "probed"}
SLOW_FILES = (
    *("browser/*/*", "upgrade/*", "test_command.py", "test_schema.py", "*random*", "*paired_worlds.py"),
    *("test_a_new_role.py", "test_exact_odds.py", "test_legal_moves.py", "test_length.py", "test_strength.py"),
)


def pytest_configure():
    """A shell's background job ignores Ctrl-C, and so would every server that the tests start."""
    signal.signal(signal.SIGINT, signal.default_int_handler)


def pytest_itemcollected(item):
    """`make quick` leaves out whatever is marked slow."""
    starts_a_program = SLOW_FIXTURES.intersection(item.fixturenames) or item.get_closest_marker("hosted")
    if starts_a_program or any(map(item.path.match, SLOW_FILES)):
        item.add_marker("slow")


@pytest.hookimpl(trylast=True)
def pytest_collection_modifyitems(config, items):
    items.sort(key=lambda item: "browser" in item.fixturenames)  # See support/browser.py.
    if ON_POSTGRESQL:
        config.hook.pytest_deselected(items=[item for item in items if not _depends_on_the_database(item)])
        items[:] = filter(_depends_on_the_database, items)


def _depends_on_the_database(item):
    if "browser" in item.fixturenames or item.get_closest_marker("hosted"):
        return False
    return bool(item.get_closest_marker("django_db") or DATABASE_FIXTURES.intersection(item.fixturenames))


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport(item, call):
    report = yield
    if call.excinfo and (program := missing_program(call.excinfo.value)):
        report.outcome, report.longrepr = "skipped", (str(item.path), 0, f"They need {program}, which is not installed")
    return _fail_if_skipped(report)


def pytest_terminal_summary(terminalreporter):
    reasons = Counter(report.longrepr[2] for report in terminalreporter.stats.get("skipped", []))
    for reason, count in sorted(reasons.items()):
        terminalreporter.line(f"Left out {count} of the tests. {reason}.", yellow=True)


@pytest.hookimpl(wrapper=True)
def pytest_make_collect_report():
    return _fail_if_skipped((yield))


def _fail_if_skipped(report):
    if report.skipped and os.environ.get("CI"):
        report.outcome, report.longrepr = "failed", f"CI allows no skipped test: {report.longrepr}"
        vars(report).pop("wasxfail", None)
    return report


@pytest.fixture(scope="session")
def postgres():
    """A shared PostgreSQL: take a `new_database()`. A test that stops one starts its own."""
    with Postgres() as running:
        yield running


@pytest.fixture
def redis():
    with Redis() as running:
        yield running


@pytest.fixture(scope="session")
def django_db_modify_db_settings(django_db_modify_db_settings_parallel_suffix, request):
    if ON_POSTGRESQL:
        settings.DATABASES["default"]["PORT"] = request.getfixturevalue("postgres").port


@pytest.fixture(scope="session")
def django_db_keepdb():
    """The pool's threads stay connected, which would block a DROP. The database goes with its folder instead."""
    return True


@pytest.fixture(scope="session")
def server(request):
    """A shared real server, with no pauses and no rate limits. A test that stops one uses `start_server`."""
    env = {"DATABASE_URL": request.getfixturevalue("postgres").new_database()} if ON_POSTGRESQL else {}
    with Server(env) as running:
        yield running


@pytest.fixture
def start_server():
    """Starts a server of the test's own, given environment variables: `start_server(HEIST_PACE="1")`."""
    with contextlib.ExitStack() as stack:
        yield lambda **env: stack.enter_context(Server(env))


@pytest.fixture(autouse=True)
def _fresh_rate_limits():
    limiter.cache_clear()


@pytest.fixture(autouse=True)
def _seeded_deals(monkeypatch):
    """In this process only: a real server deals at random, so its tests must hold for any deal."""
    monkeypatch.setattr(room, "CHANCE", Random(0))
