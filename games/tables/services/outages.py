"""Time that the players did not have: the service was down or asleep, or its clock was changed."""

from datetime import datetime, timedelta

from django.db.models import DateTimeField, Q

from games.engine.rules.events import Happening
from games.models import Table
from games.tables import bot_talk, timing
from games.tables.services import schedule
from games.tables.services.room import Room

_TIMES = [it.name for it in Table._meta.fields if isinstance(it, DateTimeField) and it.name != "created_at"]


def ahead_of(now: datetime) -> Q:
    """Tables whose last change lies in the future, because the clock has been put back since."""
    return Q(active_at__gt=now + timing.OUTAGE)


def make_up_for_lost_time(room: Room) -> None:
    """Correct the table's times after an outage or a change of the clock. It runs before every change to a table."""
    table = room.table
    if table.active_at > room.now + timing.OUTAGE:
        _shift(room, room.now - table.active_at)
    elif is_late(room, table.wake_at):
        restart_requests(room)


def is_late(room: Room, due: datetime | None) -> bool:
    """Whether an alarm is so late that the service must have been down or asleep, or its clock put forward."""
    return due is not None and room.now - due > timing.OUTAGE


def _shift(room: Room, by: timedelta) -> None:
    """The table goes on as if its last change had just been made."""
    for name in _TIMES:
        if at := getattr(room.table, name):
            setattr(room.table, name, at + by)
    for holder in room.asked_for:
        holder.requested_at = holder.requested_at and holder.requested_at + by
    room.story = room.story.shifted(by)
    bot_talk.store(room.table, bot_talk.load(room.table).shifted(by))


def restart_requests(room: Room) -> None:
    """Whoever could refuse a request for their seat, or for the host's part, gets the whole time again."""
    for holder in room.asked_for:
        holder.requested_at = room.now
    if room.table.host_requested_at:
        room.table.host_requested_at = room.now


def restart_question(room: Room) -> None:
    """A countdown, a standoff or a bot Boss's wait starts again. The answers that were given stay."""
    if room.table.deadline:
        room.announce(Happening.COUNTDOWN_RESTARTED)
    schedule.show_question(room)
