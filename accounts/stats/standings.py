"""Tonight's standings: every game at one table, for every seat."""

from django.db.models import Count, Q, Sum

from accounts.models import Result
from accounts.stats import reckoning
from accounts.stats.shapes import SeatStanding, Standings


def standings(table_id: int) -> Standings:
    reckoning.reckon_due(reckoning.finished_games().filter(table=table_id))
    results = Result.objects.filter(game__table=table_id, called_off=False)
    rows = (
        results.values_list("player__seat", "player__name", "player__mark")
        .annotate(games=Count("pk"), wins=Count("pk", filter=Q(won=True)), total=Sum("cash"))
        .order_by("-wins", "-total", "player__seat")
    )
    return Standings(results.values("game").distinct().count(), [SeatStanding(*row) for row in rows])
