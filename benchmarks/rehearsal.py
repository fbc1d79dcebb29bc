"""A game of six through the real services, on a made-up clock.

The players choose as bots would, the instant that they are asked, so all the time that passes is the software's.
"""

from collections import Counter
from datetime import UTC, datetime
from random import Random

from benchmarks.table import PHONES
from games.bots import BOTS, CHARACTERS
from games.models import Player
from games.rules.words import PromptKind
from games.services import clock, moves, seats, tables
from games.services.editing import edit_room
from games.services.room import Room
from tests.support.party import NAMES


def _must_tap(room: Room, player: Player) -> bool:
    sight = room.sights.of(player.seat)
    return bool(sight.prompt and not (sight.prompt.window and sight.hand.standing_pass))


def _tap(room: Room, player: Player, rng: Random, *, standing_pass: bool) -> int:
    """Answer as the phone does, and say how many taps that takes there."""
    sight = room.sights.of(player.seat)
    prompt, role = sight.prompt, sight.hand.role
    assert prompt
    assert role
    assert room.question_id
    answer = BOTS[CHARACTERS[player.seat % len(CHARACTERS)]].choose(sight, rng)
    nothing_to_use = all(it.automatic for it in sight.book.abilities_of(sight.facts, player.seat, role))
    if standing_pass and prompt.window and nothing_to_use:
        moves.set_standing_pass(room, player, on=True)
    moves.answer(room, player, room.question_id, answer.choice, answer.shares, answer.conditions)
    return len(answer.choice) + (prompt.kind in (PromptKind.TEAM, PromptKind.CUT))  # these need confirming


def rehearse(rng: Random, *, standing_pass: bool) -> tuple[int, float, int, int]:
    """The game's turns, its seconds, the taps of its Bosses, and everybody else's."""
    table, started = tables.open_table({}, "en").pk, datetime(2000, 1, 1, tzinfo=UTC)
    taps: Counter[bool] = Counter()  # by whether the Boss made them
    with edit_room(table, started) as room:
        host, *_ = [seats.join(room, name)[0] for name in NAMES[:PHONES]]
        tables.start_game(room, host)
    while room.facts.question:
        if asked := [player.seat for player in room.seated if _must_tap(room, player)]:
            with edit_room(table, max(room.now, room.table.shown_at or room.now)) as room:
                taps[asked[0] == room.facts.boss] += _tap(
                    room, room.player_at(asked[0]), rng, standing_pass=standing_pass
                )
        else:
            due = room.table.wake_at
            clock.run_due(table, due)
            with edit_room(table, due) as room:
                pass
    return room.facts.turn, (room.story.end(room.now) - started).total_seconds(), taps[True], taps[False]
