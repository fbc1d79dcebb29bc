"""What a bot thinks of another player, from what the whole table has seen them do in this game."""

from collections.abc import Mapping
from math import tanh

from games.engine.rules.facts import PublicFacts, Record
from games.engine.rules.words import Seat, Treatment

_ENEMY = -0.35  # a liking this low takes a wrecked heist, a broken promise or two robberies
_FEELINGS = {
    Treatment.BENCHED: -0.1,
    Treatment.ROBBED: -0.3,
    Treatment.WRECKED: -0.4,
    Treatment.CHEATED: -1.0,
    Treatment.SAVED: 0.5,
}


def trust(record: Record) -> float:
    """The chance that this player tells the truth when it hurts. One lie outweighs many truths, which are cheap."""
    good = 1 + (record.claims_backed + record.favours_kept) / 2
    return good / (good + 1.5 + 3 * (record.claims_exposed + record.favours_broken))


def reliability(record: Record) -> float:
    """The chance that this player keeps a promise. A lie counts against them, and a broken promise far more."""
    good = 3 + record.favours_kept + record.claims_backed / 4
    return good / (good + 0.5 + 5 * record.favours_broken + record.claims_exposed / 3)


def liking(treatments: Mapping[Treatment, int]) -> float:
    """From -1 for an enemy to 1 for a friend."""
    return tanh(sum([_FEELINGS[how] * times for how, times in treatments.items()]))


def is_an_enemy(facts: PublicFacts, seat: Seat, other: Seat) -> bool:
    """Whether `seat` holds a grudge. Being left out is too common to be one by itself."""
    treatments = facts.memories[seat].get(other, {})
    return bool(treatments.keys() - {Treatment.BENCHED, Treatment.SAVED}) and liking(treatments) < _ENEMY
