"""The list that `heist restore` shows: each backup's date, and what it holds."""

import sqlite3
import sys
from pathlib import Path

from heist_service.plumbing.storage import backups, damage

MOST_GANGS_NAMED = 5


def show(database: Path) -> None:
    lines = [f"Backups in {backups.folder_for(database)}, oldest first:"]
    for backup in reversed(backups.newest_first(database)):
        note = " (before an upgrade)" * backup.before_upgrade
        lines.append(f"{backup.number:>5}  {backup.made:%a %Y-%m-%d %H:%M}  {_contents(backup.file)}{note}")
    lines.append(f"{'Now':>5}  {backups.now():%a %Y-%m-%d %H:%M}  {_contents(database)}")
    # A gang's name may have letters that the terminal lacks.
    print("\n".join(lines).encode(sys.stdout.encoding, "replace").decode(sys.stdout.encoding))


def _contents(file: Path) -> str:
    """It uses SQL and not the models, because a backup may come from an earlier release."""
    try:
        with damage.read_only(file) as connection:
            (games,) = connection.execute("SELECT count(finished_at) FROM games_game").fetchone()
            (accounts,) = connection.execute("SELECT count(*) FROM accounts_user").fetchone()
            has_gangs = connection.execute("SELECT 1 FROM sqlite_master WHERE name = 'gangs_gang'").fetchone()
            rows = connection.execute("SELECT name FROM gangs_gang ORDER BY created_at") if has_gangs else []
            gangs = [name for (name,) in rows]
    except sqlite3.Error:
        return "cannot be read"
    counts = {"finished game": games, "account": accounts, "gang": len(gangs)}
    names = ", ".join(gangs[:MOST_GANGS_NAMED] + ["..."] * (len(gangs) > MOST_GANGS_NAMED))
    return ", ".join(f"{n:,} {thing}{'s' * (n != 1)}" for thing, n in counts.items()) + (names and f": {names}")
