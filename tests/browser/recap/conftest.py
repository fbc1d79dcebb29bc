import pytest

from tests.support.party import Party
from tests.support.screen import screen  # noqa: F401

ODD_NAMES = ["W" * 20, "<b>Cy</b>", "Dee 🎉", "محمد عبد الله", "Maximiliana Feathers", "李小龙", "Jo"]


@pytest.fixture(scope="session")
def finished(server):
    """The last view of a real game. Everyone claims to be the Muscle at first, so there are lies to confess."""
    party = Party(server.http, ODD_NAMES, target=50, window_seconds=None).start()
    for seat in party.tokens:
        party.do(seat, "POST", "claims/", {"role": "muscle"})
    party.play_until(lambda view: view["turn"] == 2)
    party.do(0, "POST", "last-heist/")
    return party.play_until()
