"""The grudge book: who robs, busts, pays and picks whom."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from typing import Any

from django.db.models import Count, Max, Q, Sum

from accounts.models import Grudge, User
from accounts.shapes import Rival
from games.models import Player
from games.names import name_key

RIVALS_SHOWN = 50

_COUNTS = {
    "games": Count("result", distinct=True),
    "ahead": Count("pk", filter=Q(lead__gt=0)),
    "behind": Count("pk", filter=Q(lead__lt=0)),
    **{name: Sum(name) for deed in ("robbed", "busted", "paid", "picked") for name in (deed, f"{deed}_by")},
}


def rivals(user: User, most: int | None = RIVALS_SHOWN) -> list[Rival]:
    """Each goes by the name that they last had at a table, so nobody's username is given away."""
    rows: Iterable[Sequence[Any]] = (
        Grudge.objects.filter(result__user=user)
        .exclude(other__user=user)
        .values_list("other__user", "other__name")
        .annotate(last=Max("other"), **{f"all_{name}": count for name, count in _COUNTS.items()})
    )
    totals: dict[int | str, Counter[str]] = defaultdict(Counter)
    last_seat: dict[int | str, int] = {}
    for owner, name, last, *counts in rows:
        who = owner or name_key(name)
        totals[who].update(dict(zip(_COUNTS, map(int, counts), strict=True)))
        last_seat[who] = max(last_seat.get(who, 0), last)
    closest = sorted(totals, key=lambda who: (-totals[who]["games"], -last_seat[who]))[:most]
    players = Player.objects.in_bulk([last_seat[who] for who in closest])
    return [
        Rival(player.name, player.mark, guest=player.user_id is None, **totals[who])
        for who in closest
        if (player := players.get(last_seat[who]))
    ]
