"""`decide` takes a command and plays the game on until it must stop and ask somebody."""

from collections.abc import Collection, Iterator, Sequence
from random import Random

from games.engine.rules import commands, offers, orders, payments, refusals, turns, verdicts
from games.engine.rules.cash import check_for_a_win, richest
from games.engine.rules.commands import Answer, Command
from games.engine.rules.events import CountdownHeld, Event, GameEnded, PlayerSkipped, SeatingChanged
from games.engine.rules.facts import Question
from games.engine.rules.prompts import Prompt, check_choice, prompt_for, question_id, yet_to_answer
from games.engine.rules.review import review
from games.engine.rules.state import State, Turn, evolve
from games.engine.rules.steps.windows import WindowStep
from games.engine.rules.words import Ending, Loss, Order, PromptKind, Seat


def decide(
    state: State,
    command: Command,
    rng: Random,
    now: float = 0.0,
    *,
    keep_open: bool = False,
    shared_phones: Collection[Seat] = (),
) -> list[Event]:
    """Return what happens, and advance `state` past it. A refusal comes before the first event, so it changes nothing.

    `now` is in seconds, and is only recorded. With `keep_open` the last answer does not close the open window, and the
    caller sends `CloseWindow` in due time. A window that needs a tap from a seat in `shared_phones` has no countdown.
    """
    if state.facts.over:
        raise refusals.GameOver
    events = []
    for event in _play(Turn(state, rng, now, keep_open, shared_phones), command):
        evolve(state, event)
        events.append(event)
    return events


def _play(turn: Turn, command: Command) -> Iterator[Event]:
    yield from _carry_out(turn, command)
    while (seat := _absentee(turn)) is not None:
        yield from _answer_by_default(turn, seat)


def _carry_out(turn: Turn, command: Command) -> Iterator[Event]:
    match command:
        case commands.Answer():
            yield from _answer(turn, command)
        case commands.PostClaim():
            yield from verdicts.post_claim(turn, command)
        case commands.Pay():
            yield from payments.pay(turn, command)
        case commands.MakeOffer():
            yield from _make_offer(turn, command)
        case commands.AcceptOffer():
            yield from offers.accept(turn, command)
        case commands.CloseOffer():
            yield from offers.close(turn, command)
        case commands.GiveOrder():
            yield from _give_order(turn, command)
        case commands.FollowOrders():
            yield from _follow_orders(turn)
        case commands.Expire(unseen):
            yield from _expire(turn, unseen)
        case commands.CloseWindow():
            yield from _close_window(turn)
        case commands.Hold(seat):
            yield from _hold(turn, seat)
        case commands.Skip(seat):
            yield from _skip(turn, seat)
        case commands.Start(seating):
            yield from turns.start_game(turn, list(seating))
            yield from _run_steps(turn, 0)
        case commands.Reseat(seating):
            yield from _reseat(turn, list(seating))
        case commands.CallLastHeist(named):
            yield from turns.call_last_heist(turn.facts, named)
        case commands.EndNow():
            yield GameEnded(richest(turn.facts), Ending.LAST_HEIST)
        case commands.CallOff():
            yield GameEnded([], Ending.CALLED_OFF)


def _run_steps(turn: Turn, position: int) -> Iterator[Event]:
    """Play the edition's steps from this position. A step that starts a new turn takes play back to the first."""
    steps = turn.book.steps
    while not turn.facts.stopped:
        number, step = turn.facts.turn, steps[position]
        if step.applies(turn.facts):
            yield from step.play(turn)
            yield from review(turn)
            yield from check_for_a_win(turn)
        position = position + 1 if turn.facts.turn == number else 0


def _go_on(turn: Turn, question: Question, rest_of_step: Iterator[Event]) -> Iterator[Event]:
    yield from rest_of_step
    if turn.facts.question is question:  # the window is still open, so there is nothing new to judge
        return
    yield from review(turn)
    yield from _run_steps(turn, turn.book.positions[question.step] + 1)


def _prompt(turn: Turn, seat: Seat) -> Prompt | None:
    return prompt_for(seat, turn.facts, turn.hands[seat], turn.book.settings)


def _answer(turn: Turn, answer: Answer) -> Iterator[Event]:
    question, prompt = turn.facts.question, _prompt(turn, answer.seat)
    if question is None or answer.prompt != question_id(turn.facts):
        raise refusals.PromptPassed
    if prompt is None:
        answered = turn.hands[answer.seat].answered == question.number
        raise refusals.AlreadyAnswered if answered else refusals.NotAsked
    step = turn.book.step(question.step)
    check_choice(prompt, answer)
    step.check(turn.facts, answer)
    yield from _go_on(turn, question, step.answer(turn, question, answer))


def _window(turn: Turn, question: Question) -> WindowStep:
    window = turn.book.step(question.step)
    assert isinstance(window, WindowStep)
    return window


def _give_order(turn: Turn, command: commands.GiveOrder) -> Iterator[Event]:
    """`play` and `sit_out` replace each other's answer. Going back to `ask` leaves it standing."""
    changed = list(orders.give(turn, command))
    yield from changed
    question, hand = turn.facts.question, turn.hands[command.seat]
    if changed and question and hand.answered == question.number and hand.by_order and hand.order != Order.ASK:
        yield _window(turn, question).answer_by_order(turn, question, command.seat)


def _follow_orders(turn: Turn) -> Iterator[Event]:
    facts, question = turn.facts, turn.facts.question
    if question is None or not any(orders.will_answer(facts, seat, turn.hands[seat]) for seat in question.seats):
        return
    if question.window:
        yield from _go_on(turn, question, _window(turn, question).follow_orders(turn, question))
    else:  # an order that was given after its pick was asked for
        yield from _answer_by_default(turn, question.seats[0])


def _expire(turn: Turn, unseen: Sequence[Seat]) -> Iterator[Event]:
    question = turn.facts.question
    if question is None or not question.countdown:
        raise refusals.NoCountdown
    yield from _go_on(turn, question, _window(turn, question).expire(turn, question, unseen))


def _close_window(turn: Turn) -> Iterator[Event]:
    question = turn.facts.question
    if question is None or yet_to_answer(question, turn.hands):
        raise refusals.StillAnswering
    yield from _go_on(turn, question, _window(turn, question).close(turn))


def _hold(turn: Turn, seat: Seat) -> Iterator[Event]:
    question = turn.facts.question
    if question is None or not question.can_hold:
        raise refusals.NoCountdown
    if seat not in turn.facts.present:
        raise refusals.NotDealtIn
    yield CountdownHeld(seat, shared_phone=seat in turn.shared_phones)
    yield from _go_on(turn, question, _window(turn, question).open(turn, held_by=seat))


def _make_offer(turn: Turn, command: commands.MakeOffer) -> Iterator[Event]:
    """An offer holds a standoff that asks either of its players. Nothing else waits for an offer."""
    question = turn.facts.question
    yield from offers.make(turn, command)
    if question and question.close_call and {command.seat, command.to} & {*question.asked}:
        yield from _hold(turn, command.seat)


def _skip(turn: Turn, seat: Seat) -> Iterator[Event]:
    question = turn.facts.question
    # Never in a countdown, where the refusal would tell the host who has answered.
    if question is None or question.countdown or seat not in question.seats:
        raise refusals.NotWaitingOn
    yield PlayerSkipped(seat, question.kind)
    yield from _answer_by_default(turn, seat)


def _absentee(turn: Turn) -> Seat | None:
    """Somebody who is asked, but has left."""
    facts = turn.facts
    asked = facts.question.seats if facts.question else ()
    return next((seat for seat in asked if seat not in facts.seating and _prompt(turn, seat)), None)


def _answer_by_default(turn: Turn, seat: Seat) -> Iterator[Event]:
    prompt = _prompt(turn, seat)
    assert prompt
    choice: list[commands.Option]
    match prompt.kind:
        case PromptKind.TEAM:
            yield from _lose_turn(turn, Loss.NO_TEAM)
            return
        case PromptKind.WINDOW:
            choice = [commands.PASS]
        case PromptKind.CUT:
            choice = turn.rng.sample(prompt.options, prompt.min)
        case PromptKind.PICK:
            choice = [prompt.options[-1]]  # the best card
        case _:
            choice = [prompt.options[0]]  # the roll, or the first seat clockwise from the Boss
    yield from _answer(turn, Answer(seat, prompt.id, choice))


def _lose_turn(turn: Turn, why: Loss) -> Iterator[Event]:
    yield from turns.lose_turn(turn, why)
    yield from _run_steps(turn, 0)


def _reseat(turn: Turn, seating: list[Seat]) -> Iterator[Event]:
    facts = turn.facts
    if seating == facts.seating:
        return
    yield SeatingChanged(seating)
    yield from review(turn)
    if facts.heir and len(seating) >= turn.book.min_players:
        yield from turns.start_turn(turn, *facts.heir)
        yield from _run_steps(turn, 0)
    elif facts.question and facts.question.kind == PromptKind.TEAM and len(facts.present) < turn.book.min_players:
        yield from _lose_turn(turn, Loss.TOO_FEW)
