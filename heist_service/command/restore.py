"""`heist restore`, and the check at each start that leads to it."""

import contextlib
import sqlite3
import sys
from datetime import datetime
from pathlib import Path

from django.core.exceptions import ImproperlyConfigured

from heist_service import environment
from heist_service.command.locks import alone_in
from heist_service.plumbing.storage import backups, damage


def restore(backup: Path | None) -> None:
    if environment.text("DATABASE_URL"):
        raise ImproperlyConfigured("This database is PostgreSQL, so restore it with pg_restore.")
    database = environment.data_folder() / environment.DATABASE_FILE
    with alone_in(database.parent):
        if backup and not _is_good(backup):
            raise ImproperlyConfigured(f"{backup} is not a whole backup of Heist, so nothing was changed.")
        if not (backup := backup or _latest_good(database)):
            raise ImproperlyConfigured(f"There is no good backup in {backups.folder_for(database)}.")
        _put_back(backup, database)


def refuse_if_damaged(database: Path) -> None:
    """Whoever double-clicked a launcher has no shell to type the command in, so a terminal also offers to run it."""
    if not (cause := _damage_in(database)):
        return
    damaged = f"The database at {database} is damaged ({cause})"
    if not (backup := _latest_good(database)):
        raise ImproperlyConfigured(
            f"{damaged} and has no good backup, so restore one of your own with `{damage.cure()} FILE`, "
            "or move that folder away to start afresh."
        )
    advice = f"{damaged}. To go back to the backup of {_made(backup)} and keep the damaged file, run: {damage.cure()}"
    if not (sys.stdin and sys.stdin.isatty() and sys.stdout.isatty()):
        raise ImproperlyConfigured(advice)
    try:
        input(f"{advice}\nOr press Enter to do that now, or Ctrl+C to leave it as it is. ")
    except EOFError:
        raise KeyboardInterrupt from None
    _put_back(backup, database)


def _damage_in(database: Path) -> str | None:
    with contextlib.suppress(OSError, sqlite3.Error):  # There is none yet, or migrating will say why it cannot be read.
        if not database.exists() and backups.newest_first(database):
            return "it is missing"  # The backups of a fresh one would soon push out those that hold the games.
        if database.stat().st_size == 0 and backups.newest_first(database):
            return "it is empty"
        return damage.damage_in(database)
    return None


def _latest_good(database: Path) -> Path | None:
    return next(filter(_is_good, backups.newest_first(database)), None)


def _is_good(backup: Path) -> bool:
    """An empty file is a sound database to SQLite, so look for Heist's tables too."""
    try:
        with damage.read_only(backup) as connection:
            ours = connection.execute("SELECT 1 FROM django_migrations WHERE app = 'games'").fetchone()
        return bool(ours) and not damage.damage_in(backup)
    except sqlite3.Error:
        return False


def _put_back(backup: Path, database: Path) -> None:
    aside = database.with_name(f"before-restore-{backups.timestamp()}")
    # The latest moves are in the -wal file, so it must stay with the file that it belongs to.
    replaced = [file for ending in ("-wal", "-shm", "") if (file := Path(f"{database}{ending}")).exists()]
    made = _made(backup)
    try:
        with backups.verified_copy(backup, draft := database.with_name("restoring")):
            if replaced:
                aside.mkdir(mode=0o700)
            for file in replaced:
                file.replace(aside / file.name)
            draft.replace(database)
    except backups.BackupFailed as error:
        raise ImproperlyConfigured(f"Heist cannot restore {backup} to {database} ({error}).") from None
    print(f"Restored the backup of {made}.")
    if replaced:
        print(f"The database that it replaces is kept in {aside}.")


def _made(backup: Path) -> str:
    return f"{datetime.fromtimestamp(backup.stat().st_mtime).astimezone():%Y-%m-%d %H:%M}"
