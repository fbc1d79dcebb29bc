"""What a player may do without being asked: claim or pay."""

from collections.abc import Iterator

from games.engine.rules import refusals
from games.engine.rules.cash import transfer
from games.engine.rules.commands import Pay, PostClaim
from games.engine.rules.events import ClaimPosted, Event
from games.engine.rules.facts import PublicFacts
from games.engine.rules.rulebook import Rulebook
from games.engine.rules.state import Turn
from games.engine.rules.words import Phase, Reason, Seat


def check_dealt_in(turn: Turn, seat: Seat) -> None:
    if seat not in turn.facts.present:
        raise refusals.NotDealtIn


def claims_are_open(facts: PublicFacts) -> bool:
    return facts.question is not None and facts.question.phase == Phase.FORMING


def post_claim(turn: Turn, command: PostClaim) -> Iterator[Event]:
    """A claim is never checked: anybody may say anything."""
    check_dealt_in(turn, command.seat)
    if not claims_are_open(turn.facts):
        raise refusals.TeamFormed
    if command.claim.role and command.claim.role not in turn.book.roles:
        raise refusals.NoSuchRole
    if turn.facts.claims.get(command.seat) != command.claim:
        yield ClaimPosted(command.seat, command.claim)


def cash_is_frozen(book: Rulebook, facts: PublicFacts) -> bool:
    ability = facts.question and facts.question.ability
    return bool(ability and book.abilities[ability].freezes_cash)


def most_payable(book: Rulebook, facts: PublicFacts, payer: Seat, payee: Seat) -> int:
    return min(facts.cash[payer], book.settings.target - 1 - facts.cash[payee])


def pay(turn: Turn, command: Pay) -> Iterator[Event]:
    facts = turn.facts
    check_dealt_in(turn, command.seat)
    if command.to == command.seat or command.to not in facts.present:
        raise refusals.NoSuchPayee
    if cash_is_frozen(turn.book, facts):
        raise refusals.CashFrozen
    if not 1 <= command.amount <= facts.cash[command.seat]:
        raise refusals.CannotPay(cash=facts.cash[command.seat])
    if command.amount > most_payable(turn.book, facts, command.seat, command.to):
        raise refusals.PaymentWouldWin(target=turn.book.settings.target)
    yield from transfer(command.amount, source=command.seat, to=command.to, reason=Reason.PAYMENT)
