"""Verified copies of the SQLite database, and the few that Heist keeps by itself in `backups/` beside it."""

import contextlib
import filecmp
import logging
import os
import re
import sqlite3
import threading
from collections.abc import Iterator
from datetime import datetime
from pathlib import Path

from heist_service.plumbing.storage import damage

logger = logging.getLogger(__name__)

KEPT = 5
EVERY_SECONDS = 15 * 60
BEFORE_UPGRADE = "-before-upgrade"
# Numbered as well as dated, because a clock can be put back.
NAME = re.compile(r"heist-(\d+)-.*\.sqlite3")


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


def newest_first(database: Path) -> list[Path]:
    files = [file for file in folder_for(database).glob("*") if NAME.fullmatch(file.name)]
    return sorted(files, key=_number, reverse=True)


def back_up(database: Path, label: str = "") -> None:
    """Add a backup, unless nothing has changed. The newest few are kept, and the last from before an upgrade."""
    folder, earlier = folder_for(database), newest_first(database)
    with contextlib.suppress(OSError):  # The copy reports it.
        folder.mkdir(mode=0o700, exist_ok=True)
    with verified_copy(database, draft := folder / "draft"):
        if earlier and not label and filecmp.cmp(draft, earlier[0], shallow=False):
            return
        number = _number(earlier[0]) + 1 if earlier else 1
        draft.replace(folder / f"heist-{number:04}-{timestamp()}{label}.sqlite3")
        files = newest_first(database)
        before_upgrades = [file for file in files if file.stem.endswith(BEFORE_UPGRADE)]
        for old in set(files[KEPT:]) - set(before_upgrades[:1]):
            old.unlink()


@contextlib.contextmanager
def automatic(database: Path, *, at_start: bool) -> Iterator[None]:
    """Back up on a thread while Heist serves, and once more as it stops."""
    stopping = threading.Event()
    thread = threading.Thread(target=_keep_up, args=[database, stopping, at_start], name="backups", daemon=True)
    thread.start()
    try:
        yield
    finally:
        stopping.set()
        thread.join()


def timestamp() -> str:
    return f"{datetime.now().astimezone():%Y-%m-%d-%H%M%S}"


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
            except (BackupFailed, sqlite3.Error) as error:
                if isinstance(error, Damaged) or damage.is_damage(error):
                    damage.report(database, error)
                else:
                    logger.warning("Heist could not make a backup in %s (%s).", folder_for(database), str(error))
            stopping.wait(EVERY_SECONDS)


def _number(file: Path) -> int:
    return int(file.name.split("-")[1])
