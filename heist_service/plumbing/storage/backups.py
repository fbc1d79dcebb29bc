"""Verified copies of the SQLite database, and those that Heist keeps by itself in `backups/` beside it."""

import contextlib
import filecmp
import logging
import os
import re
import shutil
import sqlite3
import threading
import time
from collections.abc import Iterator
from datetime import datetime
from pathlib import Path

from heist_service.plumbing.storage import damage, retention
from heist_service.plumbing.storage.retention import Backup
from heist_service.plumbing.threads import alongside

logger = logging.getLogger(__name__)

EVERY_SECONDS = 15 * 60
BEFORE_UPGRADE = "-before-upgrade"
REPLACED = "before-restore-"
TIME = "%Y-%m-%d-%H%M%S"
NAME = re.compile(rf"heist-(?P<number>\d+)-(?P<made>\d{{4}}-\d\d-\d\d-\d{{6}})(?P<label>{BEFORE_UPGRADE})?\.sqlite3")


class BackupFailed(Exception):
    """Its text is the reason."""


class Damaged(BackupFailed):
    pass


@contextlib.contextmanager
def verified_copy(database: Path, draft: Path) -> Iterator[None]:
    """Copy the database to `draft` for the caller to rename. So a copy has its real name only once it is known good."""
    try:
        draft.unlink(missing_ok=True)
        draft.touch(mode=0o600)
        with damage.read_only(database) as connection:
            connection.execute("VACUUM INTO ?", [str(draft)])
        with draft.open("r+b") as written:
            os.fsync(written.fileno())
        if cause := damage.damage_in(draft):
            raise Damaged(cause)
        yield
    except sqlite3.Error as error:
        raise (Damaged if damage.is_damage(error) else BackupFailed)(str(error)) from None
    except OSError as error:
        raise BackupFailed(error.strerror) from None
    finally:
        with contextlib.suppress(OSError):
            draft.unlink()


def folder_for(database: Path) -> Path:
    return database.with_name("backups")


def newest_first(database: Path) -> list[Backup]:
    found = [
        Backup(file, int(name["number"]), _read_time(name["made"]), bool(name["label"]), file.stat().st_size)
        for file in folder_for(database).glob("*")
        if (name := NAME.fullmatch(file.name))
    ]
    return sorted(found, key=lambda backup: backup.number, reverse=True)


def back_up(database: Path, label: str = "") -> None:
    """Add a backup, unless nothing has changed."""
    folder, earlier = folder_for(database), newest_first(database)
    with contextlib.suppress(OSError):  # The copy reports it.
        folder.mkdir(mode=0o700, exist_ok=True)
    with verified_copy(database, draft := folder / "draft"):
        if label or not (earlier and filecmp.cmp(draft, earlier[0].file, shallow=False)):
            number = earlier[0].number + 1 if earlier else 1
            draft.replace(folder / f"heist-{number:04}-{now():{TIME}}{label}.sqlite3")


def new_folder_for_replaced(database: Path) -> Path:
    """Makes the folder in which a restore keeps the database that it replaces."""
    while (folder := database.with_name(f"{REPLACED}{now():{TIME}}")).exists():
        time.sleep(0.1)  # Its name changes each second.
    folder.mkdir(mode=0o700)
    return folder


def delete_expired(database: Path) -> None:
    """Call it only while the newest backup is a good copy of the database."""
    backups = newest_first(database)
    for backup in set(backups) - retention.worth_keeping(backups, now()):
        backup.file.unlink()
    for folder in database.parent.glob(f"{REPLACED}????-??-??-??????"):
        if now() - _read_time(folder.name.removeprefix(REPLACED)) > retention.LONGEST:
            shutil.rmtree(folder)


def automatic(database: Path, *, at_start: bool) -> contextlib.AbstractContextManager[None]:
    """Back up on a thread while Heist serves, and once more as it stops."""
    return alongside("backups", lambda stopping: _keep_up(database, stopping, at_start))


def now() -> datetime:
    return datetime.now().astimezone()


def _read_time(text: str) -> datetime:
    return datetime.strptime(text, TIME).astimezone()


def _keep_up(database: Path, stopping: threading.Event, at_start: bool) -> None:
    with damage.read_only(database) as connection:

        def changes() -> object:
            """A number that moves whenever another connection commits."""
            return connection.execute("PRAGMA data_version").fetchone()

        saved, last = None, False
        if not at_start:
            stopping.wait(EVERY_SECONDS)
        while not last:
            last = stopping.is_set()
            try:
                if (current := changes()) != saved:
                    back_up(database)
                    saved = current
                delete_expired(database)
            except (BackupFailed, sqlite3.Error, OSError) as error:
                if isinstance(error, Damaged) or damage.is_damage(error):
                    damage.report(database, error)
                else:
                    logger.warning("Heist could not make a backup in %s (%s).", folder_for(database), str(error))
            stopping.wait(EVERY_SECONDS)
