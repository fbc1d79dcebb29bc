"""Sharing out a successful heist. Takings pile up first and are paid last, because a Body Double may trade them."""

from collections.abc import Iterator

from games.engine.rules import orders
from games.engine.rules.cash import transfer
from games.engine.rules.commands import Answer
from games.engine.rules.events import (
    Answered,
    CashChanged,
    ConditionMet,
    CutPaid,
    Event,
    HeistSucceeded,
    LootFlipped,
    LootTaken,
    PlaceReassigned,
    SharesTaken,
)
from games.engine.rules.facts import Condition, PublicFacts, Question
from games.engine.rules.payments import most_receivable
from games.engine.rules.state import Turn
from games.engine.rules.steps.base import Step
from games.engine.rules.texts import if_in_play
from games.engine.rules.words import Feat, Phase, PledgeKind, PromptKind, Reason, RoleName, Seat
from games.engine.rules.words import gettext_noop as _


class Succeed(Step):
    name = "succeed"
    summary = if_in_play(
        RoleName.UNDERCOVER_COP,
        if_in_play(
            RoleName.MUSCLE,
            _("If the team got away, a Cop among them may still bust the heist, unless the Muscle is there too."),
            _("If the team got away, a Cop among them may still bust the heist."),
        ),
        _("If the team got away, the heist is a success."),
    )

    def play(self, turn: Turn) -> Iterator[Event]:
        yield HeistSucceeded()


class SettleThePicks(Step):
    """Promises that came true are kept, and a stopped Cop's picks go to the Muscle."""

    name = "settle_picks"

    def play(self, turn: Turn) -> Iterator[Event]:
        facts = turn.facts
        met = [condition for condition in facts.conditions if facts.feats.get(condition.feat) == condition.seat]
        order = _keeping(met, [place.owner for place in facts.places])
        for condition in met:
            yield ConditionMet(condition.seat, order.index(condition.seat) + 1, condition.pick, order)
        if facts.stopped_cop is not None:
            yield PlaceReassigned(facts.feats[Feat.STOPS_COP], source=facts.stopped_cop)


def _keeping(conditions: list[Condition], order: list[Seat]) -> list[Seat]:
    """Each gets the place promised, or else the next free one, or else the last. The rest keep their order."""
    free, fixed = list(range(1, len(order) + 1)), {}
    for condition in conditions:
        place = next((place for place in free if place >= condition.pick), free[-1])
        free.remove(place)
        fixed[condition.seat] = place
    places = fixed | dict(zip((seat for seat in order if seat not in fixed), free, strict=True))
    return sorted(order, key=places.__getitem__)


class FlipTheLoot(Step):
    name = "flip_loot"

    def play(self, turn: Turn) -> Iterator[Event]:
        yield LootFlipped(turn.vault.kept or [])


class PickTheLoot(Step):
    name = "divide_loot"
    phase = Phase.PAYOFF
    summary = _("On a success the members each take a loot card, in the order that the Boss set.")

    def play(self, turn: Turn) -> Iterator[Event]:
        facts = turn.facts
        while facts.loot:
            holder = next(place.holder for place in facts.places if place.took is None)
            if len(set(facts.loot)) > 1 and not orders.takes_the_best_card(facts, holder, turn.hands[holder]):
                yield self.ask(turn, PromptKind.PICK, holder, list(facts.loot))
                return
            yield LootTaken(holder, max(facts.loot))

    def answer(self, turn: Turn, question: Question, answer: Answer) -> Iterator[Event]:
        yield Answered(answer.seat)
        yield LootTaken(answer.seat, answer.numbers[0])
        yield from self.play(turn)


class TakeTheShares(Step):
    name = "divide_loot"
    summary = _("On a success each member takes their share.")

    def play(self, turn: Turn) -> Iterator[Event]:
        yield SharesTaken()


class PayTheTakings(Step):
    """Takings, and then the cuts promised from them, are one change of cash: the win is checked only after the step."""

    name = "pay_takings"

    def play(self, turn: Turn) -> Iterator[Event]:
        facts = turn.facts
        for seat in facts.team:
            if takings := facts.takings.get(seat):
                yield CashChanged(seat, takings, Reason.TAKINGS)
        yield from _pay_cuts(facts)


def _pay_cuts(facts: PublicFacts) -> Iterator[Event]:
    """In the order agreed, as far as the giver's own takings go, and stopping $1 short of the receiver's win."""
    left = dict(facts.takings)
    for cut in facts.pending():
        if cut.pledge.kind == PledgeKind.TAKINGS and cut.pledge.amount:
            amount = min(cut.pledge.amount, left.get(cut.seat, 0), most_receivable(facts, cut.to))
            yield CutPaid(cut.id, cut.seat, cut.to, cut.pledge.amount, amount)
            if amount:
                left[cut.seat] -= amount
                yield from transfer(amount, source=cut.seat, to=cut.to, reason=Reason.CUT)
