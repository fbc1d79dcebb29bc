"""A role card."""

from collections.abc import Callable
from dataclasses import dataclass

from games.engine.rules.abilities import Ability
from games.engine.rules.settings import Settings
from games.engine.rules.texts import Text
from games.engine.rules.words import RoleName, Side


@dataclass(frozen=True, slots=True)
class Opinion:
    """What bots think of a role."""

    appeal: float | Callable[[Settings], float] = 0  # what a Boss thinks such a member is worth, in dollars
    candour: float = 0.03  # how often even a liar owns up to it
    cover: float = 0.03  # how often a lie names it
    worth_taking: float = 0  # to a Body Double who wants the team to lose it, from -1 to 1
    worth_borrowing: float = 0  # to a Narc, from 0 to 1

    def appeal_under(self, settings: Settings) -> float:
        return self.appeal(settings) if callable(self.appeal) else self.appeal


@dataclass(frozen=True, slots=True)
class Role:
    name: RoleName
    title: str
    hint: Text  # a tip for a first game
    pitch: Text  # a few words on why a Boss wants it on the team
    opinion: Opinion
    on_team: Ability | None = None
    off_team: Ability | None = None

    @property
    def special(self) -> bool:
        """A table chooses whether to play with it. The Boss is always there, and Thieves fill the deck."""
        return self.name not in (RoleName.BOSS, RoleName.THIEF)

    @property
    def abilities(self) -> list[Ability]:
        return [ability for ability in (self.on_team, self.off_team) if ability]

    def ability(self, side: Side) -> Ability | None:
        return self.on_team if side is Side.ON_TEAM else self.off_team
