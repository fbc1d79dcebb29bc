from dataclasses import dataclass
from math import inf


@dataclass(frozen=True, slots=True)
class Temperament:
    """All that sets one character's play apart from another's. The defaults are the shark's. Sums are in dollars."""

    lie_cost: float = 0.7  # what a lie must earn before it is told
    honour: float = 0.6  # what it gives up to keep its word, in mean loot cards
    loyalty: float = 0  # what it gives up for a Boss who met its price, in mean loot cards
    fairness: float = 0.1  # what it gives up, as Boss, to meet a member's price
    crowd: float = 0  # what it gives up, as Boss, for one more member
    wariness: float = 0.7  # what it expects to lose, as Boss, to a card that can meddle from outside the team
    greed: int = 0  # how far above the going rate it asks
    thrift: float = 1  # how much a dollar that it spends on a bargain hurts
    hustle: float = 0  # how keen it is to be the one who makes an offer, from -1 to 1
    fear: float = 0.3  # how far it believes a threat, from 0 to 1
    gratitude: float = 1  # what it gives up for each dollar that it was given this turn
    grudge: float = 0.1  # how much a dollar for its worst enemy hurts, where its own dollar is 1
    envy: float = 1  # how much a dollar for its rivals hurts, on the same scale
    patience: float = 0.2  # how much a heist must hurt before it sabotages

    @property
    def never_lies(self) -> bool:
        return self.lie_cost == inf
