"""Public events of forming the team, and of turning cards up."""

from games.engine.rules.events.base import PublicEvent
from games.engine.rules.facts import Card, Condition, Place, PublicFacts
from games.engine.rules.words import RoleName, Seat


class TeamLocked(PublicEvent):
    """`team` is in pick order, and `shares` in the same order."""

    team: list[Seat]
    shares: list[int] | None
    conditions: list[Condition]

    def apply(self, facts: PublicFacts) -> None:
        facts.team, facts.conditions = list(self.team), list(self.conditions)
        facts.places = [Place(seat, seat, self.shares[i] if self.shares else None) for i, seat in enumerate(self.team)]
        facts.early_pickers = self.team[: self.team.index(facts.boss) + 1]
        facts.locked_claims = dict(facts.claims)
        for statement in facts.judge.statements:
            claim = facts.claims[statement.seat]
            statement.stands = statement.said in (claim.role, claim.best_loot)
        for seat in self.team:
            facts.note(seat, "heists")


class RoleRevealed(PublicEvent):
    """A card turns face up, for the rest of the turn."""

    seat: Seat
    role: RoleName

    def apply(self, facts: PublicFacts) -> None:
        facts.cards[self.seat] = Card(self.role)
        facts.judge.see_card(self.seat, self.role)


class AbilityUsed(PublicEvent):
    """One side of a face-up card is spent, or a borrowed copy is."""

    seat: Seat
    ability: str
    borrowed: bool

    def apply(self, facts: PublicFacts) -> None:
        facts.acted.add(self.seat)
        for promise in facts.pending(self.seat):
            promise.used += (self.ability,)
        if self.borrowed:
            del facts.borrowed[self.seat]
        else:
            facts.cards[self.seat].spent.add(facts.side(self.seat))


class CardsTraded(PublicEvent):
    """`target` now holds the trader's face-up card. The card taken stays as it lay."""

    seat: Seat
    target: Seat

    def apply(self, facts: PublicFacts) -> None:
        taken = facts.cards.get(self.target)
        facts.cards[self.target] = facts.cards.pop(self.seat)
        if taken:
            facts.cards[self.seat] = taken
        facts.asked -= {self.seat, self.target}
        facts.judge.follow_trade(self.seat, self.target)
        facts.stirred = True


class AbilityBorrowed(PublicEvent):
    """The Narc has a copy of the off-team ability of `target`'s card."""

    seat: Seat
    target: Seat
    role: RoleName

    def apply(self, facts: PublicFacts) -> None:
        facts.borrowed[self.seat] = self.role
        facts.asked.discard(self.seat)
        facts.stirred = True


class MemberRemoved(PublicEvent):
    """The Narc put `target` off the team, which voids their condition."""

    seat: Seat
    target: Seat

    def apply(self, facts: PublicFacts) -> None:
        facts.team.remove(self.target)
        facts.asked.discard(self.target)
        facts.conditions = [condition for condition in facts.conditions if condition.seat != self.target]
        facts.stirred = True


class PlaceReassigned(PublicEvent):
    """The picks or shares that `source` held are now `seat`'s."""

    seat: Seat
    source: Seat

    def apply(self, facts: PublicFacts) -> None:
        for place in facts.places:
            if place.holder == self.source:
                place.holder = self.seat


class LootCased(PublicEvent):
    """This player has seen the Boss's loot cards."""

    seat: Seat

    def apply(self, facts: PublicFacts) -> None:
        facts.cased.add(self.seat)
