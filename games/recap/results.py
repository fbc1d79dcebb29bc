"""How each player finished a game."""

from collections.abc import Iterable

from msgspec import Struct

from games.recap.digest_types import Digest
from games.rules.events import Event, Happening, Notice
from games.rules.words import Seat


class SeatResult(Struct):
    """Players who are level share a `place`. Whoever `left`, or was `removed` by the host, comes after the rest."""

    seat: Seat
    place: int
    won: bool
    left: bool
    removed: bool
    cash: int


def results_of(digest: Digest, events: Iterable[Event]) -> list[SeatResult]:
    """For everyone who was ever dealt in, by seat."""
    removed = {event.seat for event in events if isinstance(event, Notice) and event.what == Happening.REMOVED}
    cash, leavers = digest.cash, digest.leavers
    ranks = {seat: (seat in digest.winners, seat not in leavers, cash[seat]) for seat in sorted(cash)}
    return [
        SeatResult(
            seat,
            place=1 + sum(other > rank for other in ranks.values()),
            won=seat in digest.winners,
            left=seat in leavers,
            removed=seat in removed,
            cash=cash[seat],
        )
        for seat, rank in ranks.items()
    ]
