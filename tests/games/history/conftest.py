import pytest

from games.engine.rules.roles.muscle import DiscardLoot
from games.engine.rules.words import Obstacle


@pytest.fixture
def dearer_discards(monkeypatch):
    """A later version of the rules, in which nobody can afford the Muscle's price."""
    monkeypatch.setattr(DiscardLoot, "obstacle", lambda *_: Obstacle.NO_CASH)
