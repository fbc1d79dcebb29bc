"""Public events of forming the team, and of turning cards up."""

from games.rules.events.base import PublicEvent
from games.rules.facts import Card, Claim, Condition, Place, PublicFacts
from games.rules.words import RoleName, Seat


class ClaimPosted(PublicEvent):
    """Replaces this player's claim. An empty one says that they have nothing to say."""

    seat: Seat
    claim: Claim

    def apply(self, table: PublicFacts) -> None:
        table.claims[self.seat] = self.claim
        if self.claim.role is None or self.seat in table.cards:
            table.unjudged.discard(self.seat)
        elif self.seat not in table.unjudged:
            table.unjudged.add(self.seat)
            table.note(self.seat, "claims")


class TeamLocked(PublicEvent):
    """`team` is in pick order, and `shares` in the same order."""

    team: list[Seat]
    shares: list[int] | None
    conditions: list[Condition]

    def apply(self, table: PublicFacts) -> None:
        table.team, table.conditions = list(self.team), list(self.conditions)
        table.places = [Place(seat, seat, self.shares[i] if self.shares else None) for i, seat in enumerate(self.team)]
        for seat in self.team:
            table.note(seat, "heists")


class RoleRevealed(PublicEvent):
    """A card turns face up, for the rest of the turn."""

    seat: Seat
    role: RoleName

    def apply(self, table: PublicFacts) -> None:
        table.cards[self.seat] = Card(self.role)
        if self.seat in table.unjudged:
            table.unjudged.remove(self.seat)
            table.note(self.seat, "claims_backed" if table.claims[self.seat].role == self.role else "claims_exposed")


class AbilityUsed(PublicEvent):
    """One side of a face-up card is spent, or a borrowed copy is."""

    seat: Seat
    ability: str
    borrowed: bool

    def apply(self, table: PublicFacts) -> None:
        table.acted.add(self.seat)
        if self.borrowed:
            del table.borrowed[self.seat]
        else:
            table.cards[self.seat].spent.add(table.side(self.seat))


class CardsTraded(PublicEvent):
    """`target` now holds the trader's face-up card. The card taken stays as it lay."""

    seat: Seat
    target: Seat

    def apply(self, table: PublicFacts) -> None:
        taken = table.cards.get(self.target)
        table.cards[self.target] = table.cards.pop(self.seat)
        if taken:
            table.cards[self.seat] = taken
        table.unjudged -= {self.seat, self.target}
        table.stirred = True


class AbilityBorrowed(PublicEvent):
    """The Narc has a copy of the off-team ability of `target`'s card."""

    seat: Seat
    target: Seat
    role: RoleName

    def apply(self, table: PublicFacts) -> None:
        table.borrowed[self.seat] = self.role
        table.stirred = True


class MemberRemoved(PublicEvent):
    """The Narc put `target` off the team, which voids their condition."""

    seat: Seat
    target: Seat

    def apply(self, table: PublicFacts) -> None:
        table.team.remove(self.target)
        table.conditions = [condition for condition in table.conditions if condition.seat != self.target]
        table.stirred = True


class PlaceReassigned(PublicEvent):
    """The picks or shares that `source` held are now `seat`'s."""

    seat: Seat
    source: Seat

    def apply(self, table: PublicFacts) -> None:
        for place in table.places:
            if place.holder == self.source:
                place.holder = self.seat


class LootCased(PublicEvent):
    """This player has seen the Boss's loot cards."""

    seat: Seat
