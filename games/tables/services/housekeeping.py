"""Clearing away what nobody will come back to. Games, finished or not, stay."""

from collections.abc import Iterable
from datetime import datetime, timedelta

from django.db import transaction
from django.utils import timezone

from games.models import Person, SeatToken, Status, Table, Watcher
from games.tables.services import receipts

LOBBY_LASTS = timedelta(days=1)
CODE_LASTS = timedelta(days=30)


def keep(table_ids: Iterable[int]) -> None:
    """Mark these tables as active, so that `tidy` spares them. They are on somebody's screen, however quiet."""
    now = timezone.now()
    Table.objects.filter(pk__in=table_ids, active_at__lt=now - LOBBY_LASTS / 2).update(active_at=now)


def tidy(now: datetime | None = None) -> None:
    now = now or timezone.now()
    with transaction.atomic():
        # Locking checks each row afresh, so a table that somebody has just come back to is spared.
        tables = Table.objects.select_for_update(skip_locked=True).exclude(code=None)
        for lobby in tables.filter(status=Status.LOBBY, active_at__lt=now - LOBBY_LASTS):
            lobby.delete()
        for table in tables.filter(active_at__lt=now - CODE_LASTS):
            SeatToken.objects.filter(player__table=table).delete()
            receipts.forget(table)
            table.watchers.all().delete()
            table.code, table.wake_at, table.story = None, None, "{}"
            table.save(update_fields=["code", "wake_at", "story"])
        Person.objects.filter(user=None, seats=None, members=None).exclude(
            pk__in=Watcher.objects.values("person")
        ).delete()
