"""The fields of the story, and of the table that its scenes show. Their docstrings go into the OpenAPI schema."""

from datetime import datetime
from functools import reduce
from operator import or_
from typing import TYPE_CHECKING, Literal

from msgspec import UNSET, Struct, UnsetType, field

from games.engine.rules.events import KINDS, CashChanged, PublicEvent
from games.engine.rules.facts import Claim, Condition
from games.engine.rules.words import Outcome, RoleName, Seat, Verdict
from games.tables.presenters.bargain_shapes import BargainFates

if TYPE_CHECKING:
    AnyPublicEvent = PublicEvent
else:
    AnyPublicEvent = reduce(or_, (kind for kind in KINDS.values() if issubclass(kind, PublicEvent)))

BeatKind = Literal[
    "deal", "team", "card", "roll", "getaway", "bust", "loot", "payoff", "verdict", "favour", "cut", "moment", "news"
]
AsideKind = Literal["offer", "handshake", "payment", "kept", "true", "rivals"]
BigMoment = Literal["new_leader", "comeback", "can_win"]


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


class ShownClaim(Claim, frozen=True):
    """A player's claim. `verdict` is null while the table cannot tell, and a claim that has one stays on show."""

    verdict: Verdict | None = None


class Word(Struct, frozen=True):
    """A player's claims that were found true and lies that were caught, and favours kept and broken, in this game."""

    true: int = 0
    lies: int = 0
    kept: int = 0
    broken: int = 0


class SeatInPlay(Struct):
    """What lies in front of one player. `role` is null unless face up, and `takings` are not yet paid."""

    seat: Seat
    cash: int
    role: RoleName | None
    borrowed: RoleName | None
    claim: ShownClaim | None
    takings: int
    word: Word = Word()


class Scene(Heist):
    """The table just after one beat. Its fields stand in for the view's while that beat is shown."""

    players: list[SeatInPlay]
    fates: list[BargainFates] = []
    can_win: list[Seat] = []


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
    """A finished heist. `text` says how it ended, and `lines` what each card did, most money first.

    `players` has the team, and then anybody else who showed a card, gained or lost. `words` has its verdicts,
    the favours that were kept or broken, and the cuts that were paid.
    """

    turn: int
    boss: Seat
    outcome: Outcome
    text: str
    lines: list[str]
    players: list[HeistPlayer]
    words: list[str]


class ShownCard(Struct, frozen=True):
    seat: Seat
    role: RoleName


class Job(Struct, frozen=True):
    """What a heist is called, and where it is. Neither changes a rule."""

    name: str
    place: str


class Subject(Struct, frozen=True):
    """What a claim is about: a role, or the best loot card."""

    role: RoleName | None = None
    best_loot: int | None = None


class ShownVerdict(Struct, frozen=True):
    """What a player `said`, beside what it `is`. The fields of that are null if the table has not seen it."""

    seat: Seat
    verdict: Verdict
    said: Subject
    seen: Subject = field(name="is")


class Aside(Struct):
    """A line of the log that is worth showing beside the stage, from its `at` to `until`. It holds nothing up."""

    kind: AsideKind
    until: datetime


class Beat(Struct):
    """One sentence of the story, to be shown from `at` to `until`. `n` rises by one with each beat at the table.

    A beat that takes no time is only a line in the log, and has no `kind`. Any other holds the stage from `starts`, and
    until `at` builds up to its result, which no screen may show yet. A `big` one takes over the shared screen.

    `event` is the chief of the events that it tells, and `cash` are those that move cash. `seats` is whom it is about,
    and `cards` starts with the card that is played. A payoff has a `summary`. A beat that was over when the story last
    grew has lost its `scene`, `job` and `summary`.

    `verdicts` has the lie that a `verdict` scene is about, or the true claims that any other beat proves. `bargain` is
    the id of the one that it is about, and `moment` says which a `moment` scene is.

    With a screen lag, the first scene of each move has the table `before` it, for a phone that opens while it waits.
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
    job: Job | None
    verdicts: list[ShownVerdict]
    aside: Aside | None
    bargain: int | None
    moment: BigMoment | None
    before: Scene | UnsetType = UNSET


class Told(Struct):
    """All that a view takes from the story, in one language."""

    beats: list[Beat]
    previous: HeistSummary | None
    job: Job | None
    can_win: list[Seat]
    practised: bool  # this table has played an earlier game to its end
