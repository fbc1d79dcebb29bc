"""Has a release write a database, and notes what it then answered. `test_upgrade.py` opens the result.

Run this file from a checkout of that release, whose own test helpers it uses:

    PYTHONPATH=. python PATH/TO/record.py FOLDER
    PYTHONPATH=. HEIST_TEST_DATABASE=postgresql python PATH/TO/record.py FOLDER
"""

import json
import lzma
import os
import subprocess
import sys
from contextlib import ExitStack
from pathlib import Path
from random import Random
from unittest.mock import patch

import django


def play(night, reached):
    """People answer, claim and pay at random, and bots take their time."""
    view = night.view()
    while not reached(view):
        seat = night.rng.choice([*night.tokens])
        if night.rng.random() < 0.2:  # either may be refused
            night.call(seat, "POST", "claims/", {"role": night.rng.choice(["muscle", "wheelman"]), "pick": 1})
            night.call(seat, "POST", "payments/", {"to": 0, "amount": 1}, Idempotency_Key=view["now"])
        night.step()
        view = night.view()
        view = view if reached(view) else night.wait(1)
    return view


def evening(watch):
    from django.test import Client

    from tests.accounts.people import Person
    from tests.support.night import Night
    from tests.support.party import call, ok

    def finished(view):
        return view["status"] == "finished"

    def in_a_countdown_with_an_answer_sealed(view):
        asked = set(view["question"]["seats"] if view["deadline"] else ()) & set(regulars.tokens)
        return view["turn"] > 1 and any(not regulars.view(seat)["prompt"] for seat in asked)

    http = Client()
    people = [Person(http, name) for name in ("Ana", "Zoë", "Gone")]

    regulars = Night(watch, 0, target=12)
    for person in people:
        person.sit(regulars)
    regulars.join("100% Sam")
    regulars.do(0, "POST", "bots/", {})
    games = [play(regulars.start(), finished)["game"]]
    play(regulars.start(), lambda view: view["turn"] == 2)
    regulars.join("Late")
    regulars.do(3, "DELETE", "players/3/")
    del regulars.tokens[3]
    games.append(play(regulars, finished)["game"])
    assert people.pop().call("POST", "deletion/", {"password": "vault door ajar"}).status_code == 204
    del regulars.tokens[2]
    regulars.join("李雷")

    original = Night(watch, 4, edition="original", target=15, boss_limit=2)
    games.append(play(original.start(), finished)["game"])
    over = Night(watch, ["Ben", "Cy"], target=6)
    people[0].sit(over)
    games.append(play(over.start(), finished)["game"])
    play(original.start(), lambda view: view["turn"] == 2 and view["team"])
    original.do(0, "PUT", "pause/")

    lobby = Night(watch, ["Ana", "100% Sam", "Cy", "Dee"])
    lobby.do(3, "DELETE", "players/3/")
    del lobby.tokens[3]
    play(regulars.start(), in_a_countdown_with_an_answer_sealed)

    tables = {"countdown": regulars, "paused": original, "finished": over, "lobby": lobby}
    calls = [(f"games/{game}/{part}/", None) for game in games for part in ("events", "replay", "reel")]
    for night in tables.values():
        calls += [(f"tables/{night.code}/", token) for token in (None, *night.tokens.values())]
        calls.append((f"tables/{night.code}/standings/", None))
    calls += [(f"accounts/me/{part}", it.token) for it in people for part in ("", "stats/", "games/", "grudges/")]
    return {
        "tables": {name: {"code": night.code, "tokens": night.tokens} for name, night in tables.items()},
        "accounts": {it.username: {"token": it.token, "recovery_code": it.recovery_code} for it in people},
        "replies": [(path, token, ok(call(http, "GET", path, token=token))) for path, token in calls],
    }


def gang_nights(watch, notes):
    """Adds to the notes a gang with every kind of member, and a game in progress with every kind of watcher."""
    from django.conf import settings
    from django.test import Client

    from tests.accounts.people import PASSWORD, Person
    from tests.support.night import Night
    from tests.support.party import call, ok

    def finished(view):
        return view["status"] == "finished"

    def api(method, path, body=None, token=None):
        return ok(call(http, method, path, body, token))

    def member(name):
        return next(it["id"] for it in api("GET", gang)["members"] if it["name"] == name)

    def next_night(*names):
        watch.jump(7 * 24 * 3600)
        return Night(watch, names, api("POST", "tables/", {"gang": keys["key"]})["code"])

    http = Client()
    ida, jo, kit, lee, deleted = (Person(http, name) for name in ("Ida", "Joanna", "Kit", "Lee", "Deleted"))
    first = Night(watch, ["Jo", "Kit", "Max", "Ousted"], target=8)
    ida.sit(first), deleted.sit(first)
    games = [play(first.start(), finished)["game"]]
    keys = first.do(0, "POST", "gang/", {"name": "The Mob"})
    gang = f"gangs/{keys['key']}/"

    second = next_night("Jo", "Kit", "Maxie")
    ida.sit(second), lee.sit(second)
    second.start().do(4, "DELETE", "players/4/")  # Lee leaves, and finishes the game as a guest.
    del second.tokens[4]
    second.join("Lee")
    games.append(play(second, finished)["game"])
    ok(kit.call("POST", "seats/", {"token": second.tokens[1]}))
    api("PUT", f"{gang}members/{member('Jo')}/account/", token=jo.token)
    api("POST", f"{gang}members/{member('Maxie')}/merge/", {"into": member("Max")}, keys["owner_token"])
    api("DELETE", f"{gang}members/{member('Ousted')}/", token=keys["owner_token"])
    assert deleted.call("POST", "deletion/", {"password": PASSWORD}).status_code == 204

    third = next_night("Jo", "Newcomer", "Other", "Max")
    ida.sit(third)
    play(third.start(), lambda view: view["turn"] == 2 or finished(view))
    third.do(3, "POST", "watch-instead/")
    watchers = {"Max": third.tokens.pop(3), "Nan": third.do(None, "POST", "watchers/", {"name": "Nan"})["token"]}
    watchers["Lee"] = api("POST", f"tables/{third.code}/watchers/", {"name": "Lee"}, lee.token)["token"]
    third.do(0, "PUT", "pause/")
    assert http.post("/account/sign-in/", {"username": "Ida", "password": PASSWORD}).status_code == 302

    people = (ida, jo, kit, lee)
    calls = [(f"games/{game}/{part}/", None) for game in games for part in ("replay", "reel")]
    calls += [(gang + part, keys["owner_token"]) for part in ("", "nights/", "grudges/")]
    calls += [(f"tables/{third.code}/{part}", third.tokens[4]) for part in ("", "gang/", "door/", "account/")]
    calls += [(f"tables/{third.code}/watchers/me/", token) for token in watchers.values()]
    calls += [(f"tables/{second.code}/{part}", second.tokens[1]) for part in ("standings/", "account/")]
    calls += [(f"accounts/me/{part}", it.token) for it in people for part in ("stats/", "games/", "grudges/")]
    notes["replies"] += [(path, token, api("GET", path, token=token)) for path, token in calls]
    notes["tables"]["watched"] = {"code": third.code, "tokens": third.tokens}
    notes["accounts"] |= {it.username: {"token": it.token} for it in people}
    cookies = {name: cookie.value for name, cookie in http.cookies.items()}
    notes["gang"] = keys | {"watchers": watchers, "cookies": cookies, "signing_key": settings.SECRET_KEY}


def main(folder):
    os.environ["DJANGO_SETTINGS_MODULE"] = "tests.support.settings"
    django.setup()
    from django.apps import apps
    from django.core.management import call_command
    from django.db import connection
    from django.test import override_settings

    from tests.support.night import Watch
    from tests.support.programs import postgres_program
    from tests.support.stores import Postgres

    watch = Watch()
    with ExitStack() as stack:
        if connection.vendor == "postgresql":
            postgres = stack.enter_context(Postgres())
            connection.settings_dict["PORT"] = postgres.port
        stack.enter_context(override_settings(HEIST_PACE=1, HEIST_RATE_LIMITS=False))
        stack.enter_context(patch("django.utils.timezone.now", lambda: watch.now))
        stack.enter_context(patch("tests.conftest.room.CHANCE", Random(1)))  # wherever that release keeps `room`
        call_command("migrate", verbosity=0)
        notes = evening(watch)
        if apps.is_installed("gangs"):
            gang_nights(watch, notes)
        if connection.vendor == "postgresql":
            dump = subprocess.check_output([postgres_program("pg_dump"), "--no-owner", postgres.url], text=True)
        else:
            dump = "\n".join(connection.connection.iterdump())
    Path(folder).mkdir(exist_ok=True)
    Path(folder, f"{connection.vendor}.json.xz").write_bytes(lzma.compress(json.dumps(notes | {"sql": dump}).encode()))


if __name__ == "__main__":
    main(*sys.argv[1:])
