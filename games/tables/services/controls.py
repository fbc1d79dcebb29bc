"""The host's controls. None shows a secret, and each that changes the game is announced."""

from games.engine.rules import commands
from games.engine.rules.events import Happening
from games.engine.rules.facts import Claim
from games.engine.rules.words import Seat
from games.models import Player
from games.tables import timing
from games.tables.services import lobbying, moves, schedule
from games.tables.services.room import Room


def skip(room: Room, by: Player, seat: Seat, question: str | None = None) -> None:
    room.check_host(by)
    moves.check_question(room, question)
    moves.check_unpaused(room)
    if (wait := room.boss_wait) and seat in wait.waiting_on + wait.held_by:
        room.announce(Happening.PITCH_SKIPPED, seat, by)
        lobbying.release(room, room.player_at(seat))
        if seat in wait.waiting_on:
            room.play(commands.PostClaim(seat, Claim()))
    else:
        room.play(commands.Skip(seat))


def set_locked(room: Room, by: Player, *, on: bool) -> None:
    room.check_host(by)
    if room.table.locked != on:
        room.table.locked = on
        room.announce(Happening.LOCKED if on else Happening.UNLOCKED, by=by)


def set_paused(room: Room, by: Player, *, on: bool) -> None:
    """A countdown stops, and starts afresh on resuming, with its answers kept."""
    room.check_host(by)
    room.check_playing()
    if room.table.paused != on:
        room.table.paused, room.table.talk_until = on, None
        room.announce(Happening.PAUSED if on else Happening.RESUMED, by=by)
        schedule.show_question(room)


def start_talk_clock(room: Room, by: Player) -> None:
    """Show a one-minute clock. Nothing happens when it runs out, and it stops when the question is settled."""
    room.check_host(by)
    room.check_playing()
    moves.check_unpaused(room)
    room.table.talk_until = room.now + timing.TALK_CLOCK
    room.announce(Happening.TALK_CLOCK_STARTED, by=by)


def set_screen_lag(room: Room, by: Player, seconds: float) -> None:
    """The open question is timed afresh."""
    room.check_host(by)
    if room.table.screen_lag != seconds:
        room.table.screen_lag = seconds
        schedule.show_question(room)


def flash_screen(room: Room, by: Player) -> None:
    room.check_host(by)
    room.table.screen_flash = room.now + timing.FLASH_AFTER


def call_last_heist(room: Room, by: Player, turn: int | None = None) -> None:
    room.check_host(by)
    room.play(commands.CallLastHeist(turn))


def end_now(room: Room, by: Player) -> None:
    room.check_host(by)
    room.play(commands.EndNow())


def call_off(room: Room, by: Player) -> None:
    room.check_host(by)
    room.play(commands.CallOff())
