"""Keeps the computer that serves a game at home from going to sleep while a game is in play."""

import contextlib
import threading
from collections.abc import Iterator
from datetime import timedelta

from django.db import DatabaseError, connection
from django.utils import timezone

EVERY_SECONDS = 10
ABANDONED_AFTER = timedelta(hours=1)


@contextlib.contextmanager
def during_games() -> Iterator[None]:
    stopping = threading.Event()
    thread = threading.Thread(target=_follow_games, args=[stopping], name="awake", daemon=True)
    thread.start()
    try:
        yield
    finally:
        stopping.set()
        thread.join()


def _follow_games(stopping: threading.Event) -> None:
    with contextlib.closing(connection):
        while not stopping.wait(EVERY_SECONDS):
            if _a_game_is_in_play():
                from wakepy import keep  # Imported here, so that it does not slow the start.

                with keep.running(on_fail="pass"):  # A computer with no desktop has no such service, and stays awake.
                    while not stopping.wait(EVERY_SECONDS) and _a_game_is_in_play():
                        pass


def _a_game_is_in_play() -> bool:
    """A paused game counts for its first hour, since a laptop that sleeps through the pizza drops every phone."""
    from games.models import Status, Table

    with contextlib.suppress(DatabaseError):  # The players' own calls report it.
        return Table.objects.filter(status=Status.PLAYING, active_at__gt=timezone.now() - ABANDONED_AFTER).exists()
    return False
