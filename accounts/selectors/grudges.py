"""The grudge book: who robs, busts, pays, picks and betrays whom."""

from typing import Any

from django.db.models import Count, Exists, F, Max, OuterRef, Q, QuerySet, Sum

from accounts.models import Grudge, Result, User
from accounts.shapes import Rival
from games.models import Player

RIVALS_SHOWN = 50

DEEDS = ("robbed", "busted", "paid", "picked", "lied", "kept", "betrayed")
COUNTS = {
    "games": Count("pk"),
    "ahead": Count("pk", filter=Q(lead__gt=0)),
    "behind": Count("pk", filter=Q(lead__lt=0)),
    **{name: Sum(name) for deed in DEEDS for name in (deed, f"{deed}_by")},
}


def summed(grudges: QuerySet[Grudge], *group_by: str) -> "QuerySet[Grudge, Any]":
    """Rows of the `group_by` columns and then the `COUNTS`. A rival's second seat in one game is left out."""
    second_seat = Result.objects.filter(game=OuterRef("result__game"), player=OuterRef("other"), duplicate=True)
    counted = grudges.filter(~Exists(second_seat))
    return counted.values_list(*group_by).annotate(**{f"all_{name}": count for name, count in COUNTS.items()})


def rivals(user: User, most: int | None = RIVALS_SHOWN) -> list[Rival]:
    """The people whom the account has played with most, under their last table names, so that no username is shown."""
    own = Grudge.objects.filter(result__user=user).exclude(other__person__user=user)
    with_last_seat = summed(own, "other__person").annotate(last_seat=Max("other"))
    rows = list(with_last_seat.order_by(F("all_games").desc(), "-last_seat")[:most])
    seats = Player.objects.select_related("person").in_bulk([row[-1] for row in rows])
    found = []
    for _person, *sums, last_seat in rows:
        seat, counts = seats[last_seat], dict(zip(COUNTS, map(int, sums), strict=True))
        found.append(Rival(seat.shown_name, seat.mark, seat.face, guest=seat.person.user_id is None, **counts))
    return found
