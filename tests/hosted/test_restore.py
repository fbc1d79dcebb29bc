"""Backing up and restoring a game in progress, by the commands in the docs."""

import os
import re
import subprocess
from pathlib import Path

import psycopg
import pytest

from tests.support.party import Party
from tests.support.programs import postgres_program
from tests.support.server import HEIST, Server

pytestmark = pytest.mark.hosted

DOCS = Path(__file__).parents[2] / "docs"


def commands_under(page, heading):
    """The section's two blocks: to back up, and to restore."""
    section = (DOCS / page).read_text().partition(f"## {heading}\n")[2].partition("\n#")[0]
    return re.findall(r"```sh\n(.*?)```", section, re.DOTALL)


def run(script, folder, **env):
    subprocess.run(["bash", "-e", "-c", script], cwd=folder, env=env, check=True, capture_output=True, timeout=60)


def views(party):
    return [party.view(seat) | {"now": None} for seat in (*party.tokens, None)]


def check_a_restore(server, back_up, restore):
    party = Party(server.http, 4, target=10, window_seconds=None).start()
    party.play_until(lambda view: view["team"])
    saved = views(party)
    back_up()
    party.play_until(lambda view: view["turn"] == 2 or view["winners"])
    server.kill()
    restore()
    server.start()
    assert views(party) == saved
    assert party.play_until()["winners"]


def test_sqlite(tmp_path):
    back_up, restore = commands_under("home.md", "A backup of your own")
    env = {"HOME": str(tmp_path), "PATH": f"{HEIST.parent}:{os.defpath}"}
    with Server(data_dir=tmp_path / ".local/share/heist") as server:
        check_a_restore(
            server,
            lambda: run(back_up, tmp_path, **env),
            lambda: run(restore, tmp_path, **env),
        )


def test_postgresql(postgres, tmp_path):
    def natively(script):
        """What would run in the container runs here, and the test itself stops and starts the service."""
        inside = re.findall(r"^docker compose exec (?:-T )?postgres (.*)", script, re.MULTILINE)
        programs = Path(postgres_program("pg_dump")).parent
        run("\n".join(inside), tmp_path, PATH=f"{programs}:{os.defpath}", PGHOST="127.0.0.1", PGPORT=str(postgres.port))

    back_up, restore = commands_under("hosting.md", "Back up and restore")
    with psycopg.connect(postgres.url, autocommit=True) as database:
        database.execute("CREATE DATABASE heist")
    with Server({"DATABASE_URL": f"{postgres.url.rpartition('/')[0]}/heist"}) as server:
        check_a_restore(server, lambda: natively(back_up), lambda: natively(restore))
