"""About how long a game takes, from a formula fitted to games between bots."""

from collections.abc import Sequence
from math import exp, log
from statistics import fmean, pstdev

from msgspec import Struct

from games.engine.rules.editions import rulebook_for
from games.engine.rules.settings import Settings
from games.engine.rules.steps.end import KeepTheBossCardOnSuccess
from games.engine.rules.steps.team import LockTheTeam
from games.engine.rules.words import MAX_PLAYERS, RoleName

# Printed by `python -m games.lab.fit`. Refit after changing the rules or the bots.
WEIGHTS = {
    "constant": 2.4266,
    "distance": 0.6877,
    "sprint": -8.0792,
    "crowd": -0.196,
    "sprint_in_a_crowd": 0.6183,
    "shares": 0.409,
    "shares_in_a_crowd": 0.0113,
    "runs": -0.2906,
    "runs_in_a_crowd": 0.4644,
    "runs_in_a_sprint": 6.5446,
    "runs_in_a_crowded_sprint": -4.4014,
    "runs_with_big_teams": 0.148,
    "limit": -1.0234,
    "limit_in_a_crowd": 0.7422,
    "limit_in_a_sprint": -0.4934,
    "skewed_pursuit": 0.2373,
    "escapes": 0.4507,
}


class TurnLength(Struct, frozen=True):
    """The `seconds` that a turn takes, talk included, going by this many `games` of the same people.

    With no games it is a guess: half a minute for the heist to be told, and a minute of talk.
    """

    seconds: int = 90
    games: int = 0


def expected_turns(settings: Settings, players: int) -> int:
    """A typical game: about half are longer."""
    return max(1, round(exp(sum(WEIGHTS[name] * value for name, value in features(settings, players).items()))))


def features(settings: Settings, players: int) -> dict[str, float]:
    """What the logarithm of a game's length depends on."""
    book = rulebook_for(settings)
    players = max(book.min_players, min(players, MAX_PLAYERS))
    shares = book.step_of_type(LockTheTeam).shares
    runs = any(isinstance(step, KeepTheBossCardOnSuccess) for step in book.steps)
    # A first pick beats the mean card, and by more in an uneven deck.
    card = fmean(book.loot_deck) + (0 if shares else 0.7 * pstdev(book.loot_deck))
    escapes = (6 - settings.failing_roll) / (6 - Settings().failing_roll)  # against the usual die
    distance = 2 + settings.target / (escapes * card + _bonuses(settings, book.role_decks[players], escapes))
    crowd, sprint = log(players), 1 / distance
    limit = 1 / settings.boss_limit if settings.boss_limit else 0
    return {
        "constant": 1,
        "distance": log(distance),
        "sprint": sprint,
        "crowd": crowd,
        "sprint_in_a_crowd": sprint * crowd,
        "shares": shares,
        "shares_in_a_crowd": shares * crowd,
        "runs": runs,
        "runs_in_a_crowd": runs * crowd,
        "runs_in_a_sprint": runs * sprint,
        "runs_in_a_crowded_sprint": runs * sprint * crowd,
        "runs_with_big_teams": runs * (settings.min_team - 2),
        "limit": limit,
        "limit_in_a_crowd": limit * crowd,
        "limit_in_a_sprint": limit * sprint,
        "skewed_pursuit": settings.skewed_pursuit,
        "escapes": log(escapes),
    }


def _bonuses(settings: Settings, deck: Sequence[RoleName], escapes: float) -> float:
    """Roughly what the bank pays each turn, which is all that moves a game with a poor deck."""
    pays = {
        RoleName.UNDERCOVER_COP: 0.1 * settings.bust_pay * escapes + 0.05 * settings.caught_pay * settings.failing_roll,
        RoleName.SAFECRACKER: 0.5 * settings.safe_pay * escapes,
        RoleName.PICKPOCKET: 0.15 * (settings.pickpocket_take - 1),
    }
    return sum(pays.get(role, 0) for role in deck)
