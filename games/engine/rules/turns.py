"""Getting from one turn to the next."""

from collections.abc import Iterator

from games.engine.rules import refusals
from games.engine.rules.events import (
    CashChanged,
    DropRecalled,
    Event,
    GameWaiting,
    LastHeistCalled,
    Standing,
    TurnLost,
    TurnStarted,
)
from games.engine.rules.facts import Decks, PublicFacts, Record
from games.engine.rules.state import Turn
from games.engine.rules.words import Loss, Reason, Seat


def start_game(turn: Turn, seating: list[Seat]) -> Iterator[Event]:
    if len(seating) < turn.book.min_players:
        raise refusals.TooFewPlayers(needed=turn.book.min_players)
    players = [Standing(seat, 0, Record()) for seat in seating]
    yield TurnStarted(1, turn.rng.choice(seating), 1, players, Decks(), last_heist=False)


def left_of(facts: PublicFacts, seat: Seat) -> Seat:
    """The next player clockwise who is still here."""
    ring = facts.seating if seat in facts.seating else facts.seats
    after = ring.index(seat) + 1 if seat in ring else 0
    return next((other for other in [*ring[after:], *ring, *facts.seating] if other in facts.seating), seat)


def start_turn(turn: Turn, boss: Seat, run: int) -> Iterator[Event]:
    """Deal in everyone at the table, or wait if they are too few."""
    facts, hands = turn.facts, turn.hands
    if boss not in facts.seating:
        boss, run = left_of(facts, boss), 1
    if len(facts.seating) < turn.book.min_players:
        yield GameWaiting(boss, run, turn.book.min_players)
        return
    players = [
        Standing(seat, facts.cash.get(seat, 0), facts.records.get(seat, Record()), facts.memories.get(seat, {}))
        for seat in facts.seating
    ]
    running = [facts.bargains[number].copy() for number in dict.fromkeys(promise.id for promise in facts.pending())]
    yield TurnStarted(facts.turn + 1, boss, run, players, facts.decks, facts.last_turn is not None, running)

    poorest = min((facts.cash[seat] for seat in facts.present), default=0)
    for seat in facts.seating:
        if seat not in facts.seats and poorest:
            yield CashChanged(seat, poorest, Reason.NEWCOMER)
        if (drop := hands[seat].dropped) and (drop.turn, drop.window) == (facts.turn, facts.window_number):
            yield DropRecalled(seat, drop.turn, drop.ability, drop.why)


def call_last_heist(facts: PublicFacts, named: int | None) -> Iterator[Event]:
    """Screens run behind the game, so the call names its heist, and it is that one or none."""
    current = facts.turn + (facts.heir is not None)
    named = current if named is None else named
    if named not in (current, facts.turn + 1):
        raise refusals.TurnPassed if named < current else refusals.HeistTooFarOff
    if named != facts.last_turn:
        yield LastHeistCalled(next_one=named > facts.turn)


def lose_turn(turn: Turn, why: Loss) -> Iterator[Event]:
    facts = turn.facts
    yield TurnLost(facts.boss, why)
    keeps_the_card = why == Loss.TOO_FEW
    yield from start_turn(turn, *((facts.boss, facts.run) if keeps_the_card else (left_of(facts, facts.boss), 1)))
