"""A test cannot see a laptop sleep, so this checks when Heist asks wakepy to keep it awake."""

import contextlib
from datetime import timedelta

import pytest
import wakepy
from django.utils import timezone

from games.models import Status, Table
from heist_service.command import awake
from tests.support.waiting import eventually


@pytest.mark.django_db(transaction=True)
def test_the_computer_stays_awake_only_while_a_game_is_in_play(monkeypatch):
    held = []

    @contextlib.contextmanager
    def running(on_fail):
        held.append(True)
        yield
        held.pop()

    monkeypatch.setattr(wakepy.keep, "running", running)
    monkeypatch.setattr(awake, "EVERY_SECONDS", 0.01)
    now = timezone.now()
    Table.objects.create(settings={}, created_at=now, active_at=now)
    with awake.during_games():
        for ending in ({"status": Status.FINISHED}, {"active_at": now - timedelta(hours=2)}):
            Table.objects.update(status=Status.PLAYING)
            eventually(lambda: held)
            Table.objects.update(**ending)
            eventually(lambda: not held)
        Table.objects.update(active_at=now)
        eventually(lambda: held)
    assert not held
