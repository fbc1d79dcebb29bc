"""Who has something to say about a public event, or about a team that a bot Boss is showing."""

from collections.abc import Collection, Iterator, Sequence

from games.engine.bots.reputation import is_an_enemy
from games.engine.bots.talk.occasions import Cue, Occasion
from games.engine.rules import events as e
from games.engine.rules.bargains import Bargain
from games.engine.rules.facts import PublicFacts
from games.engine.rules.favours import is_about_this_team
from games.engine.rules.memory import Done, treatment_in
from games.engine.rules.words import Closing, Outcome, PledgeKind, Reason, RoleName, Seat, Treatment, Verdict

_USEFUL = (RoleName.MUSCLE, RoleName.WHEELMAN, RoleName.SAFECRACKER)
_SUFFERS = {
    Treatment.BENCHED: Occasion.BENCHED,
    Treatment.ROBBED: Occasion.ROBBED,
    Treatment.WRECKED: Occasion.WRECKED,
    Treatment.CHEATED: Occasion.CHEATED,
    Treatment.SAVED: Occasion.SAVED,
}


def cues_for(event: e.PublicEvent, facts: PublicFacts, *, in_a_bargain: bool) -> Iterator[Cue]:
    """For any seat, whether or not a bot is in it. `facts` are those just after the event."""
    match event:
        case e.ClaimPosted():
            yield from _on_a_claim(event, facts)
        case e.ClaimJudged(verdict=Verdict.LIE):
            yield Cue(event.seat, Occasion.CAUGHT_OUT)
            if event.seat != facts.boss:
                yield Cue(facts.boss, Occasion.SEES_A_LIE, event.seat)
        case e.BargainOffered():
            yield Cue(event.by, _offer(facts.bargains[event.id], facts), event.to)
        case e.BargainAgreed():
            yield from _on_a_handshake(facts.bargains[event.id], facts)
        case e.BargainClosed(how=Closing.REFUSED):
            yield from _on_a_refusal(facts.bargains[event.id], facts)
        case e.CashChanged(reason=Reason.PAYMENT) if event.amount > 0 and not in_a_bargain:
            yield Cue(event.seat, Occasion.BRIBED, event.other)
        case e.FavourJudged(kept=True):
            yield Cue(event.to, Occasion.THANKS, event.seat)
        case e.GetawayEnded(escaped=False):
            for seat in facts.present:
                yield Cue(seat, Occasion.ARRESTED if seat in facts.team else Occasion.WATCHES_THEM_FAIL)
        case e.HeistEnded(outcome=Outcome.SUCCESS):
            yield from _on_a_payoff(facts)
        case e.GameEnded(winners=[winner, *_]):
            for seat in facts.present:
                yield Cue(seat, Occasion.WINS) if seat in event.winners else Cue(seat, Occasion.LOSES, winner)
        case _ if done := treatment_in(event, facts):
            yield from _on_a_treatment(done, facts)


def _on_a_claim(event: e.ClaimPosted, facts: PublicFacts) -> Iterator[Cue]:
    seat, role = event.seat, event.claim.role
    if role is None or facts.team or seat == facts.boss:
        return
    rivals = [other for other, claim in facts.claims.items() if other != seat and claim.role == role != RoleName.THIEF]
    for rival in rivals:
        yield from (Cue(seat, Occasion.RIVAL, rival), Cue(rival, Occasion.RIVAL, seat))
    if not rivals:
        yield Cue(seat, Occasion.OWNS_UP if role == RoleName.UNDERCOVER_COP else Occasion.PITCH)
    if facts.records[seat].claims_exposed:
        yield Cue(facts.boss, Occasion.DOUBTS, seat)


def _is_a_threat(offer: Bargain, facts: PublicFacts) -> bool:
    return facts.standoff and not facts.failing and offer.give.kind == PledgeKind.LIE_LOW and offer.by not in facts.team


def _offer(offer: Bargain, facts: PublicFacts) -> Occasion:
    if any(
        (it.turn, it.by, it.to, it.closed) == (offer.turn, offer.to, offer.by, Closing.REPLACED)
        for it in facts.bargains.values()
    ):
        return Occasion.COUNTERS
    if _is_a_threat(offer, facts):
        return Occasion.THREATENS
    if facts.standoff and offer.give.kind == PledgeKind.RESCUE:
        return Occasion.RANSOMS
    if offer.give.kind == PledgeKind.HIRE:
        return Occasion.SELLS_A_PLACE
    return Occasion.WANTS_A_PLACE if offer.get.kind == PledgeKind.HIRE else Occasion.OFFERS


def _on_a_handshake(offer: Bargain, facts: PublicFacts) -> Iterator[Cue]:
    yield Cue(offer.to, Occasion.GIVES_IN if _is_a_threat(offer, facts) else Occasion.ACCEPTS, offer.by)
    yield Cue(offer.by, Occasion.ACCEPTS, offer.to)


def _on_a_refusal(offer: Bargain, facts: PublicFacts) -> Iterator[Cue]:
    occasion = Occasion.DISTRUSTS if facts.records[offer.by].favours_broken else Occasion.REFUSES
    yield Cue(offer.to, Occasion.DEFIES if _is_a_threat(offer, facts) else occasion, offer.by)
    yield Cue(offer.by, Occasion.SPURNED, offer.to)


def _on_a_treatment(done: Done, facts: PublicFacts) -> Iterator[Cue]:
    if done.how == Treatment.SAVED:
        yield Cue(done.by, Occasion.SAVES)
    for seat in done.to:
        yield Cue(seat, _SUFFERS[done.how], done.by)
        if done.how in (Treatment.ROBBED, Treatment.WRECKED, Treatment.CHEATED):
            if is_an_enemy(facts, done.by, seat):
                yield Cue(done.by, Occasion.GETS_EVEN, seat)
            else:
                yield Cue(done.by, Occasion.BREAKS_WORD if done.how == Treatment.CHEATED else Occasion.GLOATS, seat)


def _on_a_payoff(facts: PublicFacts) -> Iterator[Cue]:
    most = max(facts.takings.values(), default=0)
    for seat in facts.team:
        if (takings := facts.takings.get(seat, 0)) in (0, most):
            yield Cue(seat, Occasion.PAYDAY if takings else Occasion.EMPTY_BAG)


def cues_for_a_draft(facts: PublicFacts, team: Collection[Seat], earlier: Sequence[Seat] | None) -> Iterator[Cue]:
    """The public reasons for this team. After an `earlier` draft, only for what has changed."""
    boss = facts.boss
    owed = {it.to for it in facts.pending(boss) if it.pledge.seat is None and is_about_this_team(facts, it)}
    if earlier is None:
        yield Cue(boss, Occasion.TEAM)
    for seat in facts.present[1:]:
        if earlier is not None and (seat in team) == (seat in earlier):
            continue
        record, claim = facts.records[seat], facts.claims.get(seat)
        if seat not in team:
            if is_an_enemy(facts, boss, seat):
                yield Cue(boss, Occasion.DROPS_ENEMY, seat)
            elif all(facts.cash[seat] > facts.cash[other] for other in facts.present if other != seat):
                yield Cue(boss, Occasion.DROPS_LEADER, seat)
            elif record.claims_exposed > max(1, record.claims_backed):
                yield Cue(boss, Occasion.DROPS_LIAR, seat)
            elif earlier is not None:
                yield Cue(boss, Occasion.DROPS, seat)
        elif earlier is not None:
            yield Cue(boss, Occasion.RETHINKS, seat)
        elif seat in owed:
            yield Cue(boss, Occasion.OWES_A_PLACE, seat)
        elif Treatment.SAVED in facts.memories[boss].get(seat, {}):
            yield Cue(boss, Occasion.REWARDS, seat)
        elif claim and claim.role in _USEFUL:
            yield Cue(boss, Occasion.BELIEVES, seat)
