"""Moving cash, and winning by it."""

from collections.abc import Iterator

from games.rules.events import CashChanged, Event, GameEnded, HeistEnded
from games.rules.facts import PublicFacts
from games.rules.state import Turn
from games.rules.words import Ending, Reason, Seat


def transfer(amount: int, *, source: Seat, to: Seat, reason: Reason) -> Iterator[Event]:
    yield CashChanged(source, -amount, reason, other=to)
    yield CashChanged(to, amount, reason, other=source)


def richest(table: PublicFacts) -> list[Seat]:
    """Somebody who has left cannot win."""
    present = table.present
    most = max((table.cash[seat] for seat in present), default=0)
    return sorted(seat for seat in present if table.cash[seat] == most)


def check_for_a_win(turn: Turn) -> Iterator[Event]:
    table, target = turn.table, turn.book.settings.target
    if not table.over and any(cash >= target and seat in table.seating for seat, cash in table.cash.items()):
        if table.outcome:
            yield HeistEnded(table.outcome)
        yield GameEnded(richest(table), Ending.TARGET)
