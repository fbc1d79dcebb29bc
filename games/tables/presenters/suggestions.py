"""The few offers that fit this moment, for each pair of players. They come from public facts alone."""

from functools import cache
from itertools import islice

from games.engine.rules import offers
from games.engine.rules.bargains import CARD_FAVOURS, MONEY, Pledge
from games.engine.rules.facts import PublicFacts
from games.engine.rules.payments import most_payable
from games.engine.rules.rulebook import Rulebook
from games.engine.rules.words import Feat, Seat, Side
from games.engine.rules.words import PledgeKind as Kind
from games.tables.guide.pledges import offering
from games.tables.presenters.bargain_shapes import Suggestion

MOST_SHOWN = 4  # for one other player
USUAL_AMOUNT = 2

# What is given and what is got, best first. Cash stands for a cut too, which is suggested when the payer has no cash.
_OFFERS = (
    (Kind.HIRE_NEXT, Kind.HIRE),
    (Kind.CASH, Kind.HIRE),
    (Kind.LIE_LOW, Kind.HIRE),
    (Kind.CASH, Kind.LEAVE_OUT),
    (Kind.HIRE, Kind.HIRE_NEXT),
    (Kind.HIRE, Kind.CASH),
    (Kind.HIRE, Kind.LIE_LOW),
    (Kind.CASH, Kind.LIE_LOW),
    (Kind.LIE_LOW, Kind.CASH),
    (Kind.RESCUE, Kind.CASH),
    (Kind.CASH, Kind.RESCUE),
    (Kind.CASH, Kind.WRECK),
    (Kind.HIRE_NEXT, Kind.HIRE_NEXT),
    (Kind.WRECK, Kind.CASH),
    (Kind.HIRE_NEXT, Kind.LIE_LOW),
    (Kind.CASH, Kind.HIRE_NEXT),
    (Kind.HIRE_NEXT, Kind.CASH),
)


def largest(book: Rulebook, facts: PublicFacts, kind: Kind, payer: Seat, payee: Seat) -> int:
    """The top of the range that a phone offers. A cut may be larger than a loot card, but could seldom be paid."""
    return most_payable(facts, payer, payee) if kind == Kind.CASH else max(book.loot_deck)


class Suggester:
    """It works out once, for a snapshot, what each player has that is worth offering."""

    def __init__(self, book: Rulebook, facts: PublicFacts) -> None:
        self.book, self.facts = book, facts
        self.worth_giving = _worth_giving(book, facts) if facts.question else {}

    def offers_for(self, seat: Seat, language: str) -> list[Suggestion]:
        """Players for whom an offer is the same share one entry, which keeps the view small."""
        if seat not in self.worth_giving or offers.offers_left(self.facts, seat) <= 0:
            return []
        addressees: dict[tuple[int, Kind, Kind, int], list[Seat]] = {}
        for other in self.worth_giving:
            if other != seat:
                for rank, give, get in _best(self._has_for(seat, other), self._has_for(other, seat)):
                    most = self._most(give, seat, other) or self._most(get, other, seat)
                    addressees.setdefault((rank, give, get, most), []).append(other)
        third_players = [other for other in self.worth_giving if other not in (seat, self.facts.boss)]
        return [
            Suggestion(
                to,
                _pledge(give, most),
                _pledge(get, most),
                _text(give, get, language),
                most or None,
                third_players if get == Kind.LEAVE_OUT else [],
            )
            for (_rank, give, get, most), to in sorted(addressees.items())
        ]

    def _has_for(self, giver: Seat, receiver: Seat) -> frozenset[Kind]:
        kinds = self.worth_giving[giver]
        if Kind.CASH in kinds and not most_payable(self.facts, giver, receiver):
            kinds -= {Kind.CASH}
        if self.facts.promises:
            kinds -= {it.pledge.kind for it in self.facts.pending(giver) if it.to == receiver} - MONEY
        return kinds

    def _most(self, kind: Kind, payer: Seat, payee: Seat) -> int:
        return largest(self.book, self.facts, kind, payer, payee) if kind in MONEY else 0


def _worth_giving(book: Rulebook, facts: PublicFacts) -> dict[Seat, frozenset[Kind]]:
    """What each player may pledge, less any favour that they will have no chance to keep or break."""
    assert facts.question
    now, unseen, kinds = book.positions[facts.question.step], book.unseen_roles(facts), {}
    by_side = {side: [it for role in unseen if (it := book.roles[role].ability(side))] for side in Side}
    for seat in facts.present:
        if card := facts.cards.get(seat):
            abilities = book.abilities_of(facts, seat, card.role)
        else:
            abilities = by_side[facts.side(seat)] if facts.team else by_side[Side.ON_TEAM] + by_side[Side.OFF_TEAM]
        to_come = [it for it in abilities if book.ability_positions[it.name] >= now]
        idle = set(CARD_FAVOURS)
        if not all(it.lies_low for it in to_come):
            idle = {Kind.RESCUE}
        if any(it.feat == Feat.RESCUES_TEAM for it in to_come):
            idle.discard(Kind.RESCUE)
        if len(facts.present) <= facts.settings.min_team:
            idle.add(Kind.LEAVE_OUT)
        if facts.last_heist:
            idle.add(Kind.HIRE_NEXT)
        kinds[seat] = frozenset(offers.may_give(facts, seat) - idle)
    return kinds


@cache
def _best(mine: frozenset[Kind], theirs: frozenset[Kind]) -> list[tuple[int, Kind, Kind]]:
    def payable(kind: Kind, kinds: frozenset[Kind]) -> Kind:
        return Kind.TAKINGS if kind == Kind.CASH and kind not in kinds else kind

    pairs = ((rank, payable(give, mine), payable(get, theirs)) for rank, (give, get) in enumerate(_OFFERS))
    fitting = (it for it in pairs if it[1] in mine and it[2] in theirs and {*it[1:]} != {Kind.TAKINGS, Kind.WRECK})
    return list(islice(fitting, MOST_SHOWN))


@cache
def _pledge(kind: Kind, most: int) -> Pledge:
    return Pledge(kind, min(USUAL_AMOUNT, most) if kind in MONEY else None)


@cache
def _text(give: Kind, get: Kind, language: str) -> str:
    """`language` is the active one, and is here only to be part of the cache's key."""
    return offering(give, get)
