"""Public events of claims, and of the table's verdicts on them."""

from games.engine.rules.events.base import PublicEvent
from games.engine.rules.facts import Claim, PublicFacts
from games.engine.rules.words import Proof, RoleName, Seat, Verdict


class ClaimPosted(PublicEvent):
    """Replaces this player's claim. An empty one says that they have nothing to say."""

    seat: Seat
    claim: Claim

    def apply(self, facts: PublicFacts) -> None:
        seat, claim = self.seat, self.claim
        facts.claims[seat] = claim
        if claim.role and seat not in facts.cards and facts.judge.hear_role(seat, claim.role):
            facts.note(seat, "claims")
        if claim.best_loot is not None and (seat == facts.boss or seat in facts.cased):
            facts.judge.hear_best_loot(seat, claim.best_loot)


class RoleRuledOut(PublicEvent):
    """None of these players' face-down cards is this role. It is logged only when it disproves a claim.

    `ability` is the automatic one that would have turned the card up. Without one, every such card is face up.
    """

    role: RoleName
    seats: list[Seat]
    ability: str | None = None

    def apply(self, facts: PublicFacts) -> None:
        facts.judge.rule_out(self.role, self.seats, self.ability)


class ClaimJudged(PublicEvent):
    """The verdict on the `claim` that this player stood by when the team was locked.

    The `proof` has one detail: `role` is the card that turned up, `best` the best loot card that did, and `ability`
    the automatic one that did not.
    """

    seat: Seat
    verdict: Verdict
    claim: Claim
    proof: Proof
    role: RoleName | None = None
    best: int | None = None
    ability: str | None = None

    def apply(self, facts: PublicFacts) -> None:
        facts.verdicts[self.seat] = self.verdict
        facts.note(self.seat, "claims_exposed" if self.verdict == Verdict.LIE else "claims_backed")
