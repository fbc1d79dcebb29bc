"""The grudge book: who robs, busts, pays and picks whom."""

import logging
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain
from typing import Any

from django.db.models import Count, Q, Sum

from accounts.models import Grudge, User
from accounts.selectors.people import SEAT_COLUMNS, MetSeat, by_person
from accounts.shapes import Rival
from accounts.tally import tally
from games.history.finished import FinishedGame
from games.models import Game
from games.names import former_player

logger = logging.getLogger(__name__)

RIVALS_SHOWN = 50

_DEEDS = [name for deed in ("robbed", "busted", "paid", "picked") for name in (deed, f"{deed}_by")]
_COUNTS = {
    "games": Count("pk"),
    "ahead": Count("pk", filter=Q(lead__gt=0)),
    "behind": Count("pk", filter=Q(lead__lt=0)),
    **{name: Sum(name) for name in _DEEDS},
}


def rivals(user: User, most: int | None = RIVALS_SHOWN) -> list[Rival]:
    """Each goes by the name that they last had at a table, so nobody's username is given away."""
    uncounted = list(Game.objects.filter(table__in=user.seats.values("table"), counted=None).exclude(finished_at=None))
    stored: Iterable[Sequence[Any]] = (
        Grudge.objects.filter(result__user=user)
        .exclude(result__game__in=uncounted)
        .exclude(other__user=user)
        .values_list(*(f"other__{name}" for name in SEAT_COLUMNS))
        .annotate(**{f"all_{name}": count for name, count in _COUNTS.items()})
    )
    described = len(SEAT_COLUMNS)
    counts: dict[MetSeat, list[Sequence[int]]] = defaultdict(list)
    for row in chain(stored, *(_unstored_rows(user, game) for game in uncounted)):
        counts[MetSeat(*row[:described])].append(row[described:])
    found = []
    for seats in by_person(counts):
        sums = map(sum, zip(*(row for seat in seats for row in counts[seat]), strict=True))
        last, guest = seats[-1], all(seat.user is None for seat in seats)
        name = former_player() if last.anonymised else last.name
        found.append((Rival(name, last.mark, guest, **dict(zip(_COUNTS, map(int, sums), strict=True))), last.id))
    found.sort(key=lambda pair: (-pair[0].games, -pair[1]))
    return [rival for rival, _last_seat in found[:most]]


def _unstored_rows(user: User, game: Game) -> Iterator[Sequence[Any]]:
    """A game whose count is late or lost is added up here, so that looking never writes."""
    try:
        counted = tally(FinishedGame(game))
    except Exception:  # A game that cannot be read holds up no page.
        logger.exception("Could not add up game %s.", game.pk)
        return
    own = [result for result in counted.results if result.in_person and result.player.user_id == user.pk]
    last = max(own, key=lambda result: result.player.seat, default=None)
    for it in counted.grudges:
        if it.result is last and it.other.user_id != user.pk:
            seat = [it.other.serializable_value(name) for name in SEAT_COLUMNS]
            yield *seat, 1, it.lead > 0, it.lead < 0, *(getattr(it, name) for name in _DEEDS)
