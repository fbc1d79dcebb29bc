"""Finds the abilities that players could have used in one turn, and did not."""

from collections.abc import Sequence
from typing import NamedTuple

from games.engine.rules import events as e
from games.engine.rules.words import Order, RoleName, Seat
from games.history.folding import fold
from games.history.game_rules import GameRules
from games.history.ledger_types import AbilityChance


class Pass(NamedTuple):
    """The last time that an ability was passed over. `closed_at` is the index of the event that closed the window."""

    closed_at: int
    meant_to_play: bool  # the order `play` passed for them, so they were not holding it back


def passes(rules: GameRules, turn: Sequence[e.Event]) -> dict[AbilityChance, Pass]:
    passed: dict[AbilityChance, Pass] = {}
    used: set[AbilityChance] = set()
    # These two are about the open window. An order's answer can be replaced, so only the last one counts.
    offered: dict[Seat, str | None] = {}
    answers: dict[Seat, tuple[bool, bool]] = {}  # whether it was a use, and whether `play` gave it
    for index, event, state in fold(rules.book, turn):
        match event:
            case e.WindowOpened():
                answers = {}
                offered = {
                    seat: rules.usable_ability(event.step, state.facts, seat, state.hands[seat].role or RoleName.BOSS)
                    for seat in event.seats
                }
            case e.PlayerSkipped():
                offered.pop(event.seat, None)
            case e.AnswerSealed():
                on_play = event.by_order and state.hands[event.seat].order == Order.PLAY
                answers[event.seat] = bool(event.ability), on_play
            case e.WindowClosed():
                for seat, ability in offered.items():
                    tried, meant_to_play = answers.get(seat, (False, False))
                    chance = AbilityChance(seat, ability or "")
                    if ability and not tried and seat in state.facts.seating and chance not in used:
                        passed[chance] = Pass(index, meant_to_play)
            case e.AbilityUsed() | e.UseDropped() if not isinstance(event, e.DropRecalled):
                chance = AbilityChance(event.seat, event.ability)
                passed.pop(chance, None)
                if isinstance(event, e.AbilityUsed):
                    used.add(chance)
    return passed
