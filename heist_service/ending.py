"""The one step that ends a game: it is archived, and counted for its accounts and its gang, in one transaction.

The first count, a correction and `rebuild_stats` all call `count`. It is safe to run again, and in several processes
at once. It locks gangs, then the games' rows, then accounts, and never a table.
"""

import logging
from collections.abc import Sequence
from datetime import timedelta
from uuid import UUID

from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone

from accounts.services import counting, ratings
from accounts.tally import Tally, tally
from games.history.archive import Archive
from games.history.finished import FinishedGame
from games.models import Game
from gangs.models import Gang
from gangs.services import counting as gang_counting

logger = logging.getLogger(__name__)

BATCH = 20  # games in one transaction, of a backlog or a rebuild. On SQLite, moves wait for it.
RETRY_AFTER = timedelta(hours=1)  # for a game that cannot be read


def count(game_ids: Sequence[UUID], *, afresh: bool = False) -> None:
    """Archive and count these games. Results are worked out once, unless `afresh`, and credited every time."""
    games = _finished().filter(pk__in=game_ids)
    worked_out, unreadable = _work_out(games if afresh else games.filter(archive__narrative=None))
    its_gangs = Gang.objects.filter(pk__in=games.values("table__of_gang__gang")).order_by("pk")
    with transaction.atomic():
        gangs = list(its_gangs.select_for_update(no_key=True))
        locked = list(games.exclude(pk__in=unreadable).select_for_update(no_key=True).values_list("pk", flat=True))
        for archive, results in worked_out:
            archive.save()
            results.save()
        counting.credit(locked)
        ratings.update(locked)
        for gang in gangs:
            gang_counting.add_up(gang)
        Game.objects.filter(pk__in=locked).update(count_at=None)
    for gang in gangs:
        gang_counting.tell_its_tables(gang)


def count_due() -> None:
    """Count the oldest of the games that a crash, a lost task or an upgrade left due."""
    if due := list(_finished().filter(count_at__lte=timezone.now()).values_list("pk", flat=True)[:BATCH]):
        count(due)


def rebuild() -> int:
    """Work out every result and rating again. Returns the number of games."""
    game_ids = list(_finished().values_list("pk", flat=True))
    for start in range(0, len(game_ids), BATCH):
        count(game_ids[start : start + BATCH], afresh=True)
    ratings.rebuild()
    return len(game_ids)


def _finished() -> QuerySet[Game]:
    return Game.objects.exclude(finished_at=None).order_by("finished_at", "pk")


def _work_out(games: QuerySet[Game]) -> tuple[list[tuple[Archive, Tally]], list[UUID]]:
    """The slow part, which needs no lock. A game that cannot be read is put off, and holds up no other."""
    worked_out, unreadable = [], []
    for game in map(FinishedGame, games):
        try:
            worked_out.append((Archive(game), tally(game)))
        except Exception:
            logger.exception("Could not count game %s.", game.row.pk)
            unreadable.append(game.row.pk)
    Game.objects.filter(pk__in=unreadable).update(count_at=timezone.now() + RETRY_AFTER)
    return worked_out, unreadable
