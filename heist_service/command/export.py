"""`heist export`."""

from pathlib import Path

import django
from django.core.exceptions import ImproperlyConfigured
from django.db import connection
from xlsxwriter.exceptions import FileCreateError

from heist_service.command.database import migrate


def export(workbook: Path | None, csv_folder: Path | None) -> None:
    if not (workbook or csv_folder):
        raise ImproperlyConfigured("Say where to write the games, with --xlsx FILE or --csv FOLDER.")
    django.setup()
    from games.history.export import write_folder, write_xlsx
    from games.models import Game

    database = Path(connection.settings_dict["NAME"])
    if connection.vendor == "sqlite" and not database.exists():
        raise ImproperlyConfigured(f"No games are kept in {database.parent}. Name their folder with --data-dir.")
    migrate()
    try:
        if workbook:
            workbook.expanduser().parent.mkdir(parents=True, exist_ok=True)
            with workbook.expanduser().open("wb") as file:
                _report(write_xlsx(Game.objects.all(), file), str(workbook))
        if csv_folder:
            _report(
                write_folder(Game.objects.all(), csv_folder.expanduser()), f"games.csv and turns.csv in {csv_folder}"
            )
    except OSError as error:
        raise ImproperlyConfigured(
            f"Cannot write {error.filename or workbook or csv_folder}: {error.strerror}."
        ) from None
    except FileCreateError as error:
        raise ImproperlyConfigured(f"Cannot write {workbook}: {error}.") from None


def _report(count: int, where: str) -> None:
    print(f"Wrote {count:,} finished game{'s' * (count != 1)} to {where}.")
