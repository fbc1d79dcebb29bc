"""What a table will do by itself, and when: its `wake_at`. `clock.run_due` carries it out."""

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import datetime, timedelta
from enum import Enum, auto

from games.engine.rules.words import PromptKind
from games.models import Player
from games.tables import timing
from games.tables.services import windows
from games.tables.services.room import Room

# Pauses in seconds.
ANSWER_PAUSE = (0.8, 2.0)  # for a bot, over anything but a window
PASS_PAUSE = (0.6, 1.3)  # a standing pass must look like a tap, and phones ignore taps for the first 0.4 s
PITCH_PAUSE = (0.8, 3.0)
TEAM_PAUSE = 2.0  # between the last pitch and a bot Boss's team


class Act(Enum):
    PITCH = auto()
    ANSWER = auto()
    STANDING_PASS = auto()


@dataclass(slots=True)
class AutoMove:
    at: datetime
    player: Player
    act: Act


def show_question(room: Room) -> None:
    """The open question reaches the screens when the last scene's result does, and a countdown starts when it ends."""
    table, question, seconds = room.table, room.facts.question, room.sights.book.settings.window_seconds
    table.shown_at = room.story.landing(room.now) if question else None
    table.deadline = None
    if question and question.countdown and seconds and not table.paused and room.attended:
        runs_out = room.story.end(room.now) + timedelta(seconds=seconds)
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


def auto_moves(room: Room) -> Iterator[AutoMove]:
    """The moves that bots and standing passes make after a pause."""
    facts, shown_at = room.facts, room.table.shown_at
    question = facts.question
    if question is None or shown_at is None or room.table.paused or not room.attended:
        return
    pace = facts.settings.pace
    forming = question.kind == PromptKind.TEAM
    for player in room.seated:
        sight = room.sights.of(player.seat)
        occasion = f"{room.table.game_id} {room.question_id} {player.seat}"
        # A stand-in never pitches, or a host could put one in any seat to hear which card is there.
        if not player.human and forming and player.seat in facts.seats and player.seat not in facts.claims:
            yield AutoMove(shown_at + timing.pause(occasion, *PITCH_PAUSE, pace), player, Act.PITCH)
        elif player.character and sight.prompt and not question.window:
            at = _team_chosen_at(room, shown_at) if forming else shown_at + timing.pause(occasion, *ANSWER_PAUSE, pace)
            yield AutoMove(at, player, Act.ANSWER)
        elif sight.hand.standing_pass and question.window and sight.prompt and question.held_by != player.seat:
            yield AutoMove(shown_at + timing.pause(occasion, *PASS_PAUSE, pace), player, Act.STANDING_PASS)


def _team_chosen_at(room: Room, shown_at: datetime) -> datetime:
    closes = timing.pitches_close(shown_at, room.facts.settings.pace, room.players)
    if timing.pitches_awaited(room.facts, room.players):
        return closes
    last_word = max(shown_at + room.paced(PITCH_PAUSE[1]), room.story.end(shown_at))
    return min(closes, last_word + room.paced(TEAM_PAUSE))


def seat_request_due(player: Player) -> datetime | None:
    """When an approved request is granted, or an unapproved one lapses."""
    wait = timing.SEAT_GRACE if player.request_approved else timing.SEAT_REQUEST_LASTS
    return player.requested_at + wait if player.requested_at else None


def host_request_due(room: Room) -> datetime | None:
    asked_at = room.table.host_requested_at
    return asked_at + timing.HOST_GRACE if asked_at else None


def _next_tick(room: Room) -> datetime | None:
    """While a request is open the table wakes often, since only a late alarm shows that the service has slept."""
    asked = [room.table.host_requested_at, *(player.requested_at for player in room.seated)]
    first = min(filter(None, asked), default=None)
    return first and first + ((room.now - first) // timing.OUTAGE + 1) * timing.OUTAGE


def next_wake(room: Room) -> datetime | None:
    times = [room.table.deadline, _next_tick(room), host_request_due(room), *map(seat_request_due, room.seated)]
    times += (move.at for move in auto_moves(room))
    times += (at for at, _command in windows.owed_moves(room))
    wake_at = min(filter(None, times), default=None)
    # A new alarm for a time that has gone would look like an outage, which everybody would see being made up for.
    return max(wake_at, room.now) if wake_at and wake_at != room.table.wake_at else wake_at
