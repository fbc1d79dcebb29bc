"""What a gang does when a game ends, at housekeeping, and when stats are rebuilt or an account is deleted."""

from typing import Any
from uuid import UUID

from django.db.models import QuerySet
from django.dispatch import receiver

from accounts.models import User
from accounts.signals import deleting_account, rebuilding_stats
from games.models import Game, Table
from games.tables.signals import game_finished, related_games_wanted, tidied
from gangs.models import Gang
from gangs.selectors import totals
from gangs.services import counting, members


@receiver(game_finished)
def count_game(game_id: UUID, **_: Any) -> None:
    if gang := Gang.objects.filter(tables__table__games=game_id).first():
        counting.count_new_games(gang)


@receiver(related_games_wanted)
def games_of_the_gang(table: Table, **_: Any) -> QuerySet[Game] | None:
    gang = Gang.objects.filter(tables__table=table).first() if table.gang_name else None
    return totals.finished_games(gang) if gang else None


@receiver(tidied)
def catch_up(**_: Any) -> None:
    counting.catch_up()


@receiver(rebuilding_stats)
def rebuild(**_: Any) -> None:
    counting.rebuild()


@receiver(deleting_account)
def anonymise(user: User, former: UUID, **_: Any) -> None:
    members.anonymise(user, former)
