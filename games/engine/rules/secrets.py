"""What the table does not know about this turn: each player's hand, and the loot that nobody has seen."""

from dataclasses import dataclass, field

from games.engine.rules.words import Obstacle, Order, RoleName


@dataclass(slots=True, frozen=True)
class Drop:
    """A use that came to nothing."""

    turn: int
    ability: str
    why: Obstacle
    window: int  # the number of the window that it was made in


@dataclass(slots=True)
class Hand:
    """What one player alone knows. Only events addressed to that seat write here."""

    role: RoleName | None = None
    loot: list[int] | None = None
    cut: list[int] | None = None
    shown: list[tuple[str, dict[str, int | str]]] = field(default_factory=list)  # each `SecretShown`
    answered: int = 0  # the number of the last window that they answered
    use: str | None = None  # the ability that they chose to use in it
    by_order: bool = False  # their order gave that answer, so another order can replace it
    dropped: Drop | None = None
    order: Order = Order.ASK


@dataclass(slots=True)
class Vault:
    drawn: list[int] = field(default_factory=list)
    kept: list[int] | None = None
