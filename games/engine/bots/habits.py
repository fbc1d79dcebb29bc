"""The shark with one habit changed. The lab checks that none of them beats the shark itself."""

from dataclasses import dataclass
from math import inf

from games.engine.bots.base import Bot, Reply, Terms
from games.engine.bots.temperament import Temperament
from games.engine.bots.thinker import Thinker
from games.engine.rules.bargains import MONEY, Bargain
from games.engine.rules.commands import AcceptOffer
from games.engine.rules.offers import acceptance_refusal
from games.engine.rules.words import PledgeKind
from games.engine.sight import Sight


@dataclass(frozen=True)
class Pushover(Thinker):
    """It accepts every offer that asks it for one of the kinds that it `gives`."""

    gives: frozenset[PledgeKind]

    def reply(self, sight: Sight, offer: Bargain, draft: Terms | None, *, may_counter: bool) -> Reply:
        if offer.get.kind in self.gives and not acceptance_refusal(sight.book, sight.facts, offer):
            return AcceptOffer(sight.seat, offer.id)
        return super().reply(sight, offer, draft, may_counter=may_counter)


HABITS: dict[str, Bot] = {
    "truthful": Thinker(Temperament(lie_cost=inf)),
    "always_lies": Thinker(Temperament(lie_cost=-100)),
    "always_pays": Pushover(Temperament(), MONEY),
    "never_pays": Thinker(Temperament(thrift=inf)),
    "accepts_all": Pushover(Temperament(), frozenset(PledgeKind)),
    "faithless": Pushover(Temperament(honour=0), frozenset(PledgeKind) - MONEY),
    "faithful": Thinker(Temperament(honour=100)),
}
