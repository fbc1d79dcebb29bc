"""Events that one seat sees, or that nobody does."""

from games.engine.rules.events.base import HiddenEvent, PrivateEvent
from games.engine.rules.secrets import Drop, Hand, Vault
from games.engine.rules.words import Obstacle, Order, RoleName


class RoleDealt(PrivateEvent):
    """Your card for this turn."""

    role: RoleName

    def apply(self, hand: Hand) -> None:
        hand.role = self.role


class RoleReceived(PrivateEvent):
    """Your new card after a trade. It ends an order, which was chosen for another card."""

    role: RoleName

    def apply(self, hand: Hand) -> None:
        hand.role, hand.order = self.role, Order.ASK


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


class SecretShown(PrivateEvent):
    """What an ability of yours has shown you. `blanks` fill its sentence `secret`."""

    ability: str
    blanks: dict[str, int | str]

    def apply(self, hand: Hand) -> None:
        hand.shown.append((self.ability, self.blanks))


class AnswerSealed(PrivateEvent):
    """Your answer to window `number`. `ability` is null for a pass, and for a use with nothing to use.

    One that is `by_order` can be replaced by another order, until the window closes.
    """

    number: int
    ability: str | None
    by_order: bool = False

    def apply(self, hand: Hand) -> None:
        hand.answered, hand.use, hand.by_order = self.number, self.ability, self.by_order
        if self.ability:
            hand.dropped = None


class AnswerDiscarded(PrivateEvent):
    """You have given your word since the open window asked you, so any answer of yours to it is void."""

    def apply(self, hand: Hand) -> None:
        hand.answered, hand.use, hand.by_order = 0, None, False


class UseDropped(PrivateEvent):
    """Your use came to nothing, and the ability is still unspent."""

    turn: int
    ability: str
    why: Obstacle

    def apply(self, hand: Hand) -> None:
        hand.use, hand.dropped = None, Drop(self.turn, self.ability, self.why, hand.answered)


class DropRecalled(UseDropped):
    """Repeats a use dropped in the last turn's last window, since that move may also have ended the turn."""


class StandingPassSet(PrivateEvent):
    """Found only in stored logs, from when a player could pass for a whole turn. Turning that on ended an order."""

    on: bool

    def apply(self, hand: Hand) -> None:
        if self.on:
            hand.order = Order.ASK


class OrderGiven(PrivateEvent):
    """Your order for the rest of this turn."""

    order: Order

    def apply(self, hand: Hand) -> None:
        hand.order = self.order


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
