from collections.abc import Iterator
from typing import ClassVar

from games.engine.rules import refusals
from games.engine.rules.abilities import Ability
from games.engine.rules.commands import Answer
from games.engine.rules.events import Asked, Event
from games.engine.rules.facts import PublicFacts, Question
from games.engine.rules.state import Turn
from games.engine.rules.texts import Text
from games.engine.rules.words import Phase, PromptKind, Seat


class Step:
    """`play` runs the step until it ends or asks a question, and `answer` takes it on from there."""

    name: str  # stored with each question, so that a saved game finds its place
    phase: Phase
    after_failure: bool = False  # a caught or busted heist skips every step that does not set this
    summary: ClassVar[Text] = ""  # its line in the rules shown to players
    order: tuple[type[Ability], ...] = ()  # the abilities that take effect in it

    def applies(self, facts: PublicFacts) -> bool:
        return self.after_failure or not facts.failed

    def play(self, turn: Turn) -> Iterator[Event]:
        raise NotImplementedError

    def check(self, facts: PublicFacts, answer: Answer) -> None:
        """Refuse an answer whose choice is among the options, but whose terms are wrong."""
        if answer.shares:
            raise refusals.SharesNotWanted
        if answer.conditions:
            raise refusals.ConditionsNotWanted

    def answer(self, turn: Turn, question: Question, answer: Answer) -> Iterator[Event]:
        raise NotImplementedError

    def ask(self, turn: Turn, kind: PromptKind, seat: Seat, options: list[int], ability: str | None = None) -> Asked:
        return Asked(turn.facts.questions + 1, self.name, self.phase, kind, seat, options, ability)
