"""What one beat of a story tells."""

from msgspec import Struct

from games.engine.rules.events import CashChanged
from games.engine.rules.words import Seat
from games.tables.presenters.story_shapes import AnyPublicEvent, AsideKind, BeatKind, BigMoment, ShownCard, ShownVerdict
from games.tables.story.lines import Line


class BeatContent(Struct, frozen=True, omit_defaults=True):
    """A beat without its times. With a `kind` it is a scene, or else a line in the log. `Beat` describes the fields."""

    event: AnyPublicEvent
    line: Line
    kind: BeatKind | None = None
    headline: Line | None = None
    seats: list[Seat] = []
    cards: list[ShownCard] = []
    cash: list[CashChanged] = []
    turns_a_card: bool = False
    play: Line | None = None  # a card and what it did, for the heist's summary; None while it has yet to be aimed
    verdicts: list[ShownVerdict] = []
    aside: AsideKind | None = None
    bargain: int | None = None
    moment: BigMoment | None = None
