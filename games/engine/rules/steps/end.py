"""The end of a turn, and who is Boss next."""

from collections.abc import Iterator

from games.engine.rules.cash import end_heist, richest
from games.engine.rules.events import Event, GameEnded
from games.engine.rules.facts import PublicFacts
from games.engine.rules.state import Turn
from games.engine.rules.steps.base import Step
from games.engine.rules.texts import if_in_play
from games.engine.rules.turns import left_of, start_turn
from games.engine.rules.words import Ending, RoleName
from games.engine.rules.words import gettext_noop as _


class PassTheBossCard(Step):
    name = "end"
    after_failure = True
    summary = if_in_play(
        RoleName.BODY_DOUBLE,
        _("The Boss card passes left, or to a Body Double who revealed."),
        _("The Boss card passes left."),
    )

    def boss_stays(self, facts: PublicFacts) -> bool:
        return False

    def play(self, turn: Turn) -> Iterator[Event]:
        facts = turn.facts
        assert facts.outcome
        yield from end_heist(facts, facts.outcome)
        if facts.last_heist:
            yield GameEnded(richest(facts), Ending.LAST_HEIST)
        elif facts.usurper is not None:
            yield from start_turn(turn, facts.usurper, run=1)
        elif self.boss_stays(facts):
            yield from start_turn(turn, facts.boss, run=facts.run + 1)
        else:
            yield from start_turn(turn, left_of(facts, facts.boss), run=1)


class KeepTheBossCardOnSuccess(PassTheBossCard):
    summary = if_in_play(
        RoleName.BODY_DOUBLE,
        _("The Boss stays after a success. Otherwise the card passes left, or to a Body Double who revealed."),
        _("The Boss stays after a success. Otherwise the card passes left."),
    )

    def boss_stays(self, facts: PublicFacts) -> bool:
        return not facts.failed


class KeepTheBossCardUpToALimit(KeepTheBossCardOnSuccess):
    summary = if_in_play(
        RoleName.BODY_DOUBLE,
        _(
            "A Boss leads %(boss_limit)d heists in a row at most, and only while they succeed. "
            "Then the card passes left, or to a Body Double who revealed."
        ),
        _(
            "A Boss leads %(boss_limit)d heists in a row at most, and only while they succeed. "
            "Then the card passes left."
        ),
    )

    def boss_stays(self, facts: PublicFacts) -> bool:
        return super().boss_stays(facts) and facts.run != facts.settings.boss_limit
