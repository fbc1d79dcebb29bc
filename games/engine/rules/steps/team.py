"""The Boss locks the team and its terms."""

from collections.abc import Iterator
from typing import ClassVar

from games.engine.rules import refusals
from games.engine.rules.commands import Answer
from games.engine.rules.events import Answered, Event, TeamLocked
from games.engine.rules.facts import PublicFacts, Question
from games.engine.rules.state import Turn
from games.engine.rules.steps.base import Step
from games.engine.rules.words import Feat, Phase, PromptKind
from games.engine.rules.words import gettext_noop as _


class LockTheTeam(Step):
    """The class attributes are the terms that the Boss may set. Screens build their controls from them."""

    name = "lock_team"
    phase = Phase.FORMING
    shares: ClassVar[bool] = False
    boss_first: ClassVar[bool] = False
    feats: ClassVar[tuple[Feat, ...]] = ()

    def play(self, turn: Turn) -> Iterator[Event]:
        yield self.ask(turn, PromptKind.TEAM, turn.facts.boss, sorted(turn.facts.seats))

    def check(self, facts: PublicFacts, answer: Answer) -> None:
        if facts.boss not in answer.choice:
            raise refusals.BossNotOnTeam
        if self.boss_first and answer.choice[0] != facts.boss:
            raise refusals.BossNotFirst
        self._check_shares(facts, answer)
        self._check_conditions(answer)

    def _check_shares(self, facts: PublicFacts, answer: Answer) -> None:
        if not self.shares:
            if answer.shares:
                raise refusals.SharesNotWanted
        elif not answer.shares or len(answer.shares) != len(answer.choice) or min(answer.shares) < 0:
            raise refusals.SharesMissing
        elif sum(answer.shares) != sum(facts.loot):
            raise refusals.SharesDoNotAddUp(given=sum(answer.shares), loot=sum(facts.loot))

    def _check_conditions(self, answer: Answer) -> None:
        promised = [condition.seat for condition in answer.conditions]
        if promised and not self.feats:
            raise refusals.ConditionsNotWanted
        if not set(promised) <= set(answer.choice):
            raise refusals.ConditionForOutsider
        if len(set(promised)) < len(promised):
            raise refusals.TwoConditions
        if any(not 1 <= condition.pick <= len(answer.choice) for condition in answer.conditions):
            raise refusals.NoSuchPick(size=len(answer.choice))

    def answer(self, turn: Turn, question: Question, answer: Answer) -> Iterator[Event]:
        yield Answered(answer.seat)
        yield TeamLocked(answer.numbers, list(answer.shares) if answer.shares else None, list(answer.conditions))


class LockThePicks(LockTheTeam):
    summary = _("People talk. The Boss chooses a team, and the order in which its members will pick loot.")
    feats = tuple(Feat)


class LockTheShares(LockTheTeam):
    summary = _("People talk. The Boss chooses a team, and splits the loot card into shares.")
    shares = True


class LockTheDraft(LockTheTeam):
    summary = _("People talk. The Boss chooses a team and the order of picks, with the Boss first.")
    boss_first = True
