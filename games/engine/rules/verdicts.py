"""Posting claims, and telling the table when it can judge one. `claims.Judge` holds what has been said and shown."""

from collections.abc import Iterator

from games.engine.rules import refusals
from games.engine.rules.abilities import Ability
from games.engine.rules.claims import Statement
from games.engine.rules.commands import PostClaim
from games.engine.rules.events import ClaimJudged, ClaimPosted, Event, RoleRuledOut
from games.engine.rules.facts import PublicFacts
from games.engine.rules.state import Turn
from games.engine.rules.words import Proof, RoleName, Seat


def post_claim(turn: Turn, command: PostClaim) -> Iterator[Event]:
    """A claim is never refused for being false."""
    if command.seat not in turn.facts.present:
        raise refusals.NotDealtIn
    if not turn.facts.claims_open:
        raise refusals.TeamFormed
    if command.claim.role and command.claim.role not in turn.book.roles:
        raise refusals.NoSuchRole
    if turn.facts.claims.get(command.seat) != command.claim:
        yield ClaimPosted(command.seat, command.claim)
        yield from announce(turn)


def announce(turn: Turn) -> Iterator[Event]:
    """Give each verdict that the table can now reach. There is none before the team is locked."""
    facts = turn.facts
    if not facts.team or not facts.judge.statements:
        return
    deck, face_up = turn.book.role_decks[len(facts.seats)], [card.role for card in facts.cards.values()]
    for statement in facts.judge.statements:
        role = statement.said
        if statement.verdict is None and isinstance(role, RoleName) and face_up.count(role) >= deck.count(role):
            yield RoleRuledOut(role, _face_down(facts))
        if statement.verdict and statement.stands and statement.seat not in facts.verdicts:
            yield _judged(facts, statement)


def note_no_show(turn: Turn, ability: Ability) -> Iterator[Event]:
    """This automatic ability has had its moment, so no card that is still face down on its side is its role."""
    yield from announce(turn)  # if the card has just turned up, that is the proof
    facts, role = turn.facts, turn.book.owners[ability.name]
    seats = [seat for seat in _face_down(facts) if role.ability(facts.side(seat)) is ability]
    if facts.judge.unproven(role.name, seats):
        yield RoleRuledOut(role.name, seats, ability.name)
        yield from announce(turn)


def _face_down(facts: PublicFacts) -> list[Seat]:
    return [seat for seat in facts.seats if seat not in facts.cards]


def _judged(facts: PublicFacts, statement: Statement) -> ClaimJudged:
    assert statement.verdict
    assert statement.proof
    return ClaimJudged(
        statement.seat,
        statement.verdict,
        facts.locked_claims[statement.seat],
        statement.proof,
        role=statement.truth if isinstance(statement.truth, RoleName) else None,
        best=max(facts.loot, default=0) if statement.proof == Proof.LOOT else None,
        ability=statement.no_show,
    )
