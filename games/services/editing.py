"""A move, end to end: lock the table, load it, change it, write it, commit, and only then tell the screens."""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime
from functools import partial

from django.db import transaction
from django.db.models import BigIntegerField, TextField
from django.utils import timezone, translation

from games import errors, log, signals
from games.models import Game, Status, Table
from games.names import tidy_code
from games.rules.events import PrivateEvent, TurnStarted
from games.services import schedule
from games.services.broadcast import broadcast
from games.services.room import Room
from games.story import beats
from heist_service.runtime.statements import Blank, Statement, update

_BY_ID = Statement(Table.objects.select_for_update().filter(pk=Blank("id", BigIntegerField())))
_BY_CODE = Statement(Table.objects.select_for_update().filter(code=Blank("code", TextField())))


@contextmanager
def edit_room(key: str | int, now: datetime | None = None) -> Iterator[Room]:
    """The table with this code or id. An exception leaves it as it was. Afterwards the room holds the saved views."""
    with transaction.atomic():
        found = _BY_ID.objects(id=key) if isinstance(key, int) else _BY_CODE.objects(code=tidy_code(key))
        if (table := next(found, None)) is None:
            raise errors.UnknownCode
        stored = dict(vars(table))
        with translation.override(table.language):
            room = Room(table, now or timezone.now())
            yield room
            _save(room, stored)
            if room.changed or room.new_events or room.tokens_ended:
                transaction.on_commit(partial(broadcast, room))
        if table.wake_at and table.wake_at != stored["wake_at"]:
            transaction.on_commit(partial(signals.alarm_set.send_robust, Table, table_id=table.pk, at=table.wake_at))
        if table.status == Status.FINISHED and stored["status"] == Status.PLAYING:
            transaction.on_commit(partial(signals.game_finished.send_robust, Game, game_id=table.game_id))


def _save(room: Room, stored: dict[str, object]) -> None:
    table = room.table
    if room.new_events:
        _write_events(room)
    if room.question_id != room.first_question:
        table.draft = None
        schedule.show_question(room)
    if room.changed:
        room.storyteller.story = room.storyteller.trimmed()
        table.story = beats.dump(room.storyteller.story)
        table.revision += 1
        table.active_at = room.now
    elif room.new_events:
        _count_private_change(room)
    if room.changed or room.new_events:
        table.wake_at = schedule.next_wake(room)
    if changes := {name: value for name, value in vars(table).items() if stored[name] != value}:
        update(table, changes)


def _write_events(room: Room) -> None:
    table = room.table
    assert table.game_id
    log.append(table.game_id, room.log_end, room.new_events, room.now)
    for position, event in enumerate(room.new_events, room.log_end):
        if isinstance(event, TurnStarted):
            table.turn_start, table.talk_until = position, None
    if room.facts.over:
        table.status, table.paused, table.talk_until = Status.FINISHED, False, None
        Game.objects.filter(pk=table.game_id).update(finished_at=room.now)


def _count_private_change(room: Room) -> None:
    """Only the seats that saw something get a new revision, so a sealed answer changes nothing for anybody else."""
    seats = {event.seat for event in room.new_events if isinstance(event, PrivateEvent)}
    for player in room.players:
        if player.seat in seats:
            player.revision += 1
            update(player, {"revision": player.revision})
