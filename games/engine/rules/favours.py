"""Judging the favours that players have promised, from public facts alone."""

from collections.abc import Iterator

from games.engine.rules.bargains import Promise
from games.engine.rules.events import Event, FavourJudged, PromiseLapsed
from games.engine.rules.facts import PublicFacts
from games.engine.rules.rulebook import Rulebook
from games.engine.rules.words import Fate, Feat, Outcome, PledgeKind


def judge(book: Rulebook, facts: PublicFacts) -> Iterator[Event]:
    """Settle each promise that the table has now seen kept or broken, or that has lost its chance."""
    # Cuts come last, since one lapses when the favour that it bought is broken.
    for promise in sorted(facts.pending(), key=lambda it: it.pledge.kind == PledgeKind.TAKINGS):
        fate = _fate(book, facts, promise)
        if fate == Fate.LAPSED:
            yield PromiseLapsed(promise.id, promise.seat)
        elif fate != Fate.PENDING:
            yield _judged(promise, kept=fate == Fate.KEPT)


def judge_at_the_end(facts: PublicFacts) -> Iterator[Event]:
    """Whoever lies low until the heist ends has kept their word, if a window gave them a chance to break it."""
    for promise in facts.pending():
        if promise.pledge.kind == PledgeKind.LIE_LOW and promise.asked:
            yield _judged(promise, kept=True)


def is_about_this_team(facts: PublicFacts, promise: Promise) -> bool:
    """Whether the team that this turn's Boss locks will keep or break it."""
    if promise.pledge.kind == PledgeKind.HIRE_NEXT:
        return promise.seat == facts.boss and facts.bargains[promise.id].turn < facts.turn
    return promise.pledge.kind in (PledgeKind.HIRE, PledgeKind.LEAVE_OUT)


def _judged(promise: Promise, *, kept: bool) -> FavourJudged:
    return FavourJudged(promise.id, promise.seat, kept, promise.to, promise.pledge)


def _fate(book: Rulebook, facts: PublicFacts, promise: Promise) -> Fate:
    kind, seat = promise.pledge.kind, promise.seat
    if promise.to not in facts.seating or (seat not in facts.seating and kind != PledgeKind.TAKINGS):
        return Fate.LAPSED
    if not facts.team:
        return Fate.PENDING
    match kind:
        case PledgeKind.TAKINGS:
            favour = facts.bargains[promise.id].promise_of(promise.to)
            if facts.failed or seat not in facts.team or favour.fate == Fate.BROKEN:
                return Fate.LAPSED
        case PledgeKind.LEAVE_OUT:
            return Fate.BROKEN if promise.pledge.seat in facts.team else Fate.KEPT
        case PledgeKind.HIRE | PledgeKind.HIRE_NEXT if is_about_this_team(facts, promise):
            return Fate.KEPT if promise.to in facts.team else Fate.BROKEN
        case PledgeKind.LIE_LOW if not all(book.abilities[name].lies_low for name in promise.used):
            return Fate.BROKEN
        case PledgeKind.RESCUE:
            return _fate_of_a_rescue(facts, promise)
        case PledgeKind.WRECK if facts.outcome:
            return Fate.KEPT if facts.failed else Fate.BROKEN
    return Fate.PENDING


def _fate_of_a_rescue(facts: PublicFacts, promise: Promise) -> Fate:
    if facts.feats.get(Feat.RESCUES_TEAM) == promise.seat:
        return Fate.KEPT
    if promise.seat not in facts.team:
        return Fate.LAPSED
    if facts.outcome == Outcome.CAUGHT:
        return Fate.BROKEN
    return Fate.LAPSED if facts.getaway_over else Fate.PENDING
