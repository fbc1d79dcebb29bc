"""Finding damage in an SQLite file, and saying what to do about it."""

import contextlib
import logging
import os
import shlex
import shutil
import sqlite3
import subprocess
import sys
import threading
from pathlib import Path

from heist_service import environment

logger = logging.getLogger(__name__)

# Set once this process has met damage. Only a restore mends it, so it is never cleared.
found = threading.Event()


def read_only(file: Path) -> contextlib.closing[sqlite3.Connection]:
    """Closing an ordinary connection may write to the file, and a damaged one should be kept as it is."""
    # Not Path.as_uri(), which would name a Windows share's server as a host. SQLite refuses that.
    escaped = str(file).replace("%", "%25").replace("?", "%3F").replace("#", "%23")
    return contextlib.closing(sqlite3.connect(f"file:{escaped}?mode=ro", uri=True))


def damage_in(file: Path) -> str | None:
    """SQLite's words for what is wrong with the file, if anything is. They name pages and indexes, never their rows."""
    try:
        with read_only(file) as connection:
            (verdict,) = connection.execute("PRAGMA integrity_check(1)").fetchone()
    except sqlite3.Error as error:
        if is_damage(error):
            return str(error)
        raise
    return None if verdict == "ok" else str(verdict).splitlines()[-1]


def is_damage(error: BaseException | None) -> bool:
    """Whether this is SQLite's error for a damaged file, or Django's wrapping of it."""
    if isinstance(error, sqlite3.Error):
        return getattr(error, "sqlite_errorname", "").startswith(("SQLITE_CORRUPT", "SQLITE_NOTADB"))
    return error is not None and is_damage(error.__cause__)


def report(database: Path, cause: object) -> None:
    """Log damage that turns up while Heist is serving, once, and have /healthz fail from then on."""
    if not found.is_set():
        found.set()
        logger.error("The database at %s is damaged (%s). Stop Heist, then run: %s", database, str(cause), cure())


def cure() -> str:
    """The command that restores the latest good backup, as this host has to type it."""
    words = [*_program(), "restore"]
    if environment.text("HEIST_DATA_DIR"):
        words += ["--data-dir", str(environment.data_folder_path())]
    return subprocess.list2cmdline(words) if sys.platform == "win32" else shlex.join(words)


def _program() -> list[str]:
    if launcher := environment.text("HEIST_LAUNCHER"):
        return [launcher]
    on_path = shutil.which("heist")
    if on_path and os.path.realpath(on_path) == os.path.realpath(sys.argv[0]):
        return ["heist"]
    return [sys.executable, "-m", "heist_service"]
