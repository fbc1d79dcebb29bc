"""What players have done to each other in public. Each turn opens with the counts so far, and bots act on them."""

from collections.abc import Sequence
from typing import NamedTuple

from games.engine.rules import events as e
from games.engine.rules.facts import PublicFacts
from games.engine.rules.words import Reason, Seat, Treatment


class Done(NamedTuple):
    how: Treatment
    by: Seat
    to: Sequence[Seat]


def treatment_in(event: e.PublicEvent, facts: PublicFacts) -> Done | None:
    """What this event did, and to whom. `facts` are those just after it."""
    match event:
        case e.TeamLocked():
            return Done(Treatment.BENCHED, facts.boss, [seat for seat in facts.seats if seat not in facts.team])
        case e.MemberRemoved():
            return Done(Treatment.BENCHED, event.seat, [event.target])
        case e.CashChanged(reason=Reason.PICKPOCKET, other=int(victim)) if event.amount > 0:
            return Done(Treatment.ROBBED, event.seat, [victim])
        case e.BossDoubled():
            return Done(Treatment.ROBBED, event.seat, [facts.boss])
        case e.HeistBusted() | e.CopsCalled() if facts.failed or facts.failing:
            return Done(Treatment.WRECKED, event.seat, [seat for seat in facts.team if seat != event.seat])
        case e.TeamRescued() | e.CopStopped():
            spared = (seat for seat in facts.team if seat not in (event.seat, facts.stopped_cop))
            return Done(Treatment.SAVED, event.seat, list(spared))
        case e.FavourJudged(kept=False):
            return Done(Treatment.CHEATED, event.seat, [event.to])
    return None


def remember(event: e.PublicEvent, facts: PublicFacts) -> None:
    """A memory is shared with the event that opened the turn, so it is replaced and never changed."""
    if done := treatment_in(event, facts):
        for seat in done.to:
            memory = facts.memories[seat]
            counts = memory.get(done.by, {})
            facts.memories[seat] = {**memory, done.by: {**counts, done.how: counts.get(done.how, 0) + 1}}
