from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.management import BaseCommand, CommandError
from django.db import OperationalError, connection


class Command(BaseCommand):
    help = "Copy the SQLite database to a new file. This is safe while games are being played."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", type=Path)

    def handle(self, *args: Any, **options: Any) -> None:
        file: Path = options["file"]
        if connection.vendor != "sqlite":
            raise CommandError("This database is PostgreSQL, so back it up with pg_dump.")
        if not Path(connection.settings_dict["NAME"]).exists():
            raise CommandError(f"There is no database at {connection.settings_dict['NAME']}; set HEIST_DATA_DIR.")
        try:
            file.touch(mode=0o600, exist_ok=False)
        except OSError as error:
            raise CommandError(f"Cannot make {file} ({error.strerror}).") from None
        try:
            with connection.cursor() as cursor:
                cursor.execute("VACUUM INTO %s", [str(file)])
        except OperationalError as error:
            file.unlink()
            raise CommandError(f"Cannot write {file} ({error}).") from None
        self.stdout.write(f"Saved {file}.")
