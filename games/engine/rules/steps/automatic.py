"""Automatic abilities that belong to no window."""

from collections.abc import Iterator

from games.engine.rules.abilities import Ability, holders, spend
from games.engine.rules.events import Event
from games.engine.rules.facts import PublicFacts
from games.engine.rules.review import review
from games.engine.rules.state import Turn
from games.engine.rules.steps.base import Step
from games.engine.rules.verdicts import note_no_show
from games.engine.rules.words import Outcome


class Automatic(Step):
    """Everyone who has the ability uses it, as one change of cash, if the heist has come to this outcome."""

    def __init__(self, ability: type[Ability], *, on: Outcome) -> None:
        self.name, self.order, self.outcome = ability.name, (ability,), on

    def applies(self, facts: PublicFacts) -> bool:
        return facts.outcome == self.outcome

    def play(self, turn: Turn) -> Iterator[Event]:
        ability = turn.book.abilities[self.name]
        for user in holders(turn, ability):
            yield from spend(turn, user, ability)
            yield from (effect for effect in ability.use(turn, user) if isinstance(effect, Event))
            yield from review(turn)
        yield from note_no_show(turn, ability)
