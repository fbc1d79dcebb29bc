"""A game's recap: all that is ever worked out about it, as data that names no person and holds no sentence."""

from collections.abc import Mapping, Sequence
from datetime import datetime

from msgspec import Struct

from games.recap.awards import EarnedAward, earned_awards
from games.recap.digest import digest
from games.recap.digest_types import Digest
from games.recap.duration import seconds_by_turn
from games.recap.folding import by_turn
from games.recap.game_rules import GameRules
from games.recap.moments import ChosenMoment, best_moments
from games.recap.results import SeatResult, results_of
from games.recap.secrets import Secret, find_secrets
from games.rules.events import Event
from games.rules.settings import Settings
from games.rules.words import Seat


class Recap(Struct):
    """It is stored, so a new field here or in any of its parts needs a default."""

    settings: Settings
    digest: Digest
    results: list[SeatResult]
    secrets: list[list[Secret]]  # for each turn
    turn_seconds: list[float]
    moments: list[ChosenMoment]
    awards: list[EarnedAward]

    @property
    def seconds(self) -> int:
        return round(sum(self.turn_seconds))


def summarise(
    rules: GameRules, events: Sequence[Event], times: Sequence[datetime], first_seats: Mapping[Seat, Seat] | None = None
) -> Recap:
    """`events` is a finished game's whole log, and `times` says when each was logged."""
    found = digest(rules, events)
    return Recap(
        settings=rules.book.settings,
        digest=found,
        results=results_of(found, events, first_seats),
        secrets=[find_secrets(rules, own, turn) for own, turn in zip(by_turn(events), found.turns, strict=True)],
        turn_seconds=seconds_by_turn(events, times),
        moments=best_moments(found, rules),
        awards=earned_awards(found),
    )
