"""Cash that one player hands to another, on its own or as a side of a bargain."""

from collections.abc import Iterator

from games.engine.rules import refusals
from games.engine.rules.cash import transfer
from games.engine.rules.commands import Pay
from games.engine.rules.events import Event
from games.engine.rules.facts import PublicFacts
from games.engine.rules.rulebook import Rulebook
from games.engine.rules.state import Turn
from games.engine.rules.words import Reason, Seat


def cash_is_frozen(book: Rulebook, facts: PublicFacts) -> bool:
    ability = facts.question and facts.question.ability
    return bool(ability and book.abilities[ability].freezes_cash)


def most_receivable(facts: PublicFacts, payee: Seat) -> int:
    """Another player's money may take nobody to the target, or two friends could end a game by pooling."""
    return max(0, facts.settings.target - 1 - facts.cash[payee])


def most_payable(facts: PublicFacts, payer: Seat, payee: Seat) -> int:
    return min(facts.cash[payer], most_receivable(facts, payee))


def pay(turn: Turn, command: Pay) -> Iterator[Event]:
    facts = turn.facts
    if command.seat not in facts.present:
        raise refusals.NotDealtIn
    if command.to == command.seat or command.to not in facts.present:
        raise refusals.NoSuchPayee
    if cash_is_frozen(turn.book, facts):
        raise refusals.CashFrozen
    if not 1 <= command.amount <= facts.cash[command.seat]:
        raise refusals.CannotPay(cash=facts.cash[command.seat])
    if command.amount > most_receivable(facts, command.to):
        raise refusals.PaymentWouldWin(target=facts.settings.target)
    yield from transfer(command.amount, source=command.seat, to=command.to, reason=Reason.PAYMENT)
