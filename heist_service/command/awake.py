"""Keeps the computer that serves a game at home from going to sleep while a game is in play."""

import contextlib
import threading
from datetime import timedelta

from django.db import DatabaseError, connection
from django.utils import timezone

from heist_service.plumbing.threads import alongside

EVERY_SECONDS = 10
ABANDONED_AFTER = timedelta(hours=1)


def during_games() -> contextlib.AbstractContextManager[None]:
    return alongside("awake", _follow_games)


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
