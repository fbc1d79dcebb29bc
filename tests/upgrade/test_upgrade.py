"""A database that a release wrote, with its own code: today's server migrates it, shows all of it, and plays on.

`record.py` made the files. Never rewrite one.
"""

import json
import lzma
import sqlite3
import subprocess
from contextlib import closing
from pathlib import Path

import pytest

from tests.accounts.people import PASSWORD
from tests.support import contract
from tests.support.party import Party, call, ok
from tests.support.programs import postgres_program
from tests.support.server import Server
from tests.support.settings import ON_POSTGRESQL
from tests.support.waiting import eventually

RELEASES = sorted(folder.parent for folder in Path(__file__).parent.glob("*/sqlite.json.xz"))

# Wording and timing may change from release to release, and the server's start is itself a change at a table.
MAY_DIFFER = {"now", "revision", "story", "at", "until", "deadline", "text", "advice", "dropped", "labels", "skip"}
MAY_DIFFER |= {"standing_pass"}  # which is gone
# So may a replay's sentences, and which moments a reel picks: 1.0 confessed to things that the table had seen.
MAY_DIFFER |= {"account", "moments", "cues", "seconds"}

pytestmark = pytest.mark.usefixtures("django_db_setup")  # which puts these tests in the pass on PostgreSQL too


@pytest.fixture(scope="module", params=RELEASES, ids=lambda folder: folder.name)
def stored(request):
    file = request.param / f"{'postgresql' if ON_POSTGRESQL else 'sqlite'}.json.xz"
    return json.loads(lzma.decompress(file.read_bytes()))


@pytest.fixture(scope="module")
def upgraded(stored, request, tmp_path_factory):
    """The tables count as in use, or housekeeping would clear them away for their age."""
    folder, env = tmp_path_factory.mktemp("upgrade"), {"HEIST_PACE": "1"}
    if ON_POSTGRESQL:
        env["DATABASE_URL"] = request.getfixturevalue("postgres").new_database()
        script = f"{stored['sql']}\nUPDATE public.games_table SET active_at = now();"
        psql = [postgres_program("psql"), "-v", "ON_ERROR_STOP=1", env["DATABASE_URL"]]
        subprocess.run(psql, input=script.encode(), check=True, capture_output=True)
    else:
        with closing(sqlite3.connect(folder / "heist.sqlite3")) as database:
            database.executescript(f"{stored['sql']}\nUPDATE games_table SET active_at = datetime('now');")
    with Server(env, folder) as server:
        # The countdown is running again, so what the server shows is noted at once.
        shown = [call(server.http, "GET", path, token=token) for path, token, _reply in tables_first(stored)]
        yield server, shown
        assert "Traceback" not in server.log


def tables_first(stored):
    return sorted(stored["replies"], key=lambda it: not it[0].startswith("tables/"))


def party_at(server, stored, name):
    party = Party(server.http, 0, code=stored["tables"][name]["code"])
    party.tokens = {int(seat): token for seat, token in stored["tables"][name]["tokens"].items()}
    return party


def lost(then, now, path):
    """What the release answered and today's server does not. New fields are welcome."""
    if isinstance(then, dict) and isinstance(now, dict):
        for key in then.keys() - MAY_DIFFER:
            yield from lost(then[key], now.get(key, "missing"), f"{path} {key}")
    elif isinstance(then, list) and isinstance(now, list) and len(then) == len(now):
        for index, pair in enumerate(zip(then, now, strict=True)):
            yield from lost(*pair, f"{path} {index}")
    elif then != now:
        yield f"{path}: {then!r:.200} became {now!r:.200}"


def test_all_that_the_release_showed_is_shown(stored, upgraded):
    _server, shown = upgraded
    losses = []
    for (path, _token, then), reply in zip(tables_first(stored), shown, strict=True):
        contract.check_reply("GET", path, reply)
        now = ok(reply)
        losses += lost(then, now, path)
        if "story" in then:
            assert now["revision"] >= then["revision"]
            assert then["story"][-1]["text"] in [beat["text"] for beat in now["story"]]
    assert not losses, "\n".join(losses)


def test_a_stored_table_becomes_a_gang_of_its_people_with_its_games(stored, upgraded):
    party = party_at(upgraded[0], stored, "finished")
    tonight, people = (
        party.do(None, "GET", "standings/"),
        {it["name"] for it in party.view()["players"] if not it["bot"]},
    )
    gang = ok(call(party.http, "GET", f"gangs/{party.do(0, 'POST', 'gang/', {'name': 'Old hands'})['key']}/"))
    counted, shown = (
        {it["name"]: (it["games"], it["wins"]) for it in rows} for rows in (gang["members"], tonight["players"])
    )
    assert gang["games"] == tonight["games"] > 0
    assert {name: counted[name] for name in people} == {name: shown[name] for name in people}


@pytest.mark.parametrize("name", ["countdown", "paused", "finished", "lobby"])
def test_every_table_plays_on_to_a_replay(stored, upgraded, name):
    party = party_at(upgraded[0], stored, name)
    if party.view()["status"] != "playing":
        party.start()
    party.do(0, "PATCH", "", {"settings": {"pace": "instant"}})
    party.do(0, "DELETE", "pause/")
    party.do(0, "POST", "last-heist/")

    def step():
        party.step()
        view = party.view()
        return view["status"] == "finished" and view

    ending = eventually(step, message="the end of the game")
    assert ending["winners"]
    assert len(ok(call(party.http, "GET", f"games/{ending['game']}/replay/"))["turns"]) == ending["turn"]


def test_passwords_and_recovery_codes_work(stored, upgraded):
    http = upgraded[0].http
    assert ok(call(http, "POST", "accounts/tokens/", {"username": "ana", "password": PASSWORD}))["token"]
    body = {"username": "Zoë", "recovery_code": stored["accounts"]["Zoë"]["recovery_code"], "new_password": PASSWORD}
    assert ok(call(http, "POST", "accounts/recoveries/", body))["token"]
