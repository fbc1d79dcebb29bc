"""This turn's bargains and the standoff, in words. They are public, so a shared phone can answer them."""

from collections.abc import Iterator
from typing import Literal

from django.utils.translation import gettext as _

from games.engine.rules import offers
from games.engine.rules.abilities import Ability
from games.engine.rules.bargains import MONEY, Bargain, Pledge
from games.engine.rules.facts import PublicFacts
from games.engine.rules.payments import most_payable
from games.engine.rules.rulebook import Rulebook
from games.engine.rules.steps.windows import possible_uses_now
from games.engine.rules.words import Closing, Feat, PledgeKind, Seat
from games.tables.guide.pledges import BLANKS, demanding, giving, offering
from games.tables.presenters.bargain_shapes import BargainSide, Demand, ShownBargain, Standoff, Suggestion
from games.tables.presenters.questions import Names
from games.tables.presenters.suggestions import USUAL_AMOUNT, largest


def shown(book: Rulebook, facts: PublicFacts, bargain: Bargain, names: Names) -> ShownBargain:
    sentences, sides = [], []
    for giver, receiver, pledge in bargain.sides:
        blanks, promise = _blanks(pledge, names), bargain.promise_of(giver) if bargain.agreed else None
        people = {"seat": names[giver], "other": names[receiver], "target": blanks["name"]}
        sentences.append(_(pledge.sentence) % (people | {"amount": pledge.amount}))
        fate, paid = (promise.fate, promise.paid) if promise else (None, None)
        sides.append(BargainSide(giver, giving(pledge.kind, blanks), fate, paid))
    problem = offers.acceptance_refusal(book, facts, bargain) if bargain.open else None
    return ShownBargain(
        bargain.id,
        bargain.by,
        bargain.to,
        bargain.give,
        bargain.get,
        state=_state(bargain),
        closed=bargain.closed,
        text=" ".join(sentences),
        sides=sides,
        accept=_accept_label(bargain.get) if bargain.open else None,
        problem=_(problem.message) % problem.facts if problem else None,
        counters=list(_counters(book, facts, bargain, names)) if bargain.open else [],
    )


def _blanks(pledge: Pledge, names: Names) -> dict[str, str]:
    """A bargain from an earlier turn may name somebody who has left since."""
    name = "" if pledge.seat is None else names.get(pledge.seat) or _("A former player")
    return {"amount": str(pledge.amount), "name": name}


def _state(bargain: Bargain) -> Literal["open", "agreed", "refused", "lapsed"]:
    if bargain.closed:
        return "lapsed" if bargain.closed == Closing.LAPSED else "refused"
    return "agreed" if bargain.agreed else "open"


def _accept_label(price: Pledge) -> str:
    if price.kind == PledgeKind.CASH:
        return _("Pay $%(amount)d") % {"amount": price.amount}
    if price.kind == PledgeKind.TAKINGS:
        return _("Pay a $%(amount)d cut") % {"amount": price.amount}
    return _("Shake on it")


def _counters(book: Rulebook, facts: PublicFacts, offer: Bargain, names: Names) -> Iterator[Suggestion]:
    """The same favour at a better price: $1 less to pay or $1 more to get, in cash or as a cut, or a later place."""
    seat, to = offer.to, offer.by
    sells = offer.give.kind in MONEY
    favour, price = (offer.get, offer.give) if sells else (offer.give, offer.get)
    asked = USUAL_AMOUNT if price.amount is None else price.amount + (1 if sells else -1)
    for kind in (PledgeKind.CASH, PledgeKind.TAKINGS, *_next_time(facts)):
        most = largest(book, facts, kind, *((to, seat) if sells else (seat, to))) if kind in MONEY else None
        new_price = Pledge(kind, None if most is None else max(1, min(asked, most)))
        give, get = (favour, new_price) if sells else (new_price, favour)
        if new_price != price and not offers.offer_refusal(facts, seat, to, give, get):
            text = offering(give.kind, get.kind, _blanks(favour, names) | {"amount": BLANKS["amount"]})
            yield Suggestion([to], give, get, text, most, [])


def standoff(book: Rulebook, facts: PublicFacts) -> Standoff | None:
    """Whoever might hold a card that would turn the getaway gets the same demands, so making one proves nothing."""
    if not facts.standoff or facts.question is None:
        return None
    leverage: dict[Seat, Ability] = {}
    for seat, ability in possible_uses_now(book, facts):
        if ability.threat and ability.on_order(facts, seat):
            leverage[seat] = ability  # the later in the window's order, the surer its effect
    demands: dict[tuple[Pledge, Pledge, str], list[Seat]] = {}
    for seat, ability in leverage.items():
        give = Pledge(PledgeKind.RESCUE if ability.feat == Feat.RESCUES_TEAM else PledgeKind.LIE_LOW)
        promised = any(it.pledge == give and it.to == facts.boss for it in facts.pending(seat))
        if facts.boss in facts.seating and not promised:
            for get in _prices(facts, seat):
                demands.setdefault((give, get, ability.threat), []).append(seat)
    return Standoff(
        facts.failing,
        facts.question.asked,
        [
            Demand(sorted(by), facts.boss, give, get, demanding(get.kind, threat, _blanks(get, {})))
            for (give, get, threat), by in demands.items()
        ],
    )


def _prices(facts: PublicFacts, seat: Seat) -> list[Pledge]:
    """A Boss with no cash can still promise a cut."""
    cash = min(USUAL_AMOUNT, most_payable(facts, facts.boss, seat))
    modest = Pledge(PledgeKind.CASH, cash) if cash else Pledge(PledgeKind.TAKINGS, USUAL_AMOUNT)
    return [modest, Pledge(PledgeKind.TAKINGS, 2 * USUAL_AMOUNT), *map(Pledge, _next_time(facts))]


def _next_time(facts: PublicFacts) -> list[PledgeKind]:
    """A place on a later team is worth nothing in the last heist."""
    return [] if facts.last_heist else [PledgeKind.HIRE_NEXT]
