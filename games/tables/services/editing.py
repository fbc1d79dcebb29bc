"""A change, end to end: lock the table, copy it, change the copy, save it, commit, and only then tell the screens."""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime
from functools import cache, partial

from django.db import transaction
from django.db.models import Model
from django.utils import timezone

from games.engine.rules.events import PrivateEvent, TurnStarted
from games.models import Game, Player, Status, Table, Watcher, new_version
from games.tables import ending, log, signals, snapshots
from games.tables.services import outages, schedule, watching
from games.tables.services.room import Room
from games.tables.snapshots import Snapshot
from games.tables.story import beats


@contextmanager
def edit_room(key: str | int, now: datetime | None = None) -> Iterator[Room]:
    """The table with this code or id. An exception leaves it as it was. Afterwards the room may only be read."""
    with transaction.atomic():
        before = snapshots.latest(key, lock=True)
        room = Room(before, now or timezone.now())
        outages.make_up_for_lost_time(room)
        yield room
        if len(room.seated) < len(before.seated):
            watching.fill_free_seats(room)
        schedule.catch_up(room)
        if _save(room, before):
            snapshots.remember(room)  # If the commit fails, no row has its version.
            _tell_on_commit(room, before.table)


def _tell_on_commit(room: Room, before: Table) -> None:
    table = room.table
    transaction.on_commit(partial(signals.table_changed.send_robust, Table, snapshot=room, public=room.changed))
    if table.status == Status.FINISHED and before.status == Status.PLAYING:
        assert table.game_id
        ending.count_soon(table.game_id)


def _save(room: Room, before: Snapshot) -> bool:
    """Write whatever differs, and say whether anything did."""
    table = room.table
    if room.new_events:
        _save_events(room)
    if table.settings != before.table.settings:
        room.load_turn(room.events)
    if room.question_id != room.first_question:
        table.draft = table.talk_until = None
    players_changed = _save_players(room, before)
    if room.story is not before.story:
        room.story = room.story.trimmed(room.now - room.lag, keep_after=before.story.told)
        table.story = beats.dump(room.story)
    room.changed = room.changed or not _differences(table, before.table).keys() <= Table.UNSEEN
    if room.changed:
        table.revision += 1
        table.active_at = room.now
    elif room.new_events:
        _count_private_change(room)
    table.wake_at = schedule.next_wake(room)
    changes = _differences(table, before.table)
    tokens_changed = (room.live_tokens, room.watcher_tokens) != (before.live_tokens, before.watcher_tokens)
    if not (changes or players_changed or tokens_changed or room.writes):
        return False
    table.version = new_version()
    room.writes.update(Table, table.pk, {"version": table.version, **changes})
    room.writes.send()
    if len(room.players) != len(before.players) or table.game_id != before.table.game_id:
        room.load_players()  # to forget those who are no longer named
    vars(room).pop("views", None)
    return True


def _save_events(room: Room) -> None:
    table, events = room.table, room.events + room.new_events
    assert table.game_id
    log.append(room.writes, table.game_id, table.turn_start + len(room.events), room.new_events, room.now)
    opening = max(index for index, event in enumerate(events) if isinstance(event, TurnStarted))
    table.turn_start, room.events = table.turn_start + opening, events[opening:]
    if room.facts.over:
        table.status, table.paused, table.talk_until = Status.FINISHED, False, None
        Game.objects.filter(pk=table.game_id).update(finished_at=room.now, count_at=room.now)


def _save_players(room: Room, before: Snapshot) -> bool:
    """Write the players and watchers that are new or have changed, and say whether any were."""
    stored, written = {row: row for row in (*before.players, *before.watchers)}, False
    room.players.sort(key=lambda player: (player.position, player.seat))
    rows: list[Player | Watcher] = [*room.players, *room.watchers]
    for row in rows:
        if row not in stored:
            row.save()
            room.changed = written = True
        elif changes := _differences(row, stored[row]):
            type(row).objects.filter(pk=row.pk).update(**changes)
            room.changed, written = room.changed or not changes.keys() <= row.UNSEEN, True
    return written


def _count_private_change(room: Room) -> None:
    """Only the seats that saw something get a new revision, so a sealed answer changes nothing for anybody else."""
    seats = {event.seat for event in room.new_events if isinstance(event, PrivateEvent)}
    for player in room.players:
        if player.seat in seats:
            player.revision += 1
            room.writes.update(Player, player.pk, {"revision": player.revision})


def _differences(row: Model, stored: Model) -> dict[str, object]:
    now, then = vars(row), vars(stored)
    return {name: now[name] for name in _columns(type(row)) if now[name] != then[name]}


@cache
def _columns(model: type[Model]) -> list[str]:
    return [field.attname for field in model._meta.concrete_fields]
