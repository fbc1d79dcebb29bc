import asyncio
import io
import json
import logging

import pytest
from django.core.management import call_command
from django.db import DatabaseError, IntegrityError, connection
from django.utils import translation

from heist_service.plumbing.runtime.logs import DiscreetFormatter, JsonFormatter
from heist_service.plumbing.runtime.pool import MOVES


@pytest.mark.django_db(transaction=True)
def test_the_pool_keeps_its_connections():
    def raw_connection():
        connection.ensure_connection()
        return connection.connection

    async def many_jobs():
        return await asyncio.gather(*(MOVES.run(raw_connection) for _ in range(MOVES.queue_limit)))

    assert len(set(asyncio.run(many_jobs()))) <= MOVES.threads


@pytest.mark.django_db
def test_the_migrations_match_the_models():
    report = io.StringIO()
    call_command("makemigrations", check=True, dry_run=True, stdout=report)
    assert "No changes" in report.getvalue()


@pytest.mark.django_db(transaction=True)
def test_one_job_leaves_no_language_for_the_next():
    async def jobs():
        await asyncio.gather(*(MOVES.run(translation.activate, "de") for _ in range(20)))
        return await asyncio.gather(*(MOVES.run(translation.get_language) for _ in range(20)))

    assert set(asyncio.run(jobs())) == {"en"}


@pytest.mark.parametrize(("template", "as_celery_does"), [("Failed: %s", False), ("Failed: %(exc)s", True)])
@pytest.mark.parametrize("formatter", [DiscreetFormatter, JsonFormatter])
def test_a_log_shows_where_but_not_what(template, as_celery_does, formatter):
    secret = "wheelman"
    try:
        raise ValueError(secret) from KeyError(secret)
    except ValueError as error:
        args = ({"exc": repr(error)},) if as_celery_does else (error,)
        record = logging.LogRecord("x", logging.ERROR, "", 0, template, args, (ValueError, error, error.__traceback__))
    line = formatter().format(record)
    assert "raise ValueError(secret)" in line
    assert secret not in line


@pytest.mark.parametrize(
    ("error", "named"),
    [(DatabaseError("database disk image is malformed"), True), (IntegrityError("Key (name)=(Ana) exists"), False)],
)
def test_a_json_line_names_a_cause_that_quotes_no_row(error, named):
    record = logging.LogRecord("x", logging.ERROR, "", 0, "Failed", (), (type(error), error, None))
    line = json.loads(JsonFormatter().format(record))
    assert (line["level"], line["message"]) == ("ERROR", "Failed")
    assert line["cause"].startswith(type(error).__name__)
    assert (str(error) in line["cause"]) == named
