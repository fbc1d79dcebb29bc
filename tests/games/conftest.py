"""Fixtures for the service's tests."""

from functools import partial
from itertools import count
from uuid import UUID

import pytest
from django.db import transaction
from django.utils import timezone

from games.engine.rules.referee import decide
from games.models import Game
from games.tables import signals
from games.tables.services import room
from tests.support.night import Night, Watch
from tests.support.rigging import Rigged, with_the_usual_deck


@pytest.fixture
def watch(db, monkeypatch, settings):
    """Real pauses, on a clock that moves only when told to."""
    settings.HEIST_PACE = 1
    # Bots' pauses are drawn from these two.
    settings.SECRET_KEY, ids = "the same in every run", (UUID(int=number, version=4) for number in count(1))
    monkeypatch.setattr(Game._meta.pk, "_get_default", partial(next, ids))
    watch = Watch()
    monkeypatch.setattr(timezone, "now", lambda: watch.now)
    return watch


@pytest.fixture
def dealer(monkeypatch):
    """Unless told otherwise: seat 0 is the first Boss, seats 1 and 2 are Thieves, and the die shows 6."""
    rigged = Rigged()

    def decide_rigged(state, command, _chance, now, **options):
        rigged.state = state
        return decide(state, command, rigged, now, **options)

    monkeypatch.setattr(room, "decide", decide_rigged)
    return rigged


@pytest.fixture
def gather(watch, dealer):
    """Seats a party at a new table: `gather(5, edition="original")`."""
    return lambda *arguments, **settings: Night(watch, *arguments, **with_the_usual_deck(settings))


@pytest.fixture
def night(gather):
    return gather()


@pytest.fixture
def broadcasts(monkeypatch):
    """The snapshots that sockets are told of. A test's transaction never commits, so this tells them at once."""
    sent = []
    monkeypatch.setattr(transaction, "on_commit", lambda send, **_: send())

    def hear(snapshot, **_):
        sent.append(snapshot)

    signals.table_changed.connect(hear)
    yield sent
    signals.table_changed.disconnect(hear)
