"""What the benchmarks of an account's pages and a gang's share."""

import json
import subprocess
import sys
import time
from random import Random
from statistics import median
from typing import TYPE_CHECKING, Any

from tests.support.server import Server

if TYPE_CHECKING:
    from games.history.summary import Recap

DIFFERENT_GAMES = 10
VISITS = 30


def bots_recaps(players: int) -> list["Recap"]:
    """A few real games between bots, to be stored over and over."""
    from django.utils import timezone

    from games.engine.rules.editions import rulebook_for
    from games.engine.rules.settings_reader import read_settings
    from games.history.game_rules import GameRules
    from games.history.summary import summarise
    from games.lab.play import Player, play

    book, rng = rulebook_for(read_settings({})), Random(0)
    logs = [list(play(book, [Player("shark")] * players, rng)) for _ in range(DIFFERENT_GAMES)]
    return [summarise(GameRules(book), events, [timezone.now()] * len(events)) for events in logs]


def fill(server: Server, module: str) -> Any:
    """Run a module on the server's database, and return the JSON that it prints."""
    env = {**server.environment, "DJANGO_SETTINGS_MODULE": "heist_service.settings"}
    return json.loads(subprocess.check_output([sys.executable, "-m", module], env=env))


def page_ms(server: Server, path: str, session: str = "") -> float:
    times = []
    for _ in range(VISITS):
        started = time.perf_counter()
        server.http.get(path, headers={"Cookie": f"sessionid={session}"}).raise_for_status()
        times.append(1000 * (time.perf_counter() - started))
    return median(times)
