"""The fields of the story, and of the table that its scenes show. Their docstrings go into the OpenAPI schema."""

from datetime import datetime
from functools import reduce
from operator import or_
from typing import TYPE_CHECKING, Literal

from msgspec import Struct

from games.engine.rules.events import KINDS, CashChanged, PublicEvent
from games.engine.rules.facts import Claim, Condition
from games.engine.rules.words import Outcome, RoleName, Seat

if TYPE_CHECKING:
    AnyPublicEvent = PublicEvent
else:
    AnyPublicEvent = reduce(or_, (kind for kind in KINDS.values() if issubclass(kind, PublicEvent)))

BeatKind = Literal["deal", "team", "card", "roll", "getaway", "bust", "loot", "payoff", "news"]


class PlaceOut(Struct):
    """A pick or a share, in order. `seat` holds it now, `owner` was given it, and `took` is what it has brought."""

    seat: Seat
    owner: Seat
    share: int | None
    took: int | None


class Heist(Struct):
    """The middle of the table. The total of a roll is `die` less `calls`, and `failing` says if that is too low."""

    turn: int
    boss: Seat | None
    team: list[Seat]
    places: list[PlaceOut]
    conditions: list[Condition]
    loot: list[int]
    face_down: int
    die: int | None
    calls: int
    pursuit_card: int | None
    failing: bool
    outcome: Outcome | None


class SeatInPlay(Struct):
    """What lies in front of one player. `role` is null unless face up, and `takings` are not yet paid."""

    seat: Seat
    cash: int
    role: RoleName | None
    borrowed: RoleName | None
    claim: Claim | None
    takings: int


class Scene(Heist):
    """The table just after one beat. Its fields stand in for the view's while that beat is shown."""

    players: list[SeatInPlay]


class HeistPlayer(Struct):
    """One player's part in a heist. `place` counts from 1 in the team as it was locked, and is null off the team.

    `role` is their card, if it was face up at the end. `gained` leaves out payments between players.
    """

    seat: Seat
    name: str
    mark: int
    face: str
    place: int | None
    removed: bool
    role: RoleName | None
    gained: int


class HeistSummary(Struct):
    """A finished heist. `text` says how it ended, and `lines` what each card did.

    `players` has the team, and then anybody else who showed a card, gained or lost.
    """

    turn: int
    boss: Seat
    outcome: Outcome
    text: str
    lines: list[str]
    players: list[HeistPlayer]


class ShownCard(Struct, frozen=True):
    seat: Seat
    role: RoleName


class Beat(Struct):
    """One sentence of the story, to be shown from `at` to `until`. `n` rises by one with each beat at the table.

    A beat that takes no time is only a line in the log, and has no `kind`. Any other holds the stage from `starts`, and
    until `at` builds up to its result, which no screen may show yet. A `big` one takes over the shared screen.

    `event` is the chief of the events that it tells, and `cash` are those that move cash. `seats` is whom it is about,
    and `cards` starts with the card that is played. A payoff has a `summary`. A beat that was over when the story last
    grew has lost its `scene` and `summary`.
    """

    n: int
    event: AnyPublicEvent
    text: str
    starts: datetime
    at: datetime
    until: datetime
    kind: BeatKind | None
    big: bool
    headline: str | None
    seats: list[Seat]
    cards: list[ShownCard]
    cash: list[CashChanged]
    scene: Scene | None
    summary: HeistSummary | None
