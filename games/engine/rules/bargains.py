"""What a bargain is made of. `offers.py` makes bargains, `favours.py` judges them, and the Payoff pays cuts."""

from copy import copy

from msgspec import Struct
from msgspec.structs import replace

from games.engine.rules.words import Closing, Fate, PledgeKind, Seat
from games.engine.rules.words import gettext_noop as _

MONEY = frozenset({PledgeKind.CASH, PledgeKind.TAKINGS})
CARD_FAVOURS = frozenset({PledgeKind.LIE_LOW, PledgeKind.RESCUE, PledgeKind.WRECK})  # kept or broken in a window

_SENTENCES = {
    PledgeKind.CASH: _("%(seat)s pays %(other)s $%(amount)d."),
    PledgeKind.TAKINGS: _("%(seat)s cuts %(other)s in for $%(amount)d."),
    PledgeKind.HIRE: _("%(seat)s takes %(other)s on this heist."),
    PledgeKind.LEAVE_OUT: _("%(seat)s leaves %(target)s out."),
    PledgeKind.HIRE_NEXT: _("%(seat)s takes %(other)s next time."),
    PledgeKind.LIE_LOW: _("%(seat)s lies low."),
    PledgeKind.RESCUE: _("%(seat)s rescues the team."),
    PledgeKind.WRECK: _("%(seat)s wrecks the heist."),
}


class Pledge(Struct, frozen=True, omit_defaults=True):
    """What one side of a bargain gives. Money has an `amount`, and `leave_out` names a `seat`."""

    kind: PledgeKind
    amount: int | None = None
    seat: Seat | None = None

    @property
    def sentence(self) -> str:
        """Its blanks are `seat`, who gives it, `other`, who gets it, `target` and `amount`."""
        return _SENTENCES[self.kind]


class Promise(Struct, omit_defaults=True):
    """A pledge that has been shaken on: `seat` owes it `to` the other player in bargain `id`."""

    id: int
    seat: Seat
    to: Seat
    pledge: Pledge
    fate: Fate = Fate.PENDING
    paid: int | None = None
    asked: bool = False  # a window has asked `seat` since the handshake
    used: tuple[str, ...] = ()  # the abilities that `seat` has used since the handshake


class Bargain(Struct, omit_defaults=True):
    """An offer `by` one player `to` another. The handshake fills `promises`, with the offerer's first."""

    id: int
    turn: int
    by: Seat
    to: Seat
    give: Pledge
    get: Pledge
    closed: Closing | None = None
    promises: list[Promise] = []

    @property
    def agreed(self) -> bool:
        return bool(self.promises)

    @property
    def open(self) -> bool:
        return not self.promises and self.closed is None

    @property
    def sides(self) -> tuple[tuple[Seat, Seat, Pledge], tuple[Seat, Seat, Pledge]]:
        """Each side's giver, receiver and pledge."""
        return (self.by, self.to, self.give), (self.to, self.by, self.get)

    def promise_of(self, seat: Seat) -> Promise:
        return self.promises[seat != self.by]

    def copy(self) -> "Bargain":
        return replace(self, promises=[copy(promise) for promise in self.promises])
