"""The one judge of lies, for the table, the reel, the replay and the stats. Public events are all that it is shown.

It hears a claim only if the speaker knew the truth and the table did not. So a claim about a face-up card, or a guess
about loot that the speaker had not seen, is never a lie.
"""

from collections.abc import Container, Mapping, Sequence
from dataclasses import dataclass, field

from games.engine.rules.words import Proof, RoleName, Seat, Verdict


@dataclass(slots=True)
class Statement:
    """`seat` said that their card was this role, or that the best loot card was this sum."""

    seat: Seat
    said: RoleName | int
    holder: Seat | None = None  # who holds that role card now; None for a statement about the loot
    stands: bool = False  # it was the speaker's claim when the team was locked
    verdict: Verdict | None = None  # None while the table cannot tell
    proof: Proof | None = None
    no_show: str | None = None  # the automatic ability whose absence was the proof
    truth: RoleName | int | None = None  # None until the judge has been shown it

    @property
    def lie(self) -> bool:
        return self.verdict == Verdict.LIE or self.truth not in (None, self.said)

    def settle(self, proof: Proof, *, true: bool, no_show: str | None = None) -> None:
        """The first proof is the one that counts."""
        if self.verdict is None:
            self.verdict, self.proof, self.no_show = Verdict.TRUE if true else Verdict.LIE, proof, no_show


@dataclass(slots=True)
class Judge:
    """One turn's statements. In play it is shown only what turns up, and after the game all the rest."""

    statements: list[Statement] = field(default_factory=list)

    def hear_role(self, seat: Seat, role: RoleName) -> bool:
        """Whether this is a new statement. Saying it again, with a new price perhaps, is not."""
        if self.awaits(seat, role):
            return False
        self.statements.append(Statement(seat, role, holder=seat))
        return True

    def hear_best_loot(self, seat: Seat, said: int) -> None:
        if not any(it.seat == seat and it.said == said for it in self.statements):
            self.statements.append(Statement(seat, said))

    def awaits(self, seat: Seat, role: RoleName) -> bool:
        """Whether this player has said so of the face-down card that they still hold."""
        return any(it.seat == seat == it.holder and it.said == role and it.truth is None for it in self.statements)

    def follow_trade(self, one: Seat, other: Seat) -> None:
        """A statement is about a card, whoever ends up with it."""
        for statement in self.statements:
            if statement.holder in (one, other):
                statement.holder = other if statement.holder == one else one

    def see_card(self, holder: Seat, role: RoleName) -> None:
        for statement in self.statements:
            if statement.holder == holder and statement.truth is None:
                statement.truth = role
                statement.settle(Proof.CARD, true=statement.said == role)

    def unproven(self, role: RoleName, holders: Container[Seat]) -> list[Statement]:
        """The statements, not yet settled, that one of these players' cards is this role."""
        return [it for it in self.statements if it.verdict is None and it.said == role and it.holder in holders]

    def rule_out(self, role: RoleName, holders: Container[Seat], no_show: str | None) -> None:
        for statement in self.unproven(role, holders):
            statement.settle(Proof.NO_SHOW if no_show else Proof.ALL_SEEN, true=False, no_show=no_show)

    def see_loot(self, cards: Sequence[int], *, all_of_it: bool) -> None:
        best = max(cards, default=0)
        for statement in self.statements:
            if isinstance(statement.said, int) and (all_of_it or best > statement.said):
                statement.settle(Proof.LOOT, true=best == statement.said)

    def see_everything(self, roles: Mapping[Seat, RoleName], loot: Sequence[int]) -> None:
        """After the game: the cards as they lay at the end of the turn, and any loot that the Boss was shown."""
        for statement in self.statements:
            statement.truth = max(loot, default=None) if statement.holder is None else roles[statement.holder]
