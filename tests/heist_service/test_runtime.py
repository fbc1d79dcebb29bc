import asyncio
import io
import logging

import pytest
from django.core.management import call_command
from django.db import connection
from django.utils import translation

from heist_service import asgi
from heist_service.runtime.logs import DiscreetFormatter
from heist_service.runtime.memory_layer import MemoryLayer
from heist_service.runtime.pool import THREADS, in_pool
from heist_service.runtime.publish import publish


@pytest.mark.django_db(transaction=True)
def test_the_pool_keeps_its_connections():
    def raw_connection():
        connection.ensure_connection()
        return connection.connection

    async def many_jobs():
        return await asyncio.gather(*(in_pool(raw_connection) for _ in range(50)))

    assert len(set(asyncio.run(many_jobs()))) <= THREADS


@pytest.mark.django_db
def test_the_migrations_match_the_models():
    report = io.StringIO()
    call_command("makemigrations", check=True, dry_run=True, stdout=report)
    assert "No changes" in report.getvalue()


def test_one_job_leaves_no_language_for_the_next():
    async def jobs():
        await asyncio.gather(*(in_pool(translation.activate, "de") for _ in range(20)))
        return await asyncio.gather(*(in_pool(translation.get_language) for _ in range(20)))

    assert set(asyncio.run(jobs())) == {"en"}


def test_the_memory_layer_shares_a_message_and_passes_over_a_full_socket():
    async def deliver(message):
        layer = MemoryLayer(capacity=1)
        for channel in ("stuck", "awake"):
            await layer.group_add("table", channel)
        await layer.send("stuck", {"type": "old"})
        await layer.group_send("table", message)
        return await layer.receive("awake")

    message = {"type": "views"}
    assert asyncio.run(deliver(message)) is message


def test_the_ticker_starts_once(monkeypatch):
    async def two_connections():
        asgi.wake()
        asgi.wake()

    started = []
    monkeypatch.setattr(asgi.ticker, "start", lambda: started.append(True))
    asyncio.run(two_connections())
    assert len(started) == 1
    publish("table", {"type": "views"})  # The loop has closed, which must not fail a move.


@pytest.mark.parametrize(("template", "as_celery_does"), [("Failed: %s", False), ("Failed: %(exc)s", True)])
def test_a_log_shows_where_but_not_what(template, as_celery_does):
    secret = "wheelman"
    try:
        raise ValueError(secret) from KeyError(secret)
    except ValueError as error:
        args = ({"exc": repr(error)},) if as_celery_does else (error,)
        record = logging.LogRecord("x", logging.ERROR, "", 0, template, args, (ValueError, error, error.__traceback__))
    line = DiscreetFormatter().format(record)
    assert "raise ValueError(secret)" in line
    assert secret not in line
