"""Damage and mistakes at home can be undone."""

import contextlib
import itertools
import os
import pty
import re
import signal
import sqlite3
import subprocess
from datetime import UTC, datetime, timedelta
from pathlib import Path

import pytest
from django.core.exceptions import ImproperlyConfigured

from heist_service.command.restore import refuse_if_damaged
from heist_service.plumbing.storage import backups, damage, retention
from heist_service.plumbing.storage.retention import Backup
from tests.support.party import Party
from tests.support.server import Server, only_sentence
from tests.support.waiting import eventually


@pytest.fixture(autouse=True)
def _no_damage_yet():
    yield
    damage.found.clear()


@pytest.fixture
def database(tmp_path):
    """As much of Heist's database as a backup looks at, in a folder whose name means something in a URI."""
    (folder := tmp_path / "100% #1?").mkdir()
    run_sql(
        folder / "heist.sqlite3",
        "PRAGMA journal_mode=WAL; CREATE TABLE django_migrations (app); INSERT INTO django_migrations VALUES ('games');"
        "CREATE TABLE moves (n)",
    )
    return folder / "heist.sqlite3"


def run_sql(database, script):
    with contextlib.closing(sqlite3.connect(database)) as connection:
        connection.executescript(script)


def moves_in(database):
    with contextlib.closing(sqlite3.connect(database)) as connection:
        return connection.execute("SELECT count(*) FROM moves").fetchone()[0]


def move(database):
    run_sql(database, "INSERT INTO moves VALUES (1)")


def zero_a_page(database, table):
    with contextlib.closing(sqlite3.connect(database)) as connection:
        connection.execute("PRAGMA wal_checkpoint(TRUNCATE)")
        (page,) = connection.execute("SELECT rootpage FROM sqlite_schema WHERE name = ?", [table]).fetchone()
    with database.open("r+b") as file:
        file.seek((page - 1) * 4096)
        file.write(bytes(4096))


def test_a_backup_is_private_and_is_made_only_after_a_change(database):
    for _ in range(3):
        move(database)
        backups.back_up(database)
        backups.back_up(database)
    kept = [backup.file for backup in backups.newest_first(database)]
    assert [moves_in(file) for file in kept] == [3, 2, 1]
    assert set(kept) == set(backups.folder_for(database).iterdir())
    assert all(file.stat().st_mode & 0o077 == 0 for file in kept)


def half_a_year_of_evenings(size):
    """The backups that are left after sixteen were made each evening, the first of all before an upgrade."""
    kept = []
    for number in range(180 * 16):
        now = datetime(2026, 7, 1, 19, tzinfo=UTC) + timedelta(days=number // 16, minutes=15 * (number % 16))
        kept.insert(0, Backup(Path(str(number)), number, now, before_upgrade=number == 0, size=size))
        kept = sorted(retention.worth_keeping(kept, now), key=lambda it: -it.number)
    return [now - backup.made for backup in kept]


def test_backups_reach_back_hours_days_and_weeks_and_no_further():
    ages = half_a_year_of_evenings(size=10**6)
    assert ages[:5] == [timedelta(minutes=15 * n) for n in range(5)]
    assert {timedelta(days=7, hours=n) for n in range(4)} | {timedelta(days=n) for n in range(30)} <= set(ages)
    assert max(later - earlier for earlier, later in itertools.pairwise(ages)) == timedelta(days=7)
    assert timedelta(days=83) < ages[-1] <= timedelta(days=90)


def test_large_backups_keep_to_their_space_and_still_reach_back():
    ages = half_a_year_of_evenings(size=10**8)
    assert len(ages) == 10
    assert {timedelta(minutes=15), timedelta(days=1), timedelta(days=7)} <= set(ages)
    assert len(half_a_year_of_evenings(size=10**10)) == 3


def test_the_last_backup_before_a_long_break_outlasts_the_next_night_by_a_month():
    tonight = datetime(2026, 12, 24, 21, tzinfo=UTC)
    last_year = Backup(Path("1"), 1, tonight - timedelta(days=365), before_upgrade=False, size=1)
    both = [Backup(Path("2"), 2, tonight, before_upgrade=False, size=1), last_year]
    kept = [last_year in retention.worth_keeping(both, tonight + timedelta(days=days)) for days in (0, 30, 31)]
    assert kept == [True, True, False]


def test_every_copy_ends_but_the_newest(database, monkeypatch):
    backups.back_up(database, backups.BEFORE_UPGRADE)
    for _ in range(7):
        move(database)
        backups.back_up(database)
    replaced, today = backups.new_folder_for_replaced(database), backups.now()
    for days, first_is_kept in [(89, True), (91, False)]:
        monkeypatch.setattr(backups, "now", lambda days=days: today + timedelta(days=days))
        with backups.automatic(database, at_start=True):
            pass
        kept = [moves_in(backup.file) for backup in backups.newest_first(database)]
        assert (kept[0], 0 in kept, replaced.exists()) == (7, first_is_kept, first_is_kept)
    assert kept == [7]


@pytest.mark.slow
def test_a_gang_deleted_by_mistake_comes_back(heist, tmp_path):
    with Server(data_dir=tmp_path / "data") as server:
        Party(server.http, 1).do(0, "POST", "gang/", {"name": "Zoë's Mob"})
        server.process.send_signal(signal.SIGHUP)  # as closing the window does
        assert server.process.wait(20) == 0
    database = tmp_path / "data/heist.sqlite3"
    run_sql(database, "DELETE FROM gangs_gang")
    backups.back_up(database)  # as stopping does

    def listed(*arguments):
        return [re.sub(r"  .{20}  ", "", it.strip()) for it in heist("restore", *arguments).stdout.splitlines()[1:]]

    with_it, without = "0 finished games, 0 accounts, 1 gang: Zoë's Mob", "0 finished games, 0 accounts, 0 gangs"
    *backups_then, said, _ = listed()
    assert backups_then == [f"1{with_it}", f"2{without}", f"Now{without}"]
    assert re.fullmatch(r"Restored the backup of .* \(number 1\)\.", said)
    assert listed("--list")[-1] == f"Now{with_it}"
    assert "no backup number 3" in only_sentence(heist("restore", 3))
    assert "(number 2)" in heist("restore", 2).stdout
    assert listed("--list")[-1] == f"Now{without}"


@pytest.mark.slow
def test_a_backup_needs_no_room_on_the_databases_disk(heist, database, tmp_path):
    move(database)
    Path(f"{database}-shm").symlink_to("nowhere")  # SQLite cannot make this file now, as on a full disk.
    (folder := tmp_path / "other disk").mkdir()
    assert heist("manage", "backup", folder / "copy", "--data-dir", database.parent).stderr == ""
    assert [moves_in(file) for file in folder.iterdir()] == [1]


def test_backups_follow_play_and_damage_is_logged_with_its_cure(database, monkeypatch, caplog):
    monkeypatch.setattr(backups, "EVERY_SECONDS", 0.01)
    with backups.automatic(database, at_start=True):
        move(database)
        eventually(lambda: [moves_in(it.file) for it in backups.newest_first(database)[:1]] == [1])
    good = [backup.file for backup in backups.newest_first(database)]
    zero_a_page(database, "moves")
    with backups.automatic(database, at_start=True):
        eventually(damage.found.is_set)
    assert "is damaged (database disk image is malformed). Stop Heist, then run: " in caplog.text
    assert set(backups.folder_for(database).iterdir()) == set(good)


def test_a_missing_database_is_not_started_afresh_over_its_backups(database):
    backups.back_up(database)
    database.unlink()
    with pytest.raises(ImproperlyConfigured, match=r"it is missing.* go back to the backup"):
        refuse_if_damaged(database)


@pytest.mark.slow
def test_a_damaged_database_leaves_no_backup_behind(heist, database, tmp_path):
    zero_a_page(database, "moves")
    (folder := tmp_path / "copies").mkdir()
    sentence = only_sentence(heist("manage", "backup", folder / "copy", "--data-dir", database.parent))
    assert "is damaged" in sentence
    assert not list(folder.iterdir())
    assert "has no good backup" in only_sentence(heist("--host", "127.0.0.1", "--data-dir", database.parent))


@pytest.mark.slow
def test_restoring_passes_over_a_bad_backup_and_refuses_a_bad_file(heist, database, tmp_path):
    assert "no good backup" in only_sentence(heist("restore", "--data-dir", database.parent))
    for _ in range(3):
        backups.back_up(database)
        move(database)
    zero_a_page(backups.newest_first(database)[0].file, "moves")
    (empty := tmp_path / "empty").touch()
    assert "nothing was changed" in only_sentence(heist("restore", empty, "--data-dir", database.parent))
    assert moves_in(database) == 3
    assert heist("restore", "--data-dir", database.parent).returncode == 0
    assert moves_in(database) == 1


@pytest.mark.slow
def test_damage_stops_the_start_and_one_command_brings_the_game_back(heist, tmp_path):
    database = tmp_path / "data/heist.sqlite3"
    with Server(data_dir=database.parent) as server:
        party = Party(server.http, 3, target=10, window_seconds=None).start()
        saved = party.view(1) | {"now": None}
        assert "already running" in only_sentence(heist("restore"))
        server.stop()
        zero_a_page(database, "games_table")
        damaged = database.read_bytes()

        sentence = only_sentence(heist("--host", "127.0.0.1", "--port", 0))
        assert f"The database at {database} is damaged" in sentence
        subprocess.run(sentence.partition("run: ")[2], shell=True, check=True)
        assert [file.read_bytes() for file in database.parent.glob("before-restore-*/heist.sqlite3")] == [damaged]
        server.start()
        assert party.view(1) | {"now": None} == saved

        # In a terminal, Enter does the same.
        server.stop()
        database.write_bytes(b"")
        keyboard, terminal = pty.openpty()
        os.write(keyboard, b"\n")
        server.process = subprocess.Popen(
            list(map(str, server.command())), env=server.environment, stdin=terminal, stdout=terminal, stderr=terminal
        )
        server.wait()
        assert party.view(1) | {"now": None} == saved
    os.close(keyboard)
    os.close(terminal)


def test_damage_that_a_player_meets_is_logged_and_fails_the_health_check(start_server):
    server = start_server()
    database = server.data_dir / "heist.sqlite3"
    zero_a_page(database, "games_table")
    run_sql(database, "PRAGMA user_version=1")  # Any commit makes the server's connections read their pages again.
    assert server.http.post("/api/v1/tables/", json={}).status_code == 503
    assert server.http.get("/healthz").json() == {"status": "damaged_database"}
    assert "(database disk image is malformed). Stop Heist, then run: " in server.log


@pytest.mark.slow
def test_a_backup_is_made_before_migrating(heist, tmp_path):
    assert heist("manage", "migrate", "games", "0001").returncode == 0
    with Server(data_dir=tmp_path / "data"):
        (backup,) = (tmp_path / "data/backups").glob("*-before-upgrade.sqlite3")
    with contextlib.closing(sqlite3.connect(backup)) as copy:
        assert copy.execute("SELECT name FROM django_migrations WHERE app = 'games'").fetchall() == [("0001_initial",)]
