"""Replies other than the view."""

from functools import reduce
from operator import or_

from msgspec import Struct, defstruct

from games.engine.rules.events import KINDS, HiddenEvent
from games.engine.rules.words import Seat


class Seated(Struct):
    """The token is shown this once. Send it as `Authorization: Bearer …`."""

    seat: Seat
    token: str


class OwnPlace(Struct):
    """One of the two is null: a token is a watcher's, or it holds a seat."""

    watcher: int | None
    seat: Seat | None


class Admitted(OwnPlace):
    """The token is shown this once. It has a `seat` already if one was wanted and free."""

    token: str


class GoneBefore(Struct):
    """Those who went away before the caller sat down, and have not been back."""

    seats: list[Seat]
    watchers: list[int]


class SeatRequestState(Struct):
    """Once it is `granted`, the token holds the seat."""

    granted: bool


# For the schema alone: each kind that a viewer can meet, with its number.
_numbered = (
    defstruct(
        f"{cls.__name__}Event", [("n", int)], bases=(cls,), tag=kind, kw_only=True, namespace={"__doc__": cls.__doc__}
    )
    for kind, cls in KINDS.items()
    if not issubclass(cls, HiddenEvent)
)
Events = defstruct("Events", [("events", list[reduce(or_, _numbered)]), ("more", bool)])  # type: ignore[misc]
