"""Events that one seat sees, or that nobody does."""

from games.rules.events.base import HiddenEvent, PrivateEvent
from games.rules.secrets import Drop, Hand, Vault
from games.rules.words import Obstacle, RoleName


class RoleDealt(PrivateEvent):
    """Your card for this turn."""

    role: RoleName

    def apply(self, hand: Hand) -> None:
        hand.role = self.role


class RoleReceived(PrivateEvent):
    """Your new card after a trade. It ends a standing pass, which was chosen for another card."""

    role: RoleName

    def apply(self, hand: Hand) -> None:
        hand.role, hand.standing_pass = self.role, False


class LootSeen(PrivateEvent):
    """The loot cards that you were shown, sorted."""

    cards: list[int]

    def apply(self, hand: Hand) -> None:
        hand.loot = self.cards


class LootCut(PrivateEvent):
    """The loot cards that you sent back, sorted."""

    cards: list[int]

    def apply(self, hand: Hand) -> None:
        hand.cut = self.cards


class AnswerSealed(PrivateEvent):
    """Your answer to window `number`. `ability` is null for a pass, and for a use with nothing to use."""

    number: int
    ability: str | None

    def apply(self, hand: Hand) -> None:
        hand.answered, hand.use = self.number, self.ability


class UseDropped(PrivateEvent):
    """Your use came to nothing, and the ability is still unspent."""

    turn: int
    ability: str
    why: Obstacle

    def apply(self, hand: Hand) -> None:
        hand.use, hand.dropped = None, Drop(self.turn, self.ability, self.why)


class DropRecalled(UseDropped):
    """Repeats the last turn's dropped use, since the move that dropped it may also have ended that turn."""


class StandingPassSet(PrivateEvent):
    """Whether you pass in every window for the rest of this turn."""

    on: bool

    def apply(self, hand: Hand) -> None:
        hand.standing_pass = self.on


class LootDrawn(HiddenEvent):
    """The cards that the Boss is shown."""

    cards: list[int]

    def apply(self, vault: Vault) -> None:
        vault.drawn = self.cards


class LootKept(HiddenEvent):
    """The cards that are now played for."""

    cards: list[int]

    def apply(self, vault: Vault) -> None:
        vault.kept = self.cards
