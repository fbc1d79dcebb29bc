"""The fields of a view that are about bargains. Their docstrings go into the OpenAPI schema."""

from typing import Literal

from msgspec import Struct

from games.engine.rules.bargains import Pledge
from games.engine.rules.words import Closing, Fate, Seat


class Suggestion(Struct):
    """An offer that is ready to send to any of the players in `to`.

    If `most` is set, `text` has the blank `{amount}`, and the money may be any amount from 1 to `most`. If `others` is
    not empty, `text` has the blank `{name}`: choose one of them as the `seat` to leave out.
    """

    to: list[Seat]
    give: Pledge
    get: Pledge
    text: str
    most: int | None
    others: list[Seat]


class BargainSide(Struct):
    """What `seat` gives, in their own words. `fate` is null until the handshake, and `paid` is the money that moved."""

    seat: Seat
    text: str
    fate: Fate | None
    paid: int | None


class ShownBargain(Struct):
    """An offer or a bargain. `sides` has the offerer's first. `closed` says how an offer ended with no handshake.

    An open offer has the label of the button that would `accept` it, any `problem` that prevents that for now, and the
    `counters` that its receiver might send back.
    """

    id: int
    by: Seat
    to: Seat
    give: Pledge
    get: Pledge
    state: Literal["open", "agreed", "refused", "lapsed"]
    closed: Closing | None
    text: str
    sides: list[BargainSide]
    accept: str | None
    problem: str | None
    counters: list[Suggestion]


class BargainFates(Struct):
    """What had become of each side of an agreed bargain at one point of the story, with the offerer's first."""

    id: int
    fates: list[Fate]


class Demand(Struct):
    """An offer that any of the players in `by` can make with one tap, whatever their card."""

    by: list[Seat]
    to: Seat
    give: Pledge
    get: Pledge
    text: str


class Standoff(Struct):
    """The getaway is `failing`, or one call from it, and the window has asked these `seats`."""

    failing: bool
    seats: list[Seat]
    demands: list[Demand]


class OwedPlace(Struct):
    """The Boss has promised that this player will be `on_team`, or will not. Any other team earns the `warning`."""

    seat: Seat
    on_team: bool
    warning: str
