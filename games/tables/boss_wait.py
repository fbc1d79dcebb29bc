"""How long a bot Boss waits before it locks its team. It cannot hear the room, so it leaves time for taps."""

from collections import Counter
from collections.abc import Sequence
from datetime import datetime

from msgspec import Struct

from games.engine.rules.facts import PublicFacts
from games.engine.rules.words import PromptKind, Seat
from games.models import Player, Table
from games.tables import bot_talk, timing

# In seconds, at the normal pace.
BOTS_PITCH = 2.5  # every bot has pitched by then
PITCH = 20  # for each person on the most crowded phone, since people who share one pitch in turn
OFFER = 8  # for a person to start an offer, once the team is on show
STAND_IN = 2  # in place of that, for a stand-in, which takes no offers
ANSWER = 15  # for a person to answer a bot's offer
LONGEST = 180  # whatever happens, so that a phone which dies with its guide open does not stop the game


class Pitches(Struct):
    """A bot Boss cannot hear the room, so it waits `until` a time before it locks the team in `draft`.

    It has yet to hear a claim from those it is `waiting_on`. Those who have `hurried` it are content. It waits longer
    while it is `held_by` people whose page is covered.
    """

    waiting_on: list[Seat]
    hurried: list[Seat]
    held_by: list[Seat]
    until: datetime


def boss_wait(table: Table, players: Sequence[Player], facts: PublicFacts) -> Pitches | None:
    """None unless a bot is choosing a team."""
    boss = next((player for player in players if player.seat == facts.boss and player.character), None)
    start, question = table.shown_at, facts.question
    if boss is None or start is None or question is None or question.kind != PromptKind.TEAM:
        return None

    def after(since: datetime | None, seconds: float) -> datetime:
        return max(start, since or start) + timing.paced(seconds, facts.settings.pace)

    talk, ready = bot_talk.load(table), after(start, BOTS_PITCH)
    people = [player for player in players if player.in_person and player.seat in facts.seats]
    hurried = [player.seat for player in people if player.seat in talk.hurried]
    undecided = [player.seat for player in people if player.seat not in hurried]
    held_by = [seat for seat in undecided if seat in talk.held_by]
    waiting_on = [seat for seat in undecided if seat not in facts.claims]
    times = [ready]
    if undecided:
        times.append(after(max(ready, talk.lobbied_at or ready), STAND_IN if boss.human else OFFER))
    if waiting_on:
        queues = Counter(player.phone for player in people if player.phone is not None)
        times.append(after(talk.released_at, PITCH * max(queues.values(), default=1)))
    if any(it.open and it.to in undecided for it in facts.bargains.values()):
        times.append(after(talk.lobbied_at, ANSWER))
    longest = after(start, LONGEST)
    return Pitches(waiting_on, hurried, held_by, longest if held_by else min(max(times), longest))
