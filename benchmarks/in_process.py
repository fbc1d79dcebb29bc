"""The service inside the benchmark's own process, for parts that play on a made-up clock."""

import os
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from random import Random

import django

from benchmarks.services import AS_PLAYED
from tests.support.process import clean_environment


@contextmanager
def own_service() -> Iterator[None]:
    """An empty database, and seeded dice. It sets Django up, so the part needs a process to itself."""
    with tempfile.TemporaryDirectory() as folder:
        environment = {**clean_environment(), **AS_PLAYED, "HEIST_DATA_DIR": folder}
        os.environ.clear()
        os.environ.update(environment, DJANGO_SETTINGS_MODULE="heist_service.settings")
        django.setup()

        from games.tables.services import room
        from heist_service.command.database import migrate

        migrate()
        django.db.connection.cursor().execute("PRAGMA synchronous=OFF")  # the disk is not what is measured
        room.CHANCE = Random(0)
        yield
