"""The rules in force in one game: an edition, with its variants' steps swapped in."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING, TypeVar

from games.rules.abilities import Ability, Role
from games.rules.facts import PublicFacts
from games.rules.settings import Settings
from games.rules.words import RoleName, Seat

if TYPE_CHECKING:
    from games.rules.steps.base import Step

S = TypeVar("S")


@dataclass(frozen=True)
class Rulebook:
    settings: Settings
    roles: Mapping[RoleName, Role]
    role_decks: Mapping[int, Sequence[RoleName]]  # the cards that are shuffled, by number of players
    loot_deck: tuple[int, ...]
    steps: "tuple[Step, ...]"
    min_players: int

    @cached_property
    def abilities(self) -> dict[str, Ability]:
        sides = (ability for role in self.roles.values() for ability in (role.on_team, role.off_team))
        return {ability.name: ability for ability in sides if ability}

    @cached_property
    def positions(self) -> dict[str, int]:
        return {step.name: position for position, step in enumerate(self.steps)}

    def step(self, name: str) -> "Step":
        return self.steps[self.positions[name]]

    def step_of_type(self, kind: type[S]) -> S:
        return next(step for step in self.steps if isinstance(step, kind))

    def borrowed_ability(self, facts: PublicFacts, seat: Seat) -> Ability | None:
        role = facts.borrowed.get(seat)
        return self.roles[role].off_team if role else None

    def abilities_of(self, facts: PublicFacts, seat: Seat, role: RoleName) -> list[Ability]:
        """The unspent abilities of this seat, supposing that it holds this role."""
        side, card = facts.side(seat), facts.cards.get(seat)
        own = self.roles[role].ability(side)
        abilities = [own] if own and not (card and side in card.spent) else []
        if seat in facts.borrowed and (borrowed := self.borrowed_ability(facts, seat)):
            abilities.append(borrowed)
        return abilities

    def unseen_roles(self, facts: PublicFacts) -> Counter[RoleName]:
        """What a face-down card might be."""
        return Counter(self.role_decks[len(facts.seats)]) - Counter(card.role for card in facts.cards.values())
