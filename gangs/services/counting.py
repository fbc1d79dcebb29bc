"""Keeping a gang's totals and rules in step with its games."""

from collections.abc import Iterator
from contextlib import contextmanager

import msgspec
from django.db import transaction
from django.db.models import F

from games.models import Status, Table
from gangs.models import Gang, StoredTotals
from gangs.selectors import totals


@contextmanager
def locked(gang: Gang) -> Iterator[None]:
    """Also refreshes `gang`, which may have changed since it was read."""
    with transaction.atomic():
        try:
            gang.refresh_from_db(from_queryset=Gang.objects.select_for_update(no_key=True))
        except Gang.DoesNotExist:
            raise totals.NoSuchGang from None
        yield


def add_up(gang: Gang) -> None:
    """Store its totals afresh, and take the rules of the last game that it played to the end. It must be locked."""
    data = msgspec.json.encode(totals.work_out(gang)).decode()
    StoredTotals.objects.update_or_create(gang=gang, defaults={"data": data})
    newer = totals.finished_games(gang).filter(finished_at__gt=gang.settings_at, results__called_off=False)
    if (last := newer.last()) and last.finished_at:
        gang.settings, gang.settings_at = last.settings, last.finished_at
        gang.save(update_fields=["settings", "settings_at"])


def tell_its_tables(gang: Gang) -> None:
    """Raise the revision of its tables that are between games, so that their screens fetch the gang again."""
    tables = Table.objects.filter(of_gang__gang=gang).exclude(code=None).exclude(status=Status.PLAYING)
    tables.update(revision=F("revision") + 1)
