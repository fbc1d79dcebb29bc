"""Bringing the database up to date, however many processes start at once."""

import contextlib
import sqlite3
from collections.abc import Iterator
from pathlib import Path

from django.core.exceptions import ImproperlyConfigured
from django.core.management import call_command
from django.db import DatabaseError, connection
from django.db.migrations.executor import MigrationExecutor

from heist_service.command.locks import file_lock
from heist_service.plumbing.storage import backups

ADVISORY_LOCK = int.from_bytes(b"heist")


def migrate() -> None:
    try:
        with _one_at_a_time():
            executor = MigrationExecutor(connection)
            if executor.migration_plan(executor.loader.graph.leaf_nodes()):
                if connection.vendor == "sqlite" and executor.loader.applied_migrations:
                    _back_up(Path(connection.settings_dict["NAME"]))
                call_command("migrate", interactive=False, verbosity=0, skip_checks=True)
    except (DatabaseError, sqlite3.Error) as error:
        where = connection.settings_dict["NAME"] if connection.vendor == "sqlite" else "DATABASE_URL"
        reason = str(error).partition("\n")[0]
        raise ImproperlyConfigured(f"Heist cannot use the database at {where} ({reason}).") from None


def _back_up(database: Path) -> None:
    try:
        backups.back_up(database, backups.BEFORE_UPGRADE)
    except backups.BackupFailed as error:
        raise ImproperlyConfigured(
            f"Heist cannot make a backup in {backups.folder_for(database)} ({error}), so it has not upgraded the games."
        ) from None


@contextlib.contextmanager
def _one_at_a_time() -> Iterator[None]:
    """Either lock ends with its connection, so a process that is killed leaves none behind."""
    with contextlib.ExitStack() as stack:
        if connection.vendor == "postgresql":
            connection.cursor().execute("SELECT pg_advisory_lock(%s)", [ADVISORY_LOCK])
        else:
            stack.enter_context(file_lock(Path(f"{connection.settings_dict['NAME']}.lock"), wait=600))
        stack.callback(connection.close)
        yield
