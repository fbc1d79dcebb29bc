"""Asking for finished games to be counted. `HEIST_COUNT_GAMES` names the function that counts them.

A game is marked as due in the transaction that ends it, or that changes whose it is. If the process dies before the
count, the mark is still there, and the ticker or the worker finds it.
"""

from functools import partial
from uuid import UUID

from django.conf import settings
from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone
from django.utils.module_loading import import_string

from games.models import Game, Player
from heist_service.plumbing.runtime.publish import enqueue


def _count_on_commit(game_ids: list[UUID]) -> None:
    count = import_string(settings.HEIST_COUNT_GAMES)
    transaction.on_commit(lambda: count(game_ids), robust=True)


def count_soon(game_id: UUID) -> None:
    """The game has just ended. A hosted service leaves it to the worker."""
    if settings.REDIS_URL:
        transaction.on_commit(partial(enqueue, "heist_service.tasks.count_game", str(game_id)))
    else:
        _count_on_commit([game_id])


def recount(seats: QuerySet[Player]) -> None:
    """These seats have changed hands, so the games at their tables are counted again when the transaction commits."""
    games = Game.objects.filter(table__in=seats.values("table")).exclude(finished_at=None)
    in_the_counts_order = games.order_by("finished_at", "pk").select_for_update(no_key=True)
    if game_ids := list(in_the_counts_order.values_list("pk", flat=True)):
        Game.objects.filter(pk__in=game_ids).update(count_at=timezone.now())
        _count_on_commit(game_ids)
