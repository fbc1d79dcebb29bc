"""Keeping two Heists out of one data folder, where neither would hear of the other's moves."""

import contextlib
import sqlite3
from collections.abc import Iterator
from pathlib import Path

from django.core.exceptions import ImproperlyConfigured

LOCK = "serving.lock"
ADDRESS = "serving-at"


class AlreadyRunning(ImproperlyConfigured):
    def __init__(self, folder: Path) -> None:
        self.url = ""
        with contextlib.suppress(OSError):
            self.url = (folder / ADDRESS).read_text(encoding="utf-8")
        where = f" at {self.url}" if self.url else ""
        super().__init__(f"Heist is already running{where}, so {folder} is in use: play there, or stop it first.")


@contextlib.contextmanager
def file_lock(file: Path, wait: float) -> Iterator[None]:
    """An empty SQLite database is a lock that works on every system, and that ends with its process."""
    with contextlib.closing(sqlite3.connect(file, timeout=wait)) as lock:
        lock.execute("BEGIN EXCLUSIVE")
        yield


@contextlib.contextmanager
def alone_in(folder: Path, url: str = "") -> Iterator[None]:
    """Hold the folder, and leave word of where we serve for whoever comes second."""
    with contextlib.ExitStack() as stack:
        try:
            stack.enter_context(file_lock(folder / LOCK, wait=0.5))  # Outlasts another's `refuse_if_running`.
            (folder / ADDRESS).write_text(url, encoding="utf-8")
        except (sqlite3.Error, OSError) as error:
            if _is_busy(error):
                raise AlreadyRunning(folder) from None
            raise ImproperlyConfigured(f"Heist cannot lock {folder / LOCK} ({error}).") from None
        yield


def refuse_if_running(folder: Path) -> None:
    """Unlike `alone_in`, this makes no folder and no file."""
    if (folder / LOCK).exists():
        with alone_in(folder):
            pass


def _is_busy(error: Exception) -> bool:
    return isinstance(error, sqlite3.Error) and error.sqlite_errorcode == sqlite3.SQLITE_BUSY
