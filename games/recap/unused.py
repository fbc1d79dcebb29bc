"""Finds the abilities that players could have used in one turn, and did not."""

from collections.abc import Sequence

from games.recap.digest_types import AbilityChance
from games.recap.folding import fold
from games.recap.game_rules import GameRules
from games.rules import events as e
from games.rules.words import RoleName, Seat


def unused_abilities(rules: GameRules, turn: Sequence[e.Event]) -> dict[AbilityChance, int]:
    """Each with the index of the event that closed the last window in which its holder passed."""
    unused: dict[AbilityChance, int] = {}
    used: set[AbilityChance] = set()
    offered: dict[Seat, str | None] = {}  # in the open window
    for index, event, state in fold(rules.book, turn):
        match event:
            case e.WindowOpened():
                offered = {
                    seat: rules.usable_ability(event.step, state.facts, seat, state.hands[seat].role or RoleName.BOSS)
                    for seat in event.seats
                }
            case e.PlayerSkipped() | e.AnswerSealed(ability=str()):
                offered.pop(event.seat, None)
            case e.WindowClosed():
                passed = (AbilityChance(seat, name) for seat, name in offered.items() if name)
                unused |= {it: index for it in passed if it.seat in state.facts.seating and it not in used}
            case e.AbilityUsed() | e.UseDropped() if not isinstance(event, e.DropRecalled):
                tried = AbilityChance(event.seat, event.ability)
                unused.pop(tried, None)
                if isinstance(event, e.AbilityUsed):
                    used.add(tried)
    return unused
