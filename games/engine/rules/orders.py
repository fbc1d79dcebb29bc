"""Orders: one secret decision that answers a player's windows, and picks their loot, for the rest of the turn."""

from collections.abc import Iterator

from games.engine.rules import refusals
from games.engine.rules.commands import GiveOrder
from games.engine.rules.events import Event, OrderGiven
from games.engine.rules.facts import PublicFacts
from games.engine.rules.secrets import Hand
from games.engine.rules.state import Turn
from games.engine.rules.words import Order, PromptKind, Seat


def refusal(facts: PublicFacts, seat: Seat) -> type[refusals.Refusal] | None:
    """Why this player can give no order now. Their card has no say in it."""
    if seat not in facts.present:
        return refusals.NotDealtIn
    if seat == facts.boss:
        return refusals.BossGivesNoOrder
    return None if facts.team and facts.question else refusals.TeamNotLocked


def give(turn: Turn, command: GiveOrder) -> Iterator[Event]:
    if refused := refusal(turn.facts, command.seat):
        raise refused
    if turn.hands[command.seat].order != command.order:
        yield OrderGiven(command.seat, command.order)


def cancel(turn: Turn, seat: Seat) -> Iterator[Event]:
    """Send a player back to `ask`, because their side, ability or word has changed since they chose."""
    if turn.hands[seat].order != Order.ASK:
        yield OrderGiven(seat, Order.ASK)


def picks_by_hand(facts: PublicFacts, seat: Seat) -> bool:
    """A Body Double who picks before the Boss wants the worst card. To hide that, all who were placed there are asked.

    The order that was locked decides it, so that nobody who has put their phone down is asked after all.
    """
    return seat in facts.early_pickers


def takes_the_best_card(facts: PublicFacts, seat: Seat, hand: Hand) -> bool:
    return hand.order != Order.ASK and not picks_by_hand(facts, seat)


def will_answer(facts: PublicFacts, seat: Seat, hand: Hand) -> bool:
    """Whether this player's order has yet to answer the open question."""
    question = facts.question
    if hand.order == Order.ASK or question is None or seat not in question.seats:
        return False
    if question.window:
        return question.held_by is None and hand.answered != question.number
    return question.kind == PromptKind.PICK and takes_the_best_card(facts, seat, hand)
