"""Shows the judge of lies every card of one turn, and notes which lies the table caught."""

from collections.abc import Sequence

from games.engine.rules.claims import Statement
from games.engine.rules.events import ClaimPosted, Event, RoleRevealed
from games.engine.rules.facts import PublicFacts
from games.engine.rules.words import Proof, Verdict
from games.history.folding import fold
from games.history.game_rules import GameRules
from games.history.ledger_types import JudgedClaim


def judge_claims(rules: GameRules, turn: Sequence[Event]) -> list[tuple[int, JudgedClaim]]:
    """Each claim that the judge heard, with the index of the event that made it."""
    made_at: list[int] = []
    for index, event, state in fold(rules.book, turn):
        judge = state.facts.judge
        made_at += [index] * (len(judge.statements) - len(made_at))
        if isinstance(event, ClaimPosted | RoleRevealed):  # older logs have no `RoleRuledOut`
            unseen = rules.unseen_roles(state.facts)
            for statement in judge.statements:
                if statement.holder is not None and statement.said not in unseen:
                    statement.settle(Proof.ALL_SEEN, true=False)
    judge.see_everything({seat: hand.role for seat, hand in state.hands.items() if hand.role}, state.vault.drawn)
    return [
        (index, JudgedClaim(it.seat, it.said, it.truth, it.lie, it.verdict == Verdict.LIE, _told(it, state.facts)))
        for index, it in zip(made_at, judge.statements, strict=True)
        if it.truth is not None
    ]


def _told(statement: Statement, facts: PublicFacts) -> Verdict | None:
    """The verdict that the table was given on this statement, if it was given one."""
    return statement.verdict if statement.stands and facts.verdicts.get(statement.seat) == statement.verdict else None
