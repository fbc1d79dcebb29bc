"""Writes down real output.

python -m tests.support.record               the schema's example replies
python -m tests.support.record NAME [SEED]   a stored game; the name's words say which, as in original-mid-turn
"""

import json
import lzma
import os
import sys
from importlib import import_module
from pathlib import Path
from random import Random
from unittest.mock import patch
from uuid import uuid4

import django
from django.apps import apps
from django.core import serializers

ROOT = Path(__file__).parents[2]
STORED = ROOT / "tests/games/stored"


def stored_token(seat):
    return f"seat_stored_{seat}"


def stored_rows(name):
    """As JSON for `loaddata`. A file from release 1.0 has no people, so each of its seats gets one."""
    rows = json.loads(lzma.decompress((STORED / f"{name}.json.xz").read_bytes()))
    for seat in [row["fields"] for row in rows if row["model"] == "games.player" and "person" not in row["fields"]]:
        seat["person"] = str(uuid4())
        rows.append({"model": "games.person", "pk": seat["person"], "fields": {}})
    return json.dumps(rows)


def load_stored(name):
    """The rows get what their database would get from the migrations."""
    for row in serializers.deserialize("json", stored_rows(name), ignorenonexistent=True):
        row.save()
    import_module("games.migrations.0004_stories_name_seats").convert(apps, None)


def replies(watch):
    from tests.support.night import Night
    from tests.support.party import call, ok

    def get(path):
        return ok(call(night.http, "GET", path))

    def shortened(reply, **lengths):
        return reply | {name: reply[name][:length] for name, length in lengths.items()}

    night = Night(watch, 0, target=15)
    found = {"open_table": night.view()}
    found["join"] = found["request_seat"] = {"seat": night.join("Ana"), "token": "seat_…"}
    night.join("Ben"), night.join("Cy")
    night.tokens["Kit"] = (watching := night.do(None, "POST", "watchers/", {"name": "Kit"}))["token"]
    found["watch"], found["get_own_place"] = watching | {"token": "seat_…"}, night.do("Kit", "GET", "watchers/me/")
    found["get_gone_before"] = night.do(0, "GET", "gone-before/")
    found["get_door"] = night.do(None, "GET", "door/")
    boss = night.start().wait(30)["boss"]
    night.do((boss + 1) % 3, "POST", "claims/", {"role": "wheelman", "pick": 2})
    view = night.answer(boss, boss, (boss + 1) % 3)
    found["get_view"] = night.view(view["waiting_on"][0]) | {"story": view["story"][-1:]}
    found["get_events"] = {"events": night.events(view["waiting_on"][0]), "more": False}
    found["get_rules"] = shortened(night.do(None, "GET", "rules/"), roles=2)
    found["get_menu"] = shortened(get("menu/"), presets=1, settings=2, characters=1)
    found["read_rule_set"] = ok(call(night.http, "POST", "rule-sets/", {"text": "target = 15"}))
    night.tokens["new"] = night.do(None, "POST", "players/1/request/")["token"]
    found["request_watchers_place"] = night.do(None, "POST", "watchers/0/request/") | {"token": "seat_…"}
    found["get_seat_request"] = found["get_watchers_request"] = night.do("new", "GET", "players/1/request/")
    night.do(0, "POST", "last-heist/")
    night.play_a_turn()
    return found | {f"get_{recap}": get(f"games/{view['game']}/{recap}/") for recap in ("heists", "replay", "reel")}


def record_replies(watch):
    lines = (f'"{name}": {json.dumps(reply, ensure_ascii=False)}' for name, reply in replies(watch).items())
    (ROOT / "games/tables/api/examples.json").write_text("{\n" + ",\n".join(lines) + "\n}\n", encoding="utf-8")


def record_game(watch, name):
    from django.core.management import call_command

    from tests.support.night import Night

    with patch("games.tables.tokens.new_token", side_effect=map(stored_token, range(10))):
        night = Night(watch, 5, edition=name.partition("-")[0], target=15)
    night.do(0, "POST", "bots/", {})

    def reached(view):
        if name.endswith("mid-turn"):  # in a countdown, with an answer sealed
            asked = set(view["question"]["seats"] if view["deadline"] else ()) & set(night.tokens)
            return view["turn"] > 2 and any(not night.view(seat)["prompt"] for seat in asked)
        return view["status"] == "finished"

    view = night.start().view()
    while not reached(view):
        seat = night.rng.randrange(5)
        if night.rng.random() < 0.2:  # either may be refused
            night.call(seat, "POST", "claims/", {"role": "muscle", "pick": 1})
            night.call(seat, "POST", "payments/", {"to": 0, "amount": 1}, Idempotency_Key=view["now"])
        night.step()
        view = night.wait(1)
    call_command("dumpdata", "games", output=STORED / f"{name}.json.xz", verbosity=0)


def main(name=None, seed=0):
    os.environ["DJANGO_SETTINGS_MODULE"] = "tests.support.settings"
    django.setup()
    from django.core.management import call_command
    from django.test import override_settings

    from tests.support.night import Watch

    call_command("migrate", verbosity=0)
    watch = Watch()
    with (
        override_settings(HEIST_PACE=1, HEIST_RATE_LIMITS=False),
        patch("django.utils.timezone.now", lambda: watch.now),
        patch("games.tables.services.room.CHANCE", Random(int(seed))),
    ):
        record_game(watch, name) if name else record_replies(watch)


if __name__ == "__main__":
    main(*sys.argv[1:])
