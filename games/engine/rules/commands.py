"""What people, bots and the clock can ask the referee to do."""

from collections.abc import Sequence
from dataclasses import dataclass

from games.engine.rules.bargains import Pledge
from games.engine.rules.facts import Claim, Condition
from games.engine.rules.words import Order, Seat

Option = int | str

USE = "use"
PASS = "pass"
ROLL = "roll"


@dataclass(slots=True)
class Start:
    seating: Sequence[Seat]


@dataclass(slots=True)
class Answer:
    seat: Seat
    prompt: str
    choice: Sequence[Option]
    shares: Sequence[int] | None = None
    conditions: Sequence[Condition] = ()

    @property
    def numbers(self) -> list[int]:
        """The choice, for a prompt whose options are seats or values."""
        return [int(option) for option in self.choice]


@dataclass(slots=True)
class Pay:
    seat: Seat
    to: Seat
    amount: int


@dataclass(slots=True)
class PostClaim:
    seat: Seat
    claim: Claim


@dataclass(slots=True)
class MakeOffer:
    seat: Seat
    to: Seat
    give: Pledge
    get: Pledge


@dataclass(slots=True)
class AcceptOffer:
    seat: Seat
    id: int


@dataclass(slots=True)
class CloseOffer:
    """Refuse an offer, or withdraw one's own."""

    seat: Seat
    id: int


@dataclass(slots=True)
class Hold:
    seat: Seat


@dataclass(slots=True)
class GiveOrder:
    seat: Seat
    order: Order


@dataclass(slots=True)
class FollowOrders:
    """The open question has reached the screens, so orders answer it."""


@dataclass(slots=True)
class Expire:
    """The countdown has run out. `unseen` are the people whose phones never showed it."""

    unseen: Sequence[Seat] = ()


@dataclass(slots=True)
class CloseWindow:
    """A standoff that everyone has answered has had its time for haggling."""


@dataclass(slots=True)
class Skip:
    seat: Seat


@dataclass(slots=True)
class Reseat:
    """Everyone now at the table, clockwise: it is how people join, leave and move."""

    seating: Sequence[Seat]


@dataclass(slots=True)
class CallLastHeist:
    """`turn` names it: this heist, which is the default, or the next."""

    turn: int | None = None


@dataclass(slots=True)
class EndNow:
    """The richest wins, with the cash as it stands."""


@dataclass(slots=True)
class CallOff:
    pass


Command = (
    Start
    | Answer
    | Pay
    | PostClaim
    | MakeOffer
    | AcceptOffer
    | CloseOffer
    | Hold
    | GiveOrder
    | FollowOrders
    | Expire
    | CloseWindow
    | Skip
    | Reseat
    | CallLastHeist
    | EndNow
    | CallOff
)
