"""What the software costs a turn: taps, and seconds in which nobody can act."""

import os
import tempfile
from random import Random

import django

from benchmarks.figures import Figure
from benchmarks.services import AS_PLAYED
from benchmarks.table import PHONES
from tests.support.process import clean_environment

GAMES = 12


def measure() -> list[Figure]:
    """It sets Django up, so it needs a process to itself."""
    with tempfile.TemporaryDirectory() as folder:
        environment = {**clean_environment(), **AS_PLAYED, "HEIST_DATA_DIR": folder}
        os.environ.clear()
        os.environ.update(environment, DJANGO_SETTINGS_MODULE="heist_service.settings")
        django.setup()

        from benchmarks.rehearsal import rehearse
        from games.services import room
        from heist_service.command.database import migrate

        migrate()
        django.db.connection.cursor().execute("PRAGMA synchronous=OFF")  # nothing here is timed
        figures = []
        for standing_pass, how in ((False, "answering every window"), (True, "with the standing pass")):
            room.CHANCE = rng = Random(0)
            games = [rehearse(rng, standing_pass=standing_pass) for _ in range(GAMES)]
            turns, seconds, bosses, others = map(sum, zip(*games, strict=True))
            figures.append(Figure(f"Forced waiting a turn, {how}", seconds / turns, "s", aim=10))
            figures.append(Figure(f"Taps a player in a turn, {how}", (bosses + others) / turns / PHONES, aim=3))
            figures.append(Figure(f"Taps in a turn, for all but the Boss, {how}", others / turns / (PHONES - 1)))
    return figures
