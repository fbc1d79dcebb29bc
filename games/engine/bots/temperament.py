from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Temperament:
    """All that sets one character apart from another. Sums are in dollars."""

    lie_cost: float  # what a lie must earn before it is told
    greed: int  # how far above the going rate it asks
    loyalty: float  # what it gives up for a Boss who met its price
    fairness: float  # what it gives up, as Boss, to meet a member's price
    gratitude: float  # what it gives up for each dollar that it was paid this turn
    envy: float  # how much a dollar for its rivals hurts, where its own dollar is 1
    patience: float  # how much a heist must hurt before it sabotages
