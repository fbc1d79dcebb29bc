"""A game's recap: all that is ever worked out about it, as data that names no person and holds no sentence."""

from collections.abc import Mapping, Sequence
from datetime import datetime

from msgspec import Struct

from games.engine.rules.events import Event
from games.engine.rules.settings import Settings
from games.engine.rules.words import Seat
from games.history.awards import EarnedAward, earned_awards
from games.history.confessions import ChosenConfession, best_confessions
from games.history.duration import seconds_by_turn
from games.history.folding import by_turn
from games.history.game_rules import GameRules
from games.history.ledger import ledger
from games.history.ledger_types import Ledger
from games.history.results import SeatResult, results_of
from games.history.secrets import Secret, find_secrets


class Recap(Struct, rename={"ledger": "digest", "confessions": "moments"}):  # the names that are stored
    """It is stored, so a new field here or in any of its parts needs a default."""

    settings: Settings
    ledger: Ledger
    results: list[SeatResult]
    secrets: list[list[Secret]]  # for each turn
    turn_seconds: list[float]
    confessions: list[ChosenConfession]
    awards: list[EarnedAward]

    @property
    def seconds(self) -> int:
        return round(sum(self.turn_seconds))


def summarise(
    rules: GameRules, events: Sequence[Event], times: Sequence[datetime], first_seats: Mapping[Seat, Seat] | None = None
) -> Recap:
    """`events` is a finished game's whole log, and `times` says when each was logged."""
    found = ledger(rules, events)
    return Recap(
        settings=rules.book.settings,
        ledger=found,
        results=results_of(found, events, first_seats),
        secrets=[find_secrets(rules, own, turn) for own, turn in zip(by_turn(events), found.turns, strict=True)],
        turn_seconds=seconds_by_turn(events, times),
        confessions=best_confessions(found, rules),
        awards=earned_awards(found),
    )
