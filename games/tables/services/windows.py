"""When orders and bots answer a window, how long it stays open, and whose phone has shown its countdown."""

from collections.abc import Iterator
from datetime import timedelta

from games.engine.rules import orders
from games.engine.rules.commands import CloseWindow, Expire, FollowOrders
from games.engine.rules.prompts import yet_to_answer
from games.models import Player
from games.tables import timing
from games.tables.services import bot_moves
from games.tables.services.room import Room

TOO_LATE = timedelta(seconds=1)  # a countdown that is first shown with less than this left gave no chance to answer


def owed_moves(room: Room) -> Iterator[bot_moves.TimedMove]:
    """What orders and bots owe to the open question, and when. None of these times depends on a card or an order."""
    facts, hands, shown_at = room.facts, room.sights.hands, room.table.shown_at
    question = facts.question
    if question is None or shown_at is None or room.table.paused or not room.attended:
        return
    # The story is told first, so that an order which is changed in answer to it is in time.
    scene = room.story.last_scene
    told_at = max(shown_at, scene.until + room.lag) if scene else shown_at
    if any(orders.will_answer(facts, seat, room.sights.of(seat).hand) for seat in question.seats):
        yield told_at, FollowOrders
    if question.window is None:
        return
    waiting = [room.player_at(seat) for seat in yet_to_answer(question, hands)]
    if not waiting:
        yield timing.open_until(facts, shown_at) or shown_at, CloseWindow
    yield from bot_moves.window_answers(room, question, waiting, told_at)


def note_shown(room: Room, player: Player, question: str | None = None) -> None:
    """A page has this seat open, so it is a person's. With `question`, the page is showing that countdown."""
    player.on_page = True
    deadline = room.table.deadline
    if question == room.question_id and deadline and deadline - room.now >= TOO_LATE:
        player.deadline_seen = deadline


def expire(room: Room) -> None:
    """End the countdown. The window still waits for anybody whose page did not show this very deadline."""
    table = room.table
    people = (player for player in room.seated if player.in_person and player.on_page)
    room.play(Expire([player.seat for player in people if player.deadline_seen != table.deadline]))
    table.deadline = None
