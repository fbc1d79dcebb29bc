"""The getaway: a die in the revised edition, a card in the original."""

from collections.abc import Iterator
from fractions import Fraction

from games.engine.rules.commands import Answer
from games.engine.rules.events import Answered, DieRolled, Event, GetawayEnded, PursuitDrawn, PursuitShuffled
from games.engine.rules.facts import PublicFacts, Question
from games.engine.rules.state import Turn
from games.engine.rules.steps.base import Step
from games.engine.rules.words import Phase, PromptKind
from games.engine.rules.words import gettext_noop as _


class Pursuit(Step):
    name = "pursuit"
    phase = Phase.PURSUIT
    action: str  # the Boss's button
    waiting: str  # what the table is told meanwhile

    def play(self, turn: Turn) -> Iterator[Event]:
        yield self.ask(turn, PromptKind.ROLL, turn.facts.boss, [])

    def risk(self, facts: PublicFacts, size: int) -> Fraction:
        """The chance that a team of this size fails to get away, if nobody interferes."""
        raise NotImplementedError


class RollTheDie(Pursuit):
    summary = _("The Boss rolls a die. The police catch the team on a total of %(failing_roll)d or less.")
    action = _("Roll the die")
    waiting = _("%(name)s is rolling the die for the getaway.")

    def answer(self, turn: Turn, question: Question, answer: Answer) -> Iterator[Event]:
        yield Answered(answer.seat)
        yield DieRolled(turn.rng.randint(1, 6))

    def risk(self, facts: PublicFacts, size: int) -> Fraction:
        return Fraction(facts.settings.failing_roll, 6)


class TurnAPursuitCard(Pursuit):
    summary = _(
        "The Boss turns a Pursuit card, from 1 to the number of players. "
        "The police catch the team if it is no higher than the team's size."
    )
    action = _("Turn the Pursuit card")
    waiting = _("%(name)s is turning a Pursuit card for the getaway.")
    extra_cards: tuple[int, ...] = ()

    def _needs_shuffling(self, facts: PublicFacts) -> bool:
        return not facts.decks.pursuit or facts.decks.pursuit_players != len(facts.seats)

    def deck(self, facts: PublicFacts) -> tuple[int, ...]:
        """What the next card is drawn from."""
        if self._needs_shuffling(facts):
            return tuple(sorted((*range(1, len(facts.seats) + 1), *self.extra_cards)))
        return facts.decks.pursuit

    def answer(self, turn: Turn, question: Question, answer: Answer) -> Iterator[Event]:
        facts = turn.facts
        yield Answered(answer.seat)
        if self._needs_shuffling(facts):
            yield PursuitShuffled(self.deck(facts), len(facts.seats))
        yield PursuitDrawn(turn.rng.choice(facts.decks.pursuit))

    def risk(self, facts: PublicFacts, size: int) -> Fraction:
        deck = self.deck(facts)
        return Fraction(sum(card <= size for card in deck), len(deck))


class TurnASkewedPursuitCard(TurnAPursuitCard):
    summary = _(
        "The Boss turns a Pursuit card, from 1 to the number of players, with an extra 1 and an extra 2. "
        "The police catch the team if it is no higher than the team's size."
    )
    extra_cards = (1, 2)


class EndTheGetaway(Step):
    name = "end_getaway"

    def play(self, turn: Turn) -> Iterator[Event]:
        yield GetawayEnded(escaped=not turn.facts.failing)
