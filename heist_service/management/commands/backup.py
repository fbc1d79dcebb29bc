import contextlib
import shutil
import sqlite3
from argparse import ArgumentParser
from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from django.core.management import BaseCommand, CommandError
from django.db import connection

from heist_service.plumbing.storage import backups, damage


class Command(BaseCommand):
    help = "Copy the SQLite database to a new file, and verify the copy. This is safe while games are being played."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", type=Path)

    def handle(self, *args: Any, **options: Any) -> None:
        file: Path = options["file"]
        if connection.vendor != "sqlite":
            raise CommandError("This database is PostgreSQL, so back it up with pg_dump.")
        database = Path(connection.settings_dict["NAME"])
        if not (database.exists() and database.stat().st_size):
            raise CommandError(f"There is no database at {database}; name its folder with --data-dir.")
        if file.exists():
            raise CommandError(f"Cannot make {file} (it exists already).")
        try:
            with (
                _readable(database, spare_room=file.parent) as source,
                backups.verified_copy(source, draft := file.with_name(f"{file.name}.draft")),
            ):
                draft.replace(file)
        except backups.Damaged as error:
            raise CommandError(
                f"The database at {database} is damaged ({error}), so no backup was made. "
                f"Stop Heist, then run: {damage.cure()}"
            ) from None
        except (backups.BackupFailed, OSError) as error:
            raise CommandError(f"Cannot write {file} ({error}).") from None
        self.stdout.write(f"Saved {file}.")


@contextlib.contextmanager
def _readable(database: Path, spare_room: Path) -> Iterator[Path]:
    """The database, or a plain copy of its files if its own disk is full.

    To read a database, SQLite must make a -shm file beside it. If it cannot, then no Heist has the database open,
    so its files are safe to copy.
    """
    if not _lacks_room(database):
        yield database
        return
    with TemporaryDirectory(dir=spare_room) as folder:
        for file in filter(Path.exists, (database, Path(f"{database}-wal"))):
            shutil.copy(file, folder)
        yield Path(folder, database.name)


def _lacks_room(database: Path) -> bool:
    try:
        with damage.read_only(database) as source:
            source.execute("PRAGMA schema_version")
    except sqlite3.Error as error:
        return error.sqlite_errorname.startswith(("SQLITE_IOERR_SHM", "SQLITE_CANTOPEN"))
    return False
