"""How each player finished a game."""

from collections.abc import Iterable, Mapping

from msgspec import Struct

from games.engine.rules.events import Event, Happening, Notice
from games.engine.rules.words import Seat
from games.history.ledger_types import Ledger


class SeatResult(Struct):
    """Players who are level share a `place`. Whoever `left`, or was `removed` by the host, comes after the rest.

    A seat is no finisher if its player came back, and `continued_in` another. It has the place of that one.
    """

    seat: Seat
    place: int
    won: bool
    left: bool
    removed: bool
    cash: int
    continued_in: Seat | None = None


def results_of(
    ledger: Ledger, events: Iterable[Event], first_seats: Mapping[Seat, Seat] | None = None
) -> list[SeatResult]:
    """For every seat that was ever dealt in. `first_seats` says where each person who came back first sat."""
    removed = {event.seat for event in events if isinstance(event, Notice) and event.what == Happening.REMOVED}
    cash, leavers = ledger.cash, ledger.leavers
    first = {seat: (first_seats or {}).get(seat, seat) for seat in sorted(cash)}
    last = {first_seat: seat for seat, first_seat in first.items()}
    ranks = {seat: (seat in ledger.winners, seat not in leavers, cash[seat]) for seat in last.values()}
    return [
        SeatResult(
            seat,
            place=1 + sum(other > ranks[last[first_seat]] for other in ranks.values()),
            won=seat in ledger.winners,
            left=seat in leavers,
            removed=seat in removed,
            cash=cash[seat],
            continued_in=None if seat in ranks else last[first_seat],
        )
        for seat, first_seat in first.items()
    ]
