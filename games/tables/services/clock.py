"""Doing what has come due. Every function here is safe to run twice, or too early."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from datetime import datetime, timedelta

from django.db.models import Q
from django.utils import timezone

from games.models import Table
from games.tables import errors
from games.tables.services import bot_moves, devices, hosts, outages, schedule, windows
from games.tables.services.editing import edit_room
from games.tables.services.room import Room

logger = logging.getLogger(__name__)


def run_due(table_id: int, now: datetime | None = None) -> None:
    with suppress(errors.UnknownCode), edit_room(table_id, now) as room:
        table = room.table
        if table.wake_at is None or table.wake_at > room.now:
            return
        _settle_requests(room)
        haggling = (room.boss_wait or room.facts.standoff) and not table.paused
        if outages.is_late(room, table.deadline or (table.wake_at if haggling else None)):
            outages.restart_question(room)
        else:
            _move(room)


def _settle_requests(room: Room) -> None:
    for holder in room.asked_for:
        if (due := schedule.seat_request_due(holder)) and due <= room.now:
            devices.settle_request(room, holder)
    if (due := schedule.host_request_due(room)) and due <= room.now:
        hosts.grant_request(room)


def _move(room: Room) -> None:
    """Make the moves that are due. It stops when the question changes, since the next one's pauses start only then."""
    schedule.catch_up(room)
    while room.question_id == room.first_question:
        if command := next((command for at, command in bot_moves.due_moves(room) if at <= room.now), None):
            room.play(command())
        elif room.table.deadline and room.table.deadline <= room.now:
            windows.expire(room)
        else:
            return


def restart_countdowns(now: datetime | None = None) -> None:
    """For when the only process starts: however short the break was, every screen has to find its way back."""
    for table_id in Table.objects.exclude(wake_at=None).values_list("pk", flat=True):
        with _sparing_the_others(table_id), edit_room(table_id, now) as room:
            outages.restart_requests(room)
            if room.table.deadline or room.facts.standoff:
                outages.restart_question(room)


def sweep(now: datetime | None = None, overdue_by: timedelta = timedelta()) -> int:
    """Wake the tables whose alarm was lost, and those that a clock put back has left in the future. Counts them."""
    at = now or timezone.now()
    due = Table.objects.filter(Q(wake_at__lte=at - overdue_by) | outages.ahead_of(at)).order_by("wake_at")
    table_ids = list(due.values_list("pk", flat=True))
    for table_id in table_ids:
        with _sparing_the_others(table_id):
            run_due(table_id, now)
    return len(table_ids)


@contextmanager
def _sparing_the_others(table_id: int) -> Iterator[None]:
    """One table's trouble must not hold up the rest."""
    try:
        yield
    except Exception:
        logger.exception("Table %s could not be woken", table_id)
