"""The moves that bots make at a live table, and when."""

from collections.abc import Callable, Iterator
from datetime import datetime
from functools import partial

from games.engine.bots import BOTS
from games.engine.rules.commands import Command, PostClaim
from games.engine.rules.facts import Question
from games.engine.rules.words import PromptKind
from games.models import Player
from games.tables import timing
from games.tables.services import room as rooms
from games.tables.services.room import Room

TimedMove = tuple[datetime, Callable[[], Command]]  # when it is due, and what chooses it then

# Pauses in seconds.
ANSWER_PAUSE = (0.8, 2.0)  # over anything but a window
PITCH_PAUSE = (0.8, 3.0)
TEAM_PAUSE = 2.0  # between the last pitch and a bot Boss's team
BOTS_LISTEN = 8  # a held window that asks only bots stays open this long for bribes


def due_moves(room: Room) -> Iterator[TimedMove]:
    """The moves that bots make after a pause. Of those that are due, the first is made first."""
    facts, shown_at = room.facts, room.table.shown_at
    question = facts.question
    if question is None or question.window or shown_at is None or room.table.paused or not room.attended:
        return

    def after(pause: tuple[float, float], player: Player) -> datetime:
        occasion = f"{room.table.game_id} {room.question_id} {player.seat}"
        return shown_at + timing.pause(occasion, *pause, facts.settings.pace)

    forming = question.kind == PromptKind.TEAM
    for player in room.seated:
        # A stand-in never pitches, or a host could put one in any seat to hear which card is there.
        if forming and not player.human and player.seat in facts.seats and player.seat not in facts.claims:
            yield after(PITCH_PAUSE, player), partial(_pitch, room, player)
    for player in room.seated:
        if player.character and player.seat in question.seats:
            at = _team_chosen_at(room, shown_at) if forming else after(ANSWER_PAUSE, player)
            yield at, partial(_answer, room, player)


def window_answers(room: Room, question: Question, waiting: list[Player], told_at: datetime) -> Iterator[TimedMove]:
    """Bots answer a window when orders do. In a held window they answer last, or nobody could haggle with one."""
    at = told_at
    if question.held_by is not None:
        if any(player.in_person for player in waiting):
            return
        people = (room.sights.of(player.seat).hand for player in room.seated if player.in_person)
        if not any(hand.answered == question.number for hand in people):
            at += room.paced(BOTS_LISTEN)
    yield from ((at, partial(_answer, room, player)) for player in waiting if player.character)


def _pitch(room: Room, bot: Player) -> Command:
    return PostClaim(bot.seat, BOTS[bot.character].pitch(room.sights.of(bot.seat), rooms.CHANCE))


def _answer(room: Room, bot: Player) -> Command:
    return BOTS[bot.character].choose(room.sights.of(bot.seat), rooms.CHANCE)


def _team_chosen_at(room: Room, shown_at: datetime) -> datetime:
    closes = timing.pitches_close(shown_at, room.facts.settings.pace, room.players)
    if timing.pitches_awaited(room.facts, room.players):
        return closes
    last_word = max(shown_at + room.paced(PITCH_PAUSE[1]), room.story.end(shown_at))
    return min(closes, last_word + room.paced(TEAM_PAUSE))
