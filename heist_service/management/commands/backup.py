from argparse import ArgumentParser
from pathlib import Path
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
            with backups.verified_copy(database, draft := file.with_name(f"{file.name}.draft")):
                draft.replace(file)
        except backups.Damaged as error:
            raise CommandError(
                f"The database at {database} is damaged ({error}), so no backup was made. "
                f"Stop Heist, then run: {damage.cure()}"
            ) from None
        except backups.BackupFailed as error:
            raise CommandError(f"Cannot write {file} ({error}).") from None
        self.stdout.write(f"Saved {file}.")
