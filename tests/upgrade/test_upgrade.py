"""A database that a release wrote, with its own code: today's server migrates it, shows all of it, and plays on.

`record.py` made the files. Never rewrite one.
"""

import json
import lzma
import sqlite3
import subprocess
from contextlib import closing
from operator import itemgetter
from pathlib import Path

import pytest

from tests.accounts.people import PASSWORD
from tests.support import contract
from tests.support.party import Party, call, ok
from tests.support.programs import postgres_program
from tests.support.server import HEIST, Server
from tests.support.settings import ON_POSTGRESQL
from tests.support.waiting import eventually

RELEASES = sorted(folder.parent for folder in Path(__file__).parent.glob("*/sqlite.json.xz"))

# Wording and timing may change from release to release, and the server's start is itself a change at a table.
MAY_DIFFER = {"now", "revision", "story", "at", "until", "deadline", "text", "advice", "dropped", "labels", "skip"}
MAY_DIFFER |= {"label", "help", "counts_from", "open_table"}
# So may a replay's sentences, and which moments a reel picks: 1.0 confessed to things that the table had seen.
MAY_DIFFER |= {"account", "moments", "cues", "seconds"}
# A member who had kept a seat was not linked, and rivals took them for a guest. A test below checks who is linked.
MAY_DIFFER |= {"linked", "guest"}

pytestmark = pytest.mark.usefixtures("django_db_setup")  # which puts these tests in the pass on PostgreSQL too


@pytest.fixture(scope="module", params=RELEASES, ids=lambda folder: folder.name)
def stored(request):
    file = request.param / f"{'postgresql' if ON_POSTGRESQL else 'sqlite'}.json.xz"
    return json.loads(lzma.decompress(file.read_bytes()))


@pytest.fixture(scope="module")
def upgraded(stored, request, tmp_path_factory):
    """Tables and sessions count as in use, or they would expire. SQLite's database is restored as a backup is."""
    folder, env = tmp_path_factory.mktemp("upgrade"), {"HEIST_PACE": "1"}
    if "gang" in stored:
        env["SECRET_KEY"] = stored["gang"]["signing_key"]
    fresh = "UPDATE {0}games_table SET active_at = CURRENT_TIMESTAMP;"
    fresh += "UPDATE {0}django_session SET expire_date = '2999-01-01';"
    if ON_POSTGRESQL:
        env["DATABASE_URL"] = request.getfixturevalue("postgres").new_database()
        psql = [postgres_program("psql"), "-v", "ON_ERROR_STOP=1", env["DATABASE_URL"]]
        subprocess.run(
            psql, input=f"{stored['sql']}\n{fresh.format('public.')}".encode(), check=True, capture_output=True
        )
    else:
        backup = tmp_path_factory.mktemp("backup") / "old.sqlite3"
        with closing(sqlite3.connect(backup)) as database:
            database.executescript(f"{stored['sql']}\n{fresh.format('')}")
        subprocess.run([HEIST, "restore", backup, "--data-dir", folder], check=True, capture_output=True)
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
    """The values that the release answered and today's server does not. Fields may come and go."""
    if isinstance(then, dict) and isinstance(now, dict):
        for key in (then.keys() & now.keys()) - MAY_DIFFER:
            yield from lost(then[key], now[key], f"{path} {key}")
    elif isinstance(then, list) and isinstance(now, list) and len(then) == len(now):
        if path.endswith("/grudges/ grudges"):  # which are in no order
            then, now = (sorted(rows, key=itemgetter("member", "other")) for rows in (then, now))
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


def test_no_game_or_rating_moves_when_everything_is_counted_again(stored, upgraded):
    server = upgraded[0]
    subprocess.run([HEIST, "manage", "rebuild_stats"], env=server.environment, check=True, capture_output=True)
    counts = [it for it in stored["replies"] if it[0].startswith(("accounts/", "gangs/")) or "standings" in it[0]]
    losses = [
        it for path, token, then in counts for it in lost(then, ok(call(server.http, "GET", path, token=token)), path)
    ]
    assert counts
    assert not losses, "\n".join(losses)


@pytest.mark.parametrize("stored", RELEASES[1:], indirect=True, ids=lambda folder: folder.name)
def test_a_browser_stays_signed_in_and_watchers_sit_down_as_who_they_were(stored, upgraded):
    party, gang = party_at(upgraded[0], stored, "watched"), stored["gang"]
    cookie = "; ".join(f"{name}={value}" for name, value in gang["cookies"].items())
    assert party.http.get("/account/", headers={"Cookie": cookie}).status_code == 200
    members = ok(call(party.http, "GET", f"gangs/{gang['key']}/"))["members"]
    assert {member["name"] for member in members if member["linked"]} == {"Ida", "Jo", "Kit", "Lee"}
    assert party.do(4, "GET", "account/")["linked"]
    for watcher in party.view()["watchers"]:
        party.tokens["me"] = token = gang["watchers"][watcher["name"]]
        seat = party.do("me", "PATCH", f"watchers/{watcher['id']}/", {"wants_seat": True})["me"]["seat"]
        party.tokens[seat] = token
        assert party.do(seat, "GET", "account/")["linked"] == (watcher["name"] == "Lee")
    del party.tokens["me"]
    here = {member["name"] for member in party.do(0, "GET", "gang/")["members"] if member["here"]}
    assert here == {"Ida", "Jo", "Lee", "Max", "Nan", "Newcomer", "Other"}
    assert len({player["face"] for player in party.view()["players"] if not player["left"]}) == len(here)
    play_on(party)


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
    play_on(party_at(upgraded[0], stored, name))


def play_on(party):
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
