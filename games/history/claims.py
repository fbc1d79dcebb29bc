"""Shows the judge of lies every card of one turn, and notes which lies the table caught."""

from collections.abc import Sequence

from games.engine.rules import events as e
from games.history.digest_types import JudgedClaim
from games.history.folding import fold
from games.history.game_rules import GameRules


def judge_claims(rules: GameRules, turn: Sequence[e.Event]) -> list[tuple[int, JudgedClaim]]:
    """Each claim that the judge heard, with the index of the event that made it."""
    made_at: list[int] = []
    disproved: set[int] = set()  # indexes into the judge's statements
    for index, event, state in fold(rules.book, turn):
        facts, statements = state.facts, state.facts.judge.statements
        if isinstance(event, e.ClaimPosted) and event.claim.best_loot is not None:
            facts.judge.hear_best_loot(event.seat, event.claim.best_loot, state.hands[event.seat].loot)
        made_at += [index] * (len(statements) - len(made_at))
        if isinstance(event, e.ClaimPosted | e.RoleRevealed):
            # The table knows once the card is up, or once no face-down card can be the role that was claimed.
            unseen = rules.unseen_roles(facts)
            disproved.update(
                n for n, it in enumerate(statements) if it.holder is not None and (it.truth or it.said not in unseen)
            )
        elif isinstance(event, e.LootFlipped):
            all_shown, best = len(event.cards) == len(state.vault.drawn), max(event.cards, default=0)
            disproved.update(
                n for n, it in enumerate(statements) if isinstance(it.said, int) and (all_shown or best > it.said)
            )
    for seat, hand in state.hands.items():
        if hand.role:
            facts.judge.see_card(seat, hand.role)
    return [
        (made_at[n], JudgedClaim(it.seat, it.said, it.truth, it.lie, caught=it.lie and n in disproved))
        for n, it in enumerate(statements)
        if it.truth is not None
    ]
