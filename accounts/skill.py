"""The arithmetic of ratings, by openskill's Plackett-Luce model."""

from collections.abc import Mapping
from functools import cache
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from openskill.models import PlackettLuce

Skill = tuple[float, float]  # mu and sigma

NEWCOMER: Skill = (25, 25 / 3)


@cache
def _model() -> "PlackettLuce":
    from openskill.models import PlackettLuce  # slow to import, and a game needs it only at its end

    return PlackettLuce(mu=NEWCOMER[0], sigma=NEWCOMER[1], beta=25 / 6, tau=25 / 300)


def points(mu: float) -> int:
    """What people see: the likeliest skill, scaled so that a newcomer has 1,000."""
    return round(40 * mu)


def after_game(places: Mapping[int, int], before: Mapping[int, Skill]) -> dict[int, Skill]:
    """Each player's skill after finishing in these places. One with no skill `before` is a newcomer."""
    if len(places) < 2:
        return dict(before)
    teams = [[_model().rating(*before.get(player, NEWCOMER))] for player in places]
    rated = _model().rate(teams, ranks=[float(place) for place in places.values()])
    return {**before} | {player: (it.mu, it.sigma) for player, (it,) in zip(places, rated, strict=True)}
