"""The moves that bots make at a live table, and when. No time here depends on a card."""

from collections.abc import Callable, Iterator
from datetime import datetime
from functools import partial

import msgspec

from games.engine.bots import BOTS, Bot, floor
from games.engine.bots.base import Terms
from games.engine.rules.bargains import Bargain
from games.engine.rules.commands import Answer, CloseOffer, Command, PostClaim
from games.engine.rules.facts import Question
from games.engine.rules.prompts import question_id
from games.engine.rules.words import PromptKind, Seat
from games.models import Player
from games.tables import boss_wait, bot_talk, timing
from games.tables.presenters.shapes import Draft
from games.tables.services import room as rooms
from games.tables.services.room import Room

TimedMove = tuple[datetime, Callable[[], Command]]  # when it is due, and what chooses it then

# In seconds, at the normal pace.
ANSWER_PAUSE = (0.8, 2.0)  # over anything but a window
PITCH_PAUSE = (0.8, boss_wait.BOTS_PITCH)
HAGGLING_PAUSE = 2  # before an offer or the answer to one, and after that answer
BOTS_LISTEN = 8  # a held window that asks only bots stays open this long for offers
PEOPLE_FIRST = 10  # a bot Boss's table makes no offer for this long while somebody has yet to pitch


def due_moves(room: Room) -> Iterator[TimedMove]:
    """The moves that bots make after a pause. Of those that are due, the first is made first."""
    facts, shown_at = room.facts, room.table.shown_at
    question, bots = facts.question, [player for player in room.seated if player.character]
    if not bots or question is None or shown_at is None or room.table.paused or not room.attended:
        return

    def after(pause: tuple[float, float], player: Player) -> datetime:
        occasion = f"{room.table.game_id} {room.question_id} {player.seat}"
        return shown_at + timing.pause(occasion, *pause, facts.settings.pace)

    forming = question.kind == PromptKind.TEAM
    # A stand-in never pitches, or a host could put one in any seat to hear which card is there.
    silent = [bot for bot in bots if forming and not bot.human and bot.seat in set(facts.seats) - facts.claims.keys()]
    yield from ((after(PITCH_PAUSE, bot), partial(_pitch, room, bot)) for bot in silent)

    unanswered = [it for it in facts.bargains.values() if it.open and any(bot.seat == it.to for bot in bots)]
    if unanswered:
        yield _next_word_at(room, room.now), partial(_reply, room, unanswered[0])
    elif not silent and (offer := floor.next_offer(room.sights, _hagglers(room), _draft(room))):
        yield _offer_at(room, shown_at), lambda: offer

    if wait := room.boss_wait:
        if not (silent or unanswered):
            yield wait.until, partial(_lock, room)
    elif not question.window:
        asked = (bot for bot in bots if bot.seat in question.seats)
        yield from ((after(ANSWER_PAUSE, bot), partial(_answer, room, bot)) for bot in asked)


def window_answers(room: Room, question: Question, waiting: list[Player], told_at: datetime) -> Iterator[TimedMove]:
    """Bots answer a window when orders do. In a held window they answer last, or nobody could haggle with one."""
    bots, at = [player for player in waiting if player.character], told_at
    if bots and question.held_by is not None:
        if any(player.in_person for player in waiting):
            return
        at = _haggling_ends_at(room, question, told_at)
    yield from ((at, partial(_answer, room, bot)) for bot in bots)


def _haggling_ends_at(room: Room, question: Question, told_at: datetime) -> datetime:
    spoken_at = max(told_at, bot_talk.load(room.table).spoken_at or told_at)
    if any(bargain.open for bargain in room.facts.bargains.values()):
        return spoken_at + room.paced(boss_wait.ANSWER)
    people = (room.sights.of(player.seat).hand for player in room.seated if player.in_person)
    if any(hand.answered == question.number for hand in people):
        return told_at
    return max(told_at + room.paced(BOTS_LISTEN), spoken_at + room.paced(HAGGLING_PAUSE))


def _next_word_at(room: Room, otherwise: datetime) -> datetime:
    """A bot lets the last line be read, or its own would come after the answer to it."""
    talk = bot_talk.load(room.table)
    last_words = [talk.spoken_at or otherwise, *(remark.at for remark in talk.remarks[-1:])]
    return max(last_words) + room.paced(HAGGLING_PAUSE)


def _offer_at(room: Room, shown_at: datetime) -> datetime:
    wait = room.boss_wait
    earliest = shown_at + room.paced(PEOPLE_FIRST if wait and wait.waiting_on else HAGGLING_PAUSE)
    return max(earliest, _next_word_at(room, shown_at))


def _hagglers(room: Room) -> dict[Seat, Bot]:
    """A stand-in is not among them, since it must not spend a person's money or word."""
    return {player.seat: BOTS[player.character] for player in room.seated if not player.human}


def _draft(room: Room) -> Terms | None:
    """The team on show, once it is whole enough to mean something."""
    draft, facts = msgspec.convert(room.table.draft, Draft | None), room.facts
    if draft is None or facts.team or facts.boss not in draft.team or len(draft.team) < facts.settings.min_team:
        return None
    return Terms(draft.team, draft.shares, draft.conditions)


def _pitch(room: Room, bot: Player) -> Command:
    return PostClaim(bot.seat, BOTS[bot.character].pitch(room.sights.of(bot.seat), rooms.CHANCE))


def _reply(room: Room, offer: Bargain) -> Command:
    bots = _hagglers(room)
    return (
        floor.reply_to(offer, room.sights, bots, _draft(room)) if offer.to in bots else CloseOffer(offer.to, offer.id)
    )


def _answer(room: Room, bot: Player) -> Command:
    return BOTS[bot.character].choose(room.sights.of(bot.seat), rooms.CHANCE)


def _lock(room: Room) -> Command:
    """A bot locks the team that it has shown. A stand-in shows none, and does not trust a person's half-made draft."""
    boss, draft = room.player_at(room.facts.boss), _draft(room)
    if boss.human or draft is None:
        return _answer(room, boss)
    return Answer(boss.seat, question_id(room.facts) or "", draft.team, draft.shares, draft.conditions)
