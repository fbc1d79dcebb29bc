"""The grudge book: who robs, busts, pays and picks whom."""

from collections.abc import Iterable, Sequence
from typing import Any

from django.db.models import Count, Q, Sum

from accounts.models import Grudge, User
from accounts.selectors.people import SEAT_COLUMNS, MetSeat, by_person
from accounts.shapes import Rival

RIVALS_SHOWN = 50

_COUNTS = {
    "games": Count("pk"),
    "ahead": Count("pk", filter=Q(lead__gt=0)),
    "behind": Count("pk", filter=Q(lead__lt=0)),
    **{name: Sum(name) for deed in ("robbed", "busted", "paid", "picked") for name in (deed, f"{deed}_by")},
}


def rivals(user: User, most: int | None = RIVALS_SHOWN) -> list[Rival]:
    """Each goes by the name that they last had at a table, so nobody's username is given away."""
    rows: Iterable[Sequence[Any]] = (
        Grudge.objects.filter(result__user=user)
        .exclude(other__user=user)
        .values_list(*(f"other__{name}" for name in SEAT_COLUMNS))
        .annotate(**{f"all_{name}": count for name, count in _COUNTS.items()})
    )
    described = len(SEAT_COLUMNS)
    counts = {MetSeat(*row[:described]): row[described:] for row in rows}
    found = []
    for seats in by_person(counts):
        sums = map(sum, zip(*(counts[seat] for seat in seats), strict=True))
        last, guest = seats[-1], all(seat.user is None for seat in seats)
        found.append((Rival(last.name, last.mark, guest, **dict(zip(_COUNTS, map(int, sums), strict=True))), last.id))
    found.sort(key=lambda pair: (-pair[0].games, -pair[1]))
    return [rival for rival, _last_seat in found[:most]]
