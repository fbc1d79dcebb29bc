"""The rules in force in one game: an edition, with its variants' steps swapped in."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING, TypeVar

from games.engine.rules.abilities import Ability
from games.engine.rules.facts import PublicFacts
from games.engine.rules.role import Role
from games.engine.rules.settings import Settings
from games.engine.rules.texts import Text, choose
from games.engine.rules.words import Feat, RoleName, Seat

if TYPE_CHECKING:
    from games.engine.rules.steps.base import Step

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
        return {ability.name: ability for role in self.roles.values() for ability in role.abilities}

    @cached_property
    def owners(self) -> dict[str, Role]:
        """The role whose card each ability is on."""
        return {ability.name: role for role in self.roles.values() for ability in role.abilities}

    @cached_property
    def positions(self) -> dict[str, int]:
        return {step.name: position for position, step in enumerate(self.steps)}

    @cached_property
    def ability_positions(self) -> dict[str, int]:
        """The position of the step in which each ability takes effect."""
        return {name: self.positions[self.step_of(ability).name] for name, ability in self.abilities.items()}

    def step_of(self, ability: Ability) -> "Step":
        """The step in which it takes effect."""
        name = (ability.cancels or ability).name
        return next(step for step in self.steps if any(kind.name == name for kind in step.order))

    def step(self, name: str) -> "Step":
        return self.steps[self.positions[name]]

    def step_of_type(self, kind: type[S]) -> S:
        return next(step for step in self.steps if isinstance(step, kind))

    def in_play(self, players: int) -> Sequence[RoleName]:
        """The role cards at a table of about this size. A lobby may have too few players to deal to."""
        return self.role_decks[min(max(players, self.min_players), max(self.role_decks))]

    def feats(self, players: int) -> dict[Feat, RoleName]:
        """The feats that the cards in play make possible, and the role that does each."""
        deck = self.in_play(players)
        return {
            ability.feat: self.owners[name].name
            for name, ability in self.abilities.items()
            if ability.feat and all(self.owners[it.name].name in deck for it in (ability, ability.cancels) if it)
        }

    def wording(self, text: Text, players: int) -> str:
        """The wording that is true under these rules."""
        return choose(text, self.settings, self.in_play(players))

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

    def unseen_roles(self, facts: PublicFacts) -> list[RoleName]:
        """What a face-down card might be."""
        deck, face_up = self.role_decks[len(facts.seats)], [card.role for card in facts.cards.values()]
        return [role for role in dict.fromkeys(deck) if role not in face_up or deck.count(role) > face_up.count(role)]
