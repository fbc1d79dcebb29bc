"""`heist restore`, and the check at each start that leads to it."""

import contextlib
import filecmp
import sqlite3
import sys
from collections.abc import Iterable
from pathlib import Path

from django.core.exceptions import ImproperlyConfigured

from heist_service import environment
from heist_service.command import backup_list
from heist_service.command.locks import alone_in
from heist_service.plumbing.storage import backups, damage, retention
from heist_service.plumbing.storage.retention import Backup


def restore(asked: str | None, *, only_list: bool) -> None:
    """`asked` is a backup's number or a file. With neither, the backups are listed and a terminal asks which."""
    if environment.text("DATABASE_URL"):
        raise ImproperlyConfigured("This database is PostgreSQL, so restore it with pg_restore.")
    database = environment.data_folder() / environment.DATABASE_FILE
    if only_list:
        backup_list.show(database)
        return
    with alone_in(database.parent):
        asked = asked or _choose(database)
        listed = next((it for it in backups.newest_first(database) if str(it.number) == asked.lstrip("#0")), None)
        file = listed.file if listed else Path(asked).expanduser()
        if not listed and asked.isdecimal() and not file.exists():
            raise ImproperlyConfigured(f"There is no backup number {asked}, so nothing was changed.")
        if not _is_good(file):
            raise ImproperlyConfigured(f"{file} is not a whole backup of Heist, so nothing was changed.")
        _put_back(file, database, _named(listed) if listed else str(file))


def _choose(database: Path) -> str:
    """The default is the latest backup that would change anything, which is not the one made as Heist stopped."""
    if not (latest := _first_good(backups.newest_first(database))):
        raise ImproperlyConfigured(f"There is no good backup in {backups.folder_for(database)}.")
    default = _first_good(_unlike(database)) or latest
    backup_list.show(database)
    question = f"Type the number to go back to, or press Enter for {default.number}. Ctrl+C changes nothing. "
    return (_ask(question) if _in_a_terminal() else "") or str(default.number)


def _unlike(database: Path) -> list[Backup]:
    """The backups that differ from the database. All of them do, if it is damaged."""
    found = backups.newest_first(database)
    with contextlib.suppress(backups.BackupFailed), backups.verified_copy(database, draft := _draft_of(database)):
        return [backup for backup in found if not filecmp.cmp(draft, backup.file, shallow=False)]
    return found


def refuse_if_damaged(database: Path) -> None:
    """Whoever double-clicked a launcher has no shell to type the command in, so a terminal also offers to run it."""
    if not (cause := _damage_in(database)):
        return
    damaged = f"The database at {database} is damaged ({cause})"
    if not (backup := _first_good(backups.newest_first(database))):
        raise ImproperlyConfigured(
            f"{damaged} and has no good backup, so restore one of your own with `{damage.cure()} FILE`, "
            "or move that folder away to start afresh."
        )
    advice = f"{damaged}. To go back to {_named(backup)} and keep the damaged file, run: {damage.cure()}"
    if not _in_a_terminal():
        raise ImproperlyConfigured(advice)
    _ask(f"{advice}\nOr press Enter to do that now, or Ctrl+C to leave it as it is. ")
    _put_back(backup.file, database, _named(backup))


def _in_a_terminal() -> bool:
    return bool(sys.stdin and sys.stdin.isatty() and sys.stdout.isatty())


def _ask(question: str) -> str:
    try:
        return input(question).strip()
    except EOFError:
        raise KeyboardInterrupt from None


def _damage_in(database: Path) -> str | None:
    with contextlib.suppress(OSError, sqlite3.Error):  # There is none yet, or migrating will say why it cannot be read.
        if not database.exists() and backups.newest_first(database):
            return "it is missing"  # The backups of a fresh one would soon push out those that hold the games.
        if database.stat().st_size == 0 and backups.newest_first(database):
            return "it is empty"
        return damage.damage_in(database)
    return None


def _first_good(candidates: Iterable[Backup]) -> Backup | None:
    return next((backup for backup in candidates if _is_good(backup.file)), None)


def _is_good(backup: Path) -> bool:
    """An empty file is a sound database to SQLite, so look for Heist's tables too."""
    try:
        with damage.read_only(backup) as connection:
            ours = connection.execute("SELECT 1 FROM django_migrations WHERE app = 'games'").fetchone()
        return bool(ours) and not damage.damage_in(backup)
    except sqlite3.Error:
        return False


def _put_back(backup: Path, database: Path, name: str) -> None:
    # The latest moves are in the -wal file, so it must stay with the file that it belongs to.
    replaced = [file for ending in ("-wal", "-shm", "") if (file := Path(f"{database}{ending}")).exists()]
    try:
        with backups.verified_copy(backup, draft := _draft_of(database)):
            if replaced:
                aside = backups.new_folder_for_replaced(database)
                for file in replaced:
                    file.replace(aside / file.name)
            draft.replace(database)
    except backups.BackupFailed as error:
        raise ImproperlyConfigured(f"Heist cannot restore {backup} to {database} ({error}).") from None
    print(f"Restored {name}.")
    if replaced:
        print(f"The database that it replaces is kept for {retention.LONGEST.days} days in {aside}.")


def _draft_of(database: Path) -> Path:
    return database.with_name("restoring")


def _named(backup: Backup) -> str:
    return f"the backup of {backup.made:%Y-%m-%d %H:%M} (number {backup.number})"
