"""What a table will do by itself, and when: its `wake_at`. `clock.run_due` carries it out."""

from datetime import datetime, timedelta

from games.models import Attendee
from games.tables import timing
from games.tables.services import bot_moves, windows
from games.tables.services.room import Room


def show_question(room: Room) -> None:
    """Time the open question. It shows with the last scene's result, and its countdown starts when that scene ends."""
    table, question, seconds = room.table, room.facts.question, room.sights.book.settings.window_seconds
    scene = room.story.last_scene
    landing = max(room.now, scene.at + room.lag) if scene else room.now
    table.shown_at = landing if question else None
    table.deadline = None
    if question and question.countdown and seconds and not table.paused and room.attended:
        runs_out = room.story.end(room.now) + room.lag + timedelta(seconds=seconds)
        table.deadline = max(runs_out, timing.open_until(room.facts, table.shown_at) or runs_out)


def catch_up(room: Room) -> None:
    """Make the moves that orders and bots owe by now. So a window that needs no person never flashes on a screen."""
    while True:
        if room.question_id != room.first_question or room.attended != room.was_attended:
            show_question(room)
        command = next((command for at, command in windows.owed_moves(room) if at <= room.now), None)
        if command is None:
            return
        room.play(command())


def seat_request_due(holder: Attendee) -> datetime | None:
    """When an approved request is granted, or an unapproved one lapses."""
    wait = timing.SEAT_GRACE if holder.request_approved else timing.SEAT_REQUEST_LASTS
    return holder.requested_at + wait if holder.requested_at else None


def host_request_due(room: Room) -> datetime | None:
    asked_at = room.table.host_requested_at
    return asked_at + timing.HOST_GRACE if asked_at else None


def _next_tick(room: Room) -> datetime | None:
    """While a request is open the table wakes often, since only a late alarm shows that the service has slept."""
    asked = [room.table.host_requested_at, *(holder.requested_at for holder in room.asked_for)]
    first = min(filter(None, asked), default=None)
    return first and first + ((room.now - first) // timing.OUTAGE + 1) * timing.OUTAGE


def next_wake(room: Room) -> datetime | None:
    times = [room.table.deadline, _next_tick(room), host_request_due(room), *map(seat_request_due, room.asked_for)]
    times += (at for at, _command in bot_moves.due_moves(room))
    times += (at for at, _command in windows.owed_moves(room))
    wake_at = min(filter(None, times), default=None)
    # A new alarm for a time that has gone would look like an outage, which everybody would see being made up for.
    return max(wake_at, room.now) if wake_at and wake_at != room.table.wake_at else wake_at
