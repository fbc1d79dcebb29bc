"""Getting from one turn to the next."""

from collections.abc import Iterator

from games.rules import refusals
from games.rules.events import CashChanged, DropRecalled, Event, GameWaiting, Standing, TurnLost, TurnStarted
from games.rules.facts import Decks, PublicFacts, Record
from games.rules.state import Turn
from games.rules.words import Loss, Reason, Seat


def start_game(turn: Turn, seating: list[Seat]) -> Iterator[Event]:
    if len(seating) < turn.book.min_players:
        raise refusals.TooFewPlayers(needed=turn.book.min_players)
    players = [Standing(seat, 0, Record()) for seat in seating]
    yield TurnStarted(1, turn.rng.choice(seating), 1, players, Decks(), last_heist=False)


def left_of(table: PublicFacts, seat: Seat) -> Seat:
    """The next player clockwise who is still here."""
    ring = table.seating if seat in table.seating else table.seats
    after = ring.index(seat) + 1 if seat in ring else 0
    return next((other for other in [*ring[after:], *ring, *table.seating] if other in table.seating), seat)


def start_turn(turn: Turn, boss: Seat, run: int) -> Iterator[Event]:
    """Deal in everyone at the table, or wait if they are too few."""
    table, hands = turn.table, turn.hands
    if boss not in table.seating:
        boss, run = left_of(table, boss), 1
    if len(table.seating) < turn.book.min_players:
        yield GameWaiting(boss, run, turn.book.min_players)
        return
    players = [Standing(seat, table.cash.get(seat, 0), table.records.get(seat, Record())) for seat in table.seating]
    yield TurnStarted(table.turn + 1, boss, run, players, table.decks, table.last_heist)

    poorest = min((table.cash[seat] for seat in table.present), default=0)
    for seat in table.seating:
        if seat not in table.seats and poorest:
            yield CashChanged(seat, poorest, Reason.NEWCOMER)
        if (drop := hands[seat].dropped) and drop.turn == table.turn:
            yield DropRecalled(seat, drop.turn, drop.ability, drop.why)


def lose_turn(turn: Turn, why: Loss) -> Iterator[Event]:
    table = turn.table
    yield TurnLost(table.boss, why)
    keeps_the_card = why == Loss.TOO_FEW
    yield from start_turn(turn, *((table.boss, table.run) if keeps_the_card else (left_of(table, table.boss), 1)))
