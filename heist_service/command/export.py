"""`heist export`."""

from pathlib import Path

import django
from django.core.exceptions import ImproperlyConfigured
from django.db import connection

from heist_service.command.database import migrate


def export(folder: Path) -> None:
    django.setup()
    from games.history.export import write_folder
    from games.models import Game

    database = Path(connection.settings_dict["NAME"])
    if connection.vendor == "sqlite" and not database.exists():
        raise ImproperlyConfigured(f"No games are kept in {database.parent}. Name their folder with --data-dir.")
    migrate()
    try:
        count = write_folder(Game.objects.all(), folder.expanduser())
    except OSError as error:
        raise ImproperlyConfigured(f"Cannot write {error.filename or folder}: {error.strerror}.") from None
    print(f"Wrote {count:,} finished game{'s' * (count != 1)} to games.csv and turns.csv in {folder}.")
