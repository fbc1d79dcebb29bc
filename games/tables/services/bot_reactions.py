"""What bots do at once after any move: a bot Boss shows its team or changes it, and a bot says a line."""

from collections.abc import Iterator, Sequence
from datetime import datetime, timedelta
from random import Random
from typing import TYPE_CHECKING

import msgspec
from msgspec.structs import replace

from games.engine.bots import BOTS
from games.engine.bots.talk.speech import Speech, Utterance
from games.engine.rules import events as e
from games.engine.rules.words import Reason, Seat
from games.engine.sight import Sights
from games.tables import bot_talk
from games.tables.bot_talk import BotTalk, Remark
from games.tables.presenters.shapes import Draft

if TYPE_CHECKING:
    from games.tables.services.room import Room

# In seconds. The pace changes the delays, but not the time to read a line.
TAKING_IT_IN = 0.5  # between a scene's result and a line about it
BETWEEN_LINES = 1.5
TOO_LATE = 4  # a line that would have to wait longer than this for its turn is left unsaid
NOTICING = 2
READING = 15  # characters a second


def react(room: "Room", earlier: Sequence[e.Event], new: Sequence[e.Event]) -> None:
    """The story has told the `new` events already. Only the public ones are read."""
    events = [event for event in new if isinstance(event, e.PublicEvent)]
    talk = bot_talk.load(room.table)
    if deal := next((event for event in events if isinstance(event, e.TurnStarted)), None):
        talk = BotTalk(talk.remarks, talk.said) if deal.turn > 1 else BotTalk()
        bot_talk.store(room.table, talk)
    # An answer to a window says nothing, and is the commonest move.
    if any(player.character for player in room.seated) and not all(isinstance(it, e.Answered) for it in events):
        before = Sights(room.sights.book, (event for event in earlier if isinstance(event, e.PublicEvent)))
        bot_talk.store(room.table, _react(room, talk, before, events))


def _react(room: "Room", talk: BotTalk, sights: Sights, events: Sequence[e.PublicEvent]) -> BotTalk:
    characters = {player.seat: player.character for player in room.seated if not player.human}
    chance = Random(f"{room.table.game_id} {room.story.told} {room.question_id}")
    speech, talkers = Speech(characters, list(talk.said), chance), set(_talkers(room, events))
    lines = [(_shown_at(room, event, events), line) for event, line in speech.after(sights, events)]
    told_at = room.story.end(room.now)
    if talkers:
        talk = replace(talk, spoken_at=told_at)
    if talkers - characters.keys():
        talk = replace(talk, lobbied_at=told_at)
    old_team = room.table.draft and room.table.draft["team"]
    if draft := _new_draft(room, characters.keys() & set(room.facts.present)):
        room.table.draft, talk = msgspec.to_builtins(draft), replace(talk, lobbied_at=told_at)
        if line := speech.on_a_draft(room.facts, draft.team, old_team):
            lines.append((told_at, line))
    remarks = talk.remarks
    if any(isinstance(event, e.TeamLocked) for event in events):  # too late for a pitch that is still to be said
        remarks = tuple(remark for remark in remarks if remark.at <= room.now)
    return replace(talk, remarks=_with_lines(room, remarks, lines), said=speech.said)


def _talkers(room: "Room", events: Sequence[e.PublicEvent]) -> Iterator[Seat]:
    """Who has made a claim, or is a party to an offer or a payment."""
    for event in events:
        match event:
            case e.ClaimPosted() | e.CashChanged(reason=Reason.PAYMENT):
                yield event.seat
            case e.BargainOffered() | e.BargainAgreed() | e.BargainClosed() if event.id in room.facts.bargains:
                bargain = room.facts.bargains[event.id]
                yield from (bargain.by, bargain.to)


def _new_draft(room: "Room", bots: set[Seat]) -> Draft | None:
    """A bot Boss shows a team once the bots have pitched. Its dice are the same each time, so it never dithers."""
    facts = room.facts
    if facts.boss not in bots or facts.team or not room.sights.of(facts.boss).prompt or bots - facts.claims.keys():
        return None
    answer = BOTS[room.player_at(facts.boss).character].choose(room.sights.of(facts.boss), Random(facts.turn))
    draft = Draft(answer.numbers, list(answer.shares) if answer.shares else None, list(answer.conditions))
    return None if msgspec.to_builtins(draft) == room.table.draft else draft


def _shown_at(room: "Room", event: e.PublicEvent, events: Sequence[e.PublicEvent]) -> datetime:
    """When the screens have shown this event: with the first beat that tells of it, or of a later one."""
    from_then = events[next(index for index, it in enumerate(events) if it is event) :]
    beats = (beat for beat in room.story.beats if any(beat.content.event is it for it in from_then))
    beat = next(beats, room.story.last_scene)
    return max(room.now, beat.at) if beat else room.now


def _with_lines(room: "Room", remarks: Sequence[Remark], lines: list[tuple[datetime, Utterance]]) -> tuple[Remark, ...]:
    """Bots speak one after another."""
    kept = [remark for remark in remarks if remark.until + room.lag > room.now]
    for shown_at, line in lines:
        at = shown_at + room.paced(TAKING_IT_IN)
        if kept:
            at = max(at, kept[-1].at + room.paced(BETWEEN_LINES))
        if at - shown_at <= room.paced(TOO_LATE):
            kept.append(Remark(*line, at, at + timedelta(seconds=NOTICING + len(line.message) / READING)))
    return tuple(kept)
