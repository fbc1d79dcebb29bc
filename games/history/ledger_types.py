"""The shape of a ledger: a game turn by turn, with every card face up. It names seats, never people.

Ledgers are stored, so a new field needs a default.
"""

from enum import StrEnum, auto

from msgspec import Struct, field

from games.engine.rules.bargains import Pledge
from games.engine.rules.facts import Condition
from games.engine.rules.words import Ending, Loss, Outcome, RoleName, Seat, Verdict


class Deed(StrEnum):
    """What one player did to another."""

    HIRED = auto()  # the Boss put them on the team
    PAID = auto()
    CUT_IN = auto()  # paid out of their takings, under a bargain
    ROBBED = auto()  # by the Pickpocket's ability
    DOUBLED = auto()  # the Body Double traded takings with the Boss; the amount is the gain, and may be negative
    BUSTED = auto()  # once for each other member, if the heist was still alive
    STOPPED = auto()  # the Muscle cancelled their bust
    REMOVED = auto()
    EXPOSED = auto()
    TRADED = auto()


class Dealing(Struct):
    """`seat` did this to `other`."""

    deed: Deed
    seat: Seat
    other: Seat
    amount: int = 0


class JudgedClaim(Struct):
    """A claim about a face-down card, or about the best loot card by somebody who had seen the loot.

    `truth` is what they held or had seen when they said it. A lie is `caught` if the table could prove it false.
    `verdict` is what the table was told, which it is only of a claim that stood when the team was locked.
    """

    seat: Seat
    said: RoleName | int
    truth: RoleName | int
    lie: bool
    caught: bool = False
    verdict: Verdict | None = None


class AgreedBargain(Struct):
    """Two players shook on it: `by` would `give` one thing, and `get` another from `to`."""

    id: int
    by: Seat
    to: Seat
    give: Pledge
    get: Pledge


class JudgedFavour(Struct):
    """`seat` kept or broke what they promised `to` another player in bargain `id`, who `paid` this much for it."""

    id: int
    seat: Seat
    to: Seat
    favour: Pledge
    kept: bool
    paid: int


class AbilityChance(Struct, frozen=True):
    """An ability that a player had, from their own card or borrowed."""

    seat: Seat
    ability: str


class SeatLedger(Struct):
    """One player's turn. `held` differs from `dealt` after a trade, and `cash` is what they had when it ended."""

    seat: Seat
    dealt: RoleName
    held: RoleName
    cash_before: int
    cash: int
    revealed: bool = False
    borrowed: RoleName | None = None
    on_team: bool = False  # after any removal
    takings: int = 0
    stand_in: bool = False  # a bot played some of this turn for them


class LootLedger(Struct):
    """Sorted values. `seen` is what the Boss was shown in secret, and `played` what the team played for."""

    seen: list[int] = field(default_factory=list)
    sent_back: list[int] = field(default_factory=list)
    sent_back_by: Seat | None = None  # null when chance chose
    discarded: list[int] = field(default_factory=list)
    played: list[int] = field(default_factory=list)


class TurnLedger(Struct):
    """`outcome` is null if the turn was `lost`, or if the game ended in the middle of it."""

    turn: int
    boss: Seat
    players: list[SeatLedger] = field(default_factory=list)  # clockwise from the Boss
    loot: LootLedger = field(default_factory=LootLedger)
    team: list[Seat] = field(default_factory=list)  # as locked, in pick order
    shares: list[int] | None = None
    conditions: list[Condition] = field(default_factory=list)
    claims: list[JudgedClaim] = field(default_factory=list)
    bargains: list[AgreedBargain] = field(default_factory=list)
    favours: list[JudgedFavour] = field(default_factory=list)  # judged in this turn, whenever they were promised
    used: list[AbilityChance] = field(default_factory=list)
    unused: list[AbilityChance] = field(default_factory=list)  # could have been used, and its holder passed
    dealings: list[Dealing] = field(default_factory=list)
    rolls: list[int] = field(default_factory=list)  # before subtractions, rerolls included
    calls: int = 0
    pursuit_card: int | None = None
    outcome: Outcome | None = None
    lost: Loss | None = None
    joined: list[Seat] = field(default_factory=list)  # dealt in for the first time, after the first turn
    left: list[Seat] = field(default_factory=list)

    def of(self, seat: Seat) -> SeatLedger:
        return next(player for player in self.players if player.seat == seat)

    def deeds(self, deed: Deed) -> list[Dealing]:
        return [dealing for dealing in self.dealings if dealing.deed == deed]


class Ledger(Struct):
    turns: list[TurnLedger]
    winners: list[Seat]
    ending: Ending

    @property
    def cash(self) -> dict[Seat, int]:
        """Everyone who was ever dealt in, with what they had at the end or when they left."""
        return {player.seat: player.cash for turn in self.turns for player in turn.players}

    @property
    def leavers(self) -> set[Seat]:
        return {seat for turn in self.turns for seat in turn.left}
