"""The one judge of lies, for the public record, the reel, the replay and the stats.

A claim is judged if its speaker knew the truth and the table did not. So a claim about a face-up card, or a guess
about loot that they had not seen, is never a lie.
"""

from dataclasses import dataclass, field

from games.engine.rules.words import RoleName, Seat


@dataclass(slots=True)
class Statement:
    """`seat` said that their card was this role, or that the best loot card was this sum."""

    seat: Seat
    said: RoleName | int
    holder: Seat | None = None  # who holds that role card now; None for a statement about the loot
    truth: RoleName | int | None = None  # None until the judge has been shown it

    @property
    def lie(self) -> bool:
        return self.truth is not None and self.truth != self.said


@dataclass(slots=True)
class Judge:
    """One turn's statements. In play it is shown only the cards that turn up, and after the game all the rest."""

    statements: list[Statement] = field(default_factory=list)

    def hear_role(self, seat: Seat, role: RoleName, *, face_up: bool) -> bool:
        """Whether this is a new statement. Saying it again, with a new price perhaps, is not."""
        if face_up or self.awaits(seat, role):
            return False
        self.statements.append(Statement(seat, role, holder=seat))
        return True

    def hear_best_loot(self, seat: Seat, said: int, seen: list[int] | None) -> None:
        if seen and (statement := Statement(seat, said, truth=max(seen))) not in self.statements:
            self.statements.append(statement)

    def awaits(self, seat: Seat, role: RoleName) -> bool:
        """Whether this player has said so of the face-down card that they still hold."""
        return Statement(seat, role, holder=seat) in self.statements

    def follow_trade(self, one: Seat, other: Seat) -> None:
        """A statement is about a card, whoever ends up with it."""
        for statement in self.statements:
            if statement.holder in (one, other):
                statement.holder = other if statement.holder == one else one

    def see_card(self, holder: Seat, role: RoleName) -> list[Statement]:
        """Returns the statements that this card settles."""
        settled = [it for it in self.statements if it.holder == holder and it.truth is None]
        for statement in settled:
            statement.truth = role
        return settled
