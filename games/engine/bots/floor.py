"""Which bot makes the next offer. The lab and live tables both ask here, so that they play the same game."""

from collections.abc import Collection, Mapping
from math import inf
from random import Random

from games.engine.bots.base import Bot, Reply, Terms
from games.engine.rules.bargains import Bargain
from games.engine.rules.commands import MakeOffer
from games.engine.rules.facts import PublicFacts
from games.engine.rules.words import PromptKind, Seat
from games.engine.sight import Sights

MOST_OFFERS = 2  # by all the bots in one heist, so that they do not drown out the people


def _made_by(facts: PublicFacts, bots: Collection[Seat]) -> list[Bargain]:
    return [it for it in facts.bargains.values() if it.turn == facts.turn and it.by in bots]


def next_offer(sights: Sights, bots: Mapping[Seat, Bot], draft: Terms | None) -> MakeOffer | None:
    """One while the team forms, and one in a standoff. It depends on public facts alone."""
    facts, made = sights.facts, _made_by(sights.facts, bots)
    forming = facts.question is not None and facts.question.kind == PromptKind.TEAM
    if len(made) >= (MOST_OFFERS if facts.standoff else forming) or any(it.open for it in facts.bargains.values()):
        return None
    if facts.standoff and facts.question and not facts.question.close_call:
        return None  # it has been held, so there has been haggling already
    rng = Random(f"{facts.turn} {facts.boss} {facts.cash}")
    people = [seat for seat in facts.present if seat not in bots]
    queue = {seat: rng.random() + bots[seat].hustle for seat in facts.present if seat in bots}
    if facts.standoff and facts.boss in queue:
        queue[facts.boss] = -inf  # a demand comes before a plea
    for seat in sorted(queue, key=queue.__getitem__, reverse=True):
        if offer := bots[seat].offer(sights.of(seat), draft, people, rng):
            return offer
    return None


def reply_to(offer: Bargain, sights: Sights, bots: Mapping[Seat, Bot], draft: Terms | None) -> Reply:
    """A person who makes an offer may always get a counter-offer, unless they have another to answer."""
    facts = sights.facts
    if offer.by in bots:
        may_counter = len(_made_by(facts, bots)) < MOST_OFFERS
    else:
        may_counter = not any(it.open and it.to == offer.by for it in facts.bargains.values())
    return bots[offer.to].reply(sights.of(offer.to), offer, draft, may_counter=may_counter)
