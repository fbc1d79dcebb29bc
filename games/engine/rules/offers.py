"""Offering a bargain, and answering an offer. Public facts alone decide what is allowed."""

from collections.abc import Iterator

from games.engine.rules import orders, refusals
from games.engine.rules.bargains import CARD_FAVOURS, MONEY, Bargain, Pledge
from games.engine.rules.cash import transfer
from games.engine.rules.commands import AcceptOffer, CloseOffer, MakeOffer
from games.engine.rules.events import AnswerDiscarded, AskedAgain, BargainAgreed, BargainClosed, BargainOffered, Event
from games.engine.rules.facts import PublicFacts
from games.engine.rules.payments import cash_is_frozen, most_receivable
from games.engine.rules.refusals import Refusal
from games.engine.rules.rulebook import Rulebook
from games.engine.rules.state import Turn
from games.engine.rules.words import Closing, PledgeKind, Reason, Seat

MOST_OFFERS = 20  # by one player in one turn
LARGEST_AMOUNT = 999
_IDS_A_TURN = 1000  # an id is made from the turn's number, so it needs no count from earlier turns

_PLACES = frozenset({PledgeKind.HIRE, PledgeKind.LEAVE_OUT})
_CLOSED = {
    Closing.REFUSED: refusals.OfferRefused,
    Closing.WITHDRAWN: refusals.OfferWithdrawn,
    Closing.REPLACED: refusals.OfferReplaced,
    Closing.LAPSED: refusals.OfferLapsed,
}


def may_give(facts: PublicFacts, seat: Seat) -> set[PledgeKind]:
    """What this player may pledge at this point of the turn, whatever their card and cash."""
    kinds = {PledgeKind.CASH, PledgeKind.HIRE_NEXT}
    may_be_a_member = not facts.team or seat in facts.team
    if may_be_a_member and not facts.failed:
        kinds.add(PledgeKind.TAKINGS)
    if seat == facts.boss:
        return kinds if facts.team else kinds | _PLACES
    kinds.add(PledgeKind.LIE_LOW)
    if may_be_a_member and not facts.getaway_over:
        kinds.add(PledgeKind.RESCUE)
    if facts.outcome is None:
        kinds.add(PledgeKind.WRECK)
    return kinds


def offers_left(facts: PublicFacts, seat: Seat) -> int:
    return MOST_OFFERS - sum(it.by == seat and it.turn == facts.turn for it in facts.bargains.values())


def open_between(facts: PublicFacts, one: Seat, other: Seat) -> Bargain | None:
    return next((it for it in facts.bargains.values() if it.open and {it.by, it.to} == {one, other}), None)


def offer_refusal(facts: PublicFacts, seat: Seat, to: Seat, give: Pledge, get: Pledge) -> Refusal | None:
    """Why this offer cannot be made now."""
    if seat not in facts.present or facts.question is None:
        return refusals.NotDealtIn()
    if to == seat or to not in facts.present:
        return refusals.NoSuchPartner()
    kinds = {give.kind, get.kind}
    if kinds <= MONEY:
        return refusals.MoneyForMoney()
    if kinds == {PledgeKind.TAKINGS, PledgeKind.WRECK}:
        return refusals.CutForAWreck()
    for field, giver, receiver, pledge in (("give", seat, to, give), ("get", to, seat, get)):
        if refusal := _pledge_refusal(facts, giver, receiver, pledge) or _cash_refusal(facts, giver, receiver, pledge):
            return refusal.about(field)
    return None if offers_left(facts, seat) > 0 else refusals.TooManyOffers(most=MOST_OFFERS)


def _pledge_refusal(facts: PublicFacts, giver: Seat, receiver: Seat, pledge: Pledge) -> Refusal | None:
    kind = pledge.kind
    if not (1 <= (pledge.amount or 0) <= LARGEST_AMOUNT if kind in MONEY else pledge.amount is None):
        return refusals.BadAmount(most=LARGEST_AMOUNT)
    if kind not in may_give(facts, giver):
        if giver == facts.boss:
            return refusals.BossHasNoCard() if kind in CARD_FAVOURS else refusals.TooLateToPledge()
        if kind in _PLACES:
            return refusals.OnlyTheBossHires()
        left_out = giver not in facts.team and kind in (PledgeKind.TAKINGS, PledgeKind.RESCUE)
        return refusals.NotAMember() if left_out else refusals.TooLateToPledge()
    if kind != PledgeKind.LEAVE_OUT:
        return None if pledge.seat is None else refusals.BadThirdPlayer()
    return None if pledge.seat in facts.present and pledge.seat not in (giver, receiver) else refusals.BadThirdPlayer()


def _cash_refusal(facts: PublicFacts, giver: Seat, receiver: Seat, pledge: Pledge) -> Refusal | None:
    if pledge.kind != PledgeKind.CASH or pledge.amount is None:
        return None
    if pledge.amount > facts.cash[giver]:
        return refusals.NotEnoughCash(amount=pledge.amount, cash=facts.cash[giver])
    if pledge.amount > most_receivable(facts, receiver):
        return refusals.PaymentWouldWin(target=facts.settings.target)
    return None


def acceptance_refusal(book: Rulebook, facts: PublicFacts, bargain: Bargain) -> Refusal | None:
    """Why this offer cannot be shaken on now. Cash may have moved since it was made."""
    if bargain.closed:
        return _CLOSED[bargain.closed]()
    for giver, receiver, pledge in bargain.sides:
        if pledge.kind == PledgeKind.CASH and cash_is_frozen(book, facts):
            return refusals.CashFrozen()
        if refusal := _cash_refusal(facts, giver, receiver, pledge):
            short = isinstance(refusal, refusals.NotEnoughCash)
            return refusals.CashGone(**refusal.facts) if short else refusal.about(None)
    return None


def make(turn: Turn, command: MakeOffer) -> Iterator[Event]:
    """It takes the place of any open offer between the two. Making one's own open offer again does nothing."""
    facts, seat, terms = turn.facts, command.seat, (command.give, command.get)
    earlier = open_between(facts, seat, command.to)
    if earlier and (earlier.by, earlier.give, earlier.get) == (seat, *terms):
        return
    if refusal := offer_refusal(facts, seat, command.to, *terms):
        raise refusal
    if earlier:
        yield BargainClosed(earlier.id, Closing.REPLACED, seat)
    number = 1 + sum(it.turn == facts.turn for it in facts.bargains.values())
    yield BargainOffered(facts.turn * _IDS_A_TURN + number, seat, command.to, *terms)


def _find(facts: PublicFacts, bargain_id: int) -> Bargain:
    if bargain_id in facts.bargains:
        return facts.bargains[bargain_id]
    raise refusals.OfferFromAnotherTurn if 0 < bargain_id // _IDS_A_TURN < facts.turn else refusals.NoSuchOffer


def accept(turn: Turn, command: AcceptOffer) -> Iterator[Event]:
    facts, bargain = turn.facts, _find(turn.facts, command.id)
    if command.seat != bargain.to:
        raise refusals.NotYourOffer
    if bargain.agreed:
        return
    if refusal := acceptance_refusal(turn.book, facts, bargain):
        raise refusal
    yield BargainAgreed(bargain.id)
    for giver, receiver, pledge in bargain.sides:
        if pledge.kind == PledgeKind.CASH and pledge.amount:
            yield from transfer(pledge.amount, source=giver, to=receiver, reason=Reason.PAYMENT)
    for giver, _receiver, pledge in bargain.sides:
        if pledge.kind in CARD_FAVOURS:
            yield from _ask_by_hand(turn, giver)


def _ask_by_hand(turn: Turn, seat: Seat) -> Iterator[Event]:
    """Keeping or breaking their word must be this player's own tap, and not a choice made before they gave it."""
    yield from orders.cancel(turn, seat)
    if turn.facts.question and seat in turn.facts.question.asked:
        yield AnswerDiscarded(seat)
        yield AskedAgain(seat)


def close(turn: Turn, command: CloseOffer) -> Iterator[Event]:
    """Refuse or withdraw an offer. One that has ended already stays as it is, unless a new offer took its place."""
    bargain = _find(turn.facts, command.id)
    if command.seat not in (bargain.by, bargain.to):
        raise refusals.NotYourOffer
    if bargain.agreed:
        raise refusals.AlreadyAgreed
    if bargain.closed == Closing.REPLACED:
        raise refusals.OfferReplaced
    if bargain.open:
        how = Closing.WITHDRAWN if command.seat == bargain.by else Closing.REFUSED
        yield BargainClosed(bargain.id, how, command.seat)


def lapse(facts: PublicFacts) -> Iterator[Event]:
    """Close each open offer whose moment has passed, or one of whose players has left."""
    for bargain in facts.bargains.values():
        if bargain.open and any(
            side[0] not in facts.seating or _pledge_refusal(facts, *side) for side in bargain.sides
        ):
            yield BargainClosed(bargain.id, Closing.LAPSED)
