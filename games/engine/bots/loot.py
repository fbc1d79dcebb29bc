"""What each pick is likely to bring."""

from functools import lru_cache
from math import comb

from games.engine.bots.reputation import trust
from games.engine.sight import Sight


@lru_cache(maxsize=4096)
def best_first(cards: tuple[int, ...], count: int) -> tuple[float, ...]:
    """The mean of the best, the second best and so on, of `count` cards drawn from these."""
    ranked, size = sorted(cards, reverse=True), len(cards)
    return tuple(
        sum(card * comb(above, place) * comb(size - above - 1, count - place - 1) for above, card in enumerate(ranked))
        / comb(size, count)
        for place in range(count)
    )


def pick_values(sight: Sight, count: int) -> tuple[float, ...]:
    """What the picks are worth if `count` cards are played for, from the best evidence that this seat has."""
    facts, hand, deck = sight.facts, sight.hand, sight.book.loot_deck
    if facts.loot:
        return tuple(reversed(facts.loot))
    if hand.loot:
        kept = list(hand.loot)
        for card in hand.cut or ():
            kept.remove(card)
        return best_first(tuple(kept), count)
    values = best_first(deck, count)
    claim = facts.claims.get(facts.boss)
    if claim is None or claim.best_loot is None or not facts.face_down:
        return values
    promise = max(0, min(claim.best_loot, max(deck))) / best_first(deck, len(facts.seats))[0]
    return tuple(value * (1 + (promise - 1) * trust(facts.records[facts.boss])) for value in values)
