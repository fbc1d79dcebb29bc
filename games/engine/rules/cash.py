"""Moving cash, and the end of a heist or a game that it brings."""

from collections.abc import Iterator

from games.engine.rules import favours
from games.engine.rules.events import CashChanged, Event, GameEnded, HeistEnded
from games.engine.rules.facts import PublicFacts
from games.engine.rules.state import Turn
from games.engine.rules.words import Ending, Outcome, Reason, Seat


def transfer(amount: int, *, source: Seat, to: Seat, reason: Reason) -> Iterator[Event]:
    yield CashChanged(source, -amount, reason, other=to)
    yield CashChanged(to, amount, reason, other=source)


def from_the_bank(amount: int, *, to: Seat, reason: Reason = Reason.ABILITY) -> Iterator[Event]:
    """A negative amount is a price. House rules can make either $0, and then nothing moves."""
    if amount:
        yield CashChanged(to, amount, reason)


def richest(facts: PublicFacts) -> list[Seat]:
    """Somebody who has left cannot win."""
    present = facts.present
    most = max((facts.cash[seat] for seat in present), default=0)
    return sorted(seat for seat in present if facts.cash[seat] == most)


def end_heist(facts: PublicFacts, outcome: Outcome) -> Iterator[Event]:
    yield from favours.judge_at_the_end(facts)
    yield HeistEnded(outcome)


def check_for_a_win(turn: Turn) -> Iterator[Event]:
    facts, target = turn.facts, turn.book.settings.target
    if not facts.over and any(cash >= target and seat in facts.seating for seat, cash in facts.cash.items()):
        if facts.outcome:
            yield from end_heist(facts, facts.outcome)
        yield GameEnded(richest(facts), Ending.TARGET)
