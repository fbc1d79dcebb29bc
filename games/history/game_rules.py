"""The few things that a recap must ask the rules, because the log does not say them."""

from collections.abc import Container

from games.engine.rules.facts import PublicFacts
from games.engine.rules.rulebook import Rulebook
from games.engine.rules.steps.windows import WindowStep
from games.engine.rules.words import RoleName, Seat


class GameRules:
    """The answers of the rules in this code, which are right only for a game that this code refereed."""

    def __init__(self, book: Rulebook) -> None:
        self.book = book

    @property
    def failing_roll(self) -> int:
        return self.book.settings.failing_roll

    def unseen_roles(self, facts: PublicFacts) -> Container[str]:
        """What a face-down card might be."""
        return self.book.unseen_roles(facts)

    def confession(self, ability: str) -> str:
        """The sentence that its role's file gives the reel for holding it back, if there is one."""
        return self.book.abilities[ability].confession

    def usable_ability(self, step: str, facts: PublicFacts, seat: Seat, role: RoleName) -> str | None:
        """What this seat, holding this role, could use in the window that has just opened."""
        window = self.book.step(step)
        assert isinstance(window, WindowStep)
        ability = window.choice_of(self.book, facts, seat, role)
        return ability.name if ability and not ability.obstacle(facts, seat) else None
