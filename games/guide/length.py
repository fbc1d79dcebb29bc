"""About how long a game takes, from a formula fitted to games between bots."""

from math import exp, log
from statistics import fmean, pstdev

from games.rules.editions import rulebook_for
from games.rules.settings import Settings
from games.rules.steps.end import KeepTheBossCardOnSuccess
from games.rules.steps.team import LockTheTeam
from games.rules.words import MAX_PLAYERS, RoleName

# Printed by `python -m games.lab.fit`. Refit after changing the rules or the bots.
WEIGHTS = {"constant": 0.0, "distance": 1.0, "crowd": 0.4}

# Roughly what these roles bring in from the bank each turn, which is all that moves a game with a poor deck.
_BONUSES = {RoleName.UNDERCOVER_COP: 0.4, RoleName.SAFECRACKER: 0.5}


def expected_turns(settings: Settings, players: int) -> int:
    """The median, so half of all games are longer."""
    return max(1, round(exp(sum(WEIGHTS.get(name, 0) * value for name, value in features(settings, players).items()))))


def features(settings: Settings, players: int) -> dict[str, float]:
    """What the logarithm of a game's length depends on."""
    book = rulebook_for(settings)
    players = max(book.min_players, min(players, MAX_PLAYERS))
    card = fmean(book.loot_deck) + sum(_BONUSES.get(role, 0) for role in book.role_decks[players])
    distance, crowd = log(1 + settings.target / card), log(players)
    shares = book.step_of_type(LockTheTeam).shares
    runs = any(isinstance(step, KeepTheBossCardOnSuccess) for step in book.steps)
    return {
        "constant": 1,
        "distance": distance,
        "distance_squared": distance**2,
        "crowd": crowd,
        "distance_in_a_crowd": distance * crowd,
        "uneven_picks": (not shares) * pstdev(book.loot_deck) / card,
        "shares": shares,
        "shares_in_a_crowd": shares * crowd,
        "runs": runs,
        "runs_in_a_crowd": runs * crowd,
        "runs_and_distance": runs * distance,
        "runs_with_big_teams": runs * (settings.min_team - 2),
        "limit_in_a_crowd": crowd / settings.boss_limit if settings.boss_limit else 0,
        "skewed_pursuit": settings.skewed_pursuit,
        "late_reveals": settings.late_reveals,
    }
