"""Windows: how people interrupt without giving themselves away."""

from collections.abc import Iterable, Iterator
from copy import copy
from itertools import chain

from games.engine.rules import orders
from games.engine.rules.abilities import Ability, FollowUp, holders, spend
from games.engine.rules.cash import check_for_a_win
from games.engine.rules.commands import USE, Answer
from games.engine.rules.events import (
    Answered,
    AnswerSealed,
    CountdownMissed,
    Event,
    UseDropped,
    WindowClosed,
    WindowOpened,
)
from games.engine.rules.facts import PublicFacts, Question
from games.engine.rules.prompts import yet_to_answer
from games.engine.rules.review import review
from games.engine.rules.rulebook import Rulebook
from games.engine.rules.state import Turn
from games.engine.rules.steps.base import Step
from games.engine.rules.verdicts import note_no_show
from games.engine.rules.words import Obstacle, Order, Phase, RoleName, Seat, Window

_PHASES = {
    Window.FORMING: Phase.FORMING,
    Window.PURSUIT: Phase.PURSUIT,
    Window.DOUBLE_CROSS: Phase.DOUBLE_CROSS,
    Window.BODY_DOUBLE: Phase.PAYOFF,
}


class WindowStep(Step):
    """Asks everyone who might have one of the abilities in `order`, then resolves the uses in that order.

    `window` says what kind of moment it is. A second window of the same kind needs a `name` of its own.
    """

    def __init__(self, window: Window, *order: type[Ability], reopens: bool = False, name: str = "") -> None:
        self.name, self.window, self.phase = name or f"{window}_window", window, _PHASES[window]
        self.order, self.reopens = order, reopens
        self.choices = {ability.name for ability in order if not ability.automatic}

    def even_after_failure(self) -> "WindowStep":
        late = copy(self)
        late.after_failure = True
        return late

    def choice_of(self, book: Rulebook, facts: PublicFacts, seat: Seat, role: RoleName) -> Ability | None:
        """What *use* means for this seat, supposing that it holds this role."""
        return next((a for a in book.abilities_of(facts, seat, role) if a.name in self.choices), None)

    def possible_uses(self, book: Rulebook, facts: PublicFacts) -> Iterator[tuple[Seat, Ability]]:
        """Who might use what, as far as the table can tell."""
        concerned = {book.owners[name].name for name in self.choices}
        unseen = [role for role in book.unseen_roles(facts) if role in concerned]
        for seat in facts.present:
            card = facts.cards.get(seat)
            for role in [card.role] if card else unseen:
                ability = self.choice_of(book, facts, seat, role)
                if ability and not ability.obstacle(facts, seat):
                    yield seat, ability

    def play(self, turn: Turn) -> Iterator[Event]:
        return self.open(turn, held_by=None)

    def open(self, turn: Turn, *, held_by: Seat | None) -> Iterator[Event]:
        facts = turn.facts
        asked = sorted({seat for seat, _ in self.possible_uses(turn.book, facts)})
        if not asked:
            yield from self._resolve_in_order(turn, with_uses=False)
            return
        held, first_time = held_by is not None, not (facts.asked | facts.skipped).issuperset(asked)
        sharing = set(asked).intersection(turn.shared_phones) - facts.skipped
        needs_a_hand_over = any(turn.hands[seat].order == Order.ASK for seat in sharing)
        countdown = not (held or first_time or needs_a_hand_over) and facts.settings.window_seconds is not None
        close_call = not held and self.window == Window.PURSUIT and facts.close_call
        yield WindowOpened(
            facts.questions + 1, self.name, self.phase, self.window, asked, countdown, close_call, held_by
        )

    def answer(self, turn: Turn, question: Question, answer: Answer) -> Iterator[Event]:
        seat = answer.seat
        if question.ability:
            ability = turn.book.abilities[question.ability]
            yield Answered(seat)
            yield from self._effects(turn, ability, ability.follow_up(turn, question, answer))
            yield from self._resolve(turn)
            return
        chosen = self.choice_of(turn.book, turn.facts, seat, turn.role(seat)) if USE in answer.choice else None
        yield AnswerSealed(seat, question.number, chosen.name if chosen else None)
        if not question.countdown:
            yield Answered(seat)
        yield from self._close_if_answered(turn, question)

    def played_on_order(self, book: Rulebook, facts: PublicFacts, seat: Seat, role: RoleName) -> Ability | None:
        """What the order `play` uses in this window, supposing that the seat holds this role."""
        ability = self.choice_of(book, facts, seat, role)
        return ability if ability and not ability.obstacle(facts, seat) and ability.on_order(facts, seat) else None

    def answer_by_order(self, turn: Turn, question: Question, seat: Seat) -> AnswerSealed:
        plays = turn.hands[seat].order == Order.PLAY
        chosen = self.played_on_order(turn.book, turn.facts, seat, turn.role(seat)) if plays else None
        return AnswerSealed(seat, question.number, chosen.name if chosen else None, by_order=True)

    def follow_orders(self, turn: Turn, question: Question) -> Iterator[Event]:
        yield from self._answer_for_those_on_order(turn, question)
        yield from self._close_if_answered(turn, question)

    def expire(self, turn: Turn, question: Question, unseen: Iterable[Seat]) -> Iterator[Event]:
        """No answer counts as a pass, except from somebody who never saw the countdown or has just given their word."""
        yield from self._answer_for_those_on_order(turn, question)
        excused = {*unseen, *question.asked_again} - turn.facts.skipped
        missed = excused.intersection(yet_to_answer(question, turn.hands))
        if missed:
            yield CountdownMissed(sorted(missed))
        else:
            yield from self.close(turn)

    def _answer_for_those_on_order(self, turn: Turn, question: Question) -> Iterator[Event]:
        for seat in list(question.seats):
            if orders.will_answer(turn.facts, seat, turn.hands[seat]):
                yield self.answer_by_order(turn, question, seat)
                if not question.countdown:
                    yield Answered(seat)

    def _close_if_answered(self, turn: Turn, question: Question) -> Iterator[Event]:
        if not turn.keep_open and not yet_to_answer(question, turn.hands):
            yield from self.close(turn)

    def close(self, turn: Turn) -> Iterator[Event]:
        yield WindowClosed(turn.now)
        yield from self._resolve(turn)

    def _resolve(self, turn: Turn) -> Iterator[Event]:
        """Resolve whatever is left. It is called again after each question that an ability asks."""
        yield from self._resolve_in_order(turn, with_uses=True)
        if self.reopens and turn.facts.stirred and not turn.facts.stopped:
            yield from self.play(turn)

    def _resolve_in_order(self, turn: Turn, *, with_uses: bool) -> Iterator[Event]:
        for kind in self.order:
            ability = turn.book.abilities[kind.name]
            users = holders(turn, ability) if ability.automatic else _users(turn, ability) if with_uses else ()
            for user in users:
                if turn.facts.stopped:
                    return
                yield from self._use(turn, user, ability)
            if ability.automatic and not turn.facts.stopped:
                yield from note_no_show(turn, ability)

    def _use(self, turn: Turn, user: Seat, ability: Ability) -> Iterator[Event]:
        facts = turn.facts
        if obstacle := ability.obstacle(facts, user) if user in holders(turn, ability) else Obstacle.CARD_GONE:
            yield UseDropped(user, facts.turn, ability.name, obstacle)
            return
        yield from spend(turn, user, ability)
        counters = [it for it in turn.book.abilities.values() if it.cancels and isinstance(ability, it.cancels)]
        for counter in counters:
            if stoppers := holders(turn, counter):
                yield from spend(turn, stoppers[0], counter)
                yield from self._effects(turn, counter, counter.cancel(stoppers[0], user))
                return
        no_shows = (note_no_show(turn, counter) for counter in counters)
        yield from self._effects(turn, ability, chain(ability.use(turn, user), *no_shows))
        if ability.drops_other_uses:
            for seat in facts.seats:
                if use := _pending_use(turn, seat):
                    yield UseDropped(seat, facts.turn, use, Obstacle.REROLLED)

    def _effects(self, turn: Turn, ability: Ability, effects: Iterable[Event | FollowUp]) -> Iterator[Event]:
        for effect in effects:
            if isinstance(effect, FollowUp):
                yield from review(turn)
                yield self.ask(turn, effect.kind, effect.seat, effect.options, ability.name)
            else:
                yield effect
        yield from review(turn)
        yield from check_for_a_win(turn)


def possible_uses_now(book: Rulebook, facts: PublicFacts) -> list[tuple[Seat, Ability]]:
    """Who might use what in the open window, as far as the table can tell, in the order that uses resolve."""
    window = book.step(facts.question.step) if facts.question else None
    assert isinstance(window, WindowStep)
    uses = list(window.possible_uses(book, facts))
    return [use for kind in window.order for use in uses if use[1].name == kind.name]


def _pending_use(turn: Turn, seat: Seat) -> str | None:
    hand, facts = turn.hands[seat], turn.facts
    return hand.use if hand.answered == facts.window_number and seat not in facts.acted else None


def _users(turn: Turn, ability: Ability) -> Iterator[Seat]:
    """Lazy, so that a use which an earlier one drops is never reached."""
    return (seat for seat in turn.facts.seats if _pending_use(turn, seat) == ability.name)
