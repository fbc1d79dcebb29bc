"""The grudge book: who robs, busts, pays and picks whom."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from typing import Any

from django.db.models import Count, Exists, OuterRef, Q, QuerySet, Sum

from accounts.models import Grudge, Result, User
from accounts.selectors.people import SEAT_COLUMNS, MetSeat, by_person
from accounts.shapes import Rival
from games.names import former_player

RIVALS_SHOWN = 50

DEEDS = ("robbed", "busted", "paid", "picked")
COUNTS = {
    "games": Count("pk"),
    "ahead": Count("pk", filter=Q(lead__gt=0)),
    "behind": Count("pk", filter=Q(lead__lt=0)),
    **{name: Sum(name) for deed in DEEDS for name in (deed, f"{deed}_by")},
}


def summed(grudges: QuerySet[Grudge], *group_by: str) -> Iterable[Sequence[Any]]:
    """Rows of the `group_by` columns and then the `COUNTS`. A rival's second seat in one game is left out."""
    second_seat = Result.objects.filter(game=OuterRef("result__game"), player=OuterRef("other"), duplicate=True)
    counted = grudges.filter(~Exists(second_seat))
    return counted.values_list(*group_by).annotate(**{f"all_{name}": count for name, count in COUNTS.items()})


def rivals(user: User, most: int | None = RIVALS_SHOWN) -> list[Rival]:
    """Each goes by the name that they last had at a table, so nobody's username is given away."""
    own = Grudge.objects.filter(result__user=user).exclude(other__user=user)
    stored = summed(own, *(f"other__{name}" for name in SEAT_COLUMNS))
    described = len(SEAT_COLUMNS)
    counts: dict[MetSeat, list[Sequence[int]]] = defaultdict(list)
    for row in stored:
        counts[MetSeat(*row[:described])].append(row[described:])
    found = []
    for seats in by_person(counts):
        sums = map(sum, zip(*(row for seat in seats for row in counts[seat]), strict=True))
        last, guest = seats[-1], all(seat.user is None for seat in seats)
        name = former_player() if last.anonymised else last.name
        found.append((Rival(name, last.mark, guest, **dict(zip(COUNTS, map(int, sums), strict=True))), last.id))
    found.sort(key=lambda pair: (-pair[0].games, -pair[1]))
    return [rival for rival, _last_seat in found[:most]]
