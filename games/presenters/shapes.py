"""The view's fields. The OpenAPI schema is made from these classes, and their docstrings go into it.

A class whose plain name is taken by the rules, a model or Django ends in `Out`. The schema leaves that suffix off.
"""

from datetime import datetime
from functools import reduce
from operator import or_
from typing import TYPE_CHECKING, Literal
from uuid import UUID

from msgspec import Struct

from games.rules.events import KINDS, PublicEvent
from games.rules.facts import Claim, Condition
from games.rules.settings import Settings
from games.rules.words import Ending, Feat, Outcome, Phase, PromptKind, RoleName, Seat, Side, Window

if TYPE_CHECKING:
    AnyPublicEvent = PublicEvent
else:
    AnyPublicEvent = reduce(or_, (kind for kind in KINDS.values() if issubclass(kind, PublicEvent)))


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


class Beat(Struct):
    """A public event, to be shown from `at` to `until`. `n` rises by one with each beat at the table.

    A beat that takes no time is an aside, such as a claim. It has no `scene`, nor has one that was over when the story
    last grew.
    """

    n: int
    event: AnyPublicEvent
    text: str
    at: datetime
    until: datetime
    scene: Scene | None


class PlayerOut(SeatInPlay):
    """`mark` is their colour and emblem. `character` is the bot that plays the seat, and a `stand_in` is a person's.

    A newcomer is not `dealt_in` until the next turn. Somebody who has `left` stays listed until this one ends.
    """

    name: str
    mark: int
    bot: bool
    character: str | None
    stand_in: bool
    host: bool
    dealt_in: bool
    left: bool


class QuestionOut(Struct):
    """What the game has stopped for, in public words. Screens show it from `at`, when the story has caught up.

    `skip` says what happens if the host skips a player.
    """

    id: str
    kind: PromptKind
    window: Window | None
    seats: list[Seat]
    countdown: bool
    text: str
    skip: str
    at: datetime


class Draft(Struct):
    """The team that the Boss is building. It binds nobody."""

    team: list[Seat]
    shares: list[int] | None
    conditions: list[Condition]


class TermsOut(Struct):
    """What a Boss sets: shares that add up to `total`, or else a pick order, with conditions on `feats`."""

    total: int | None
    boss_first: bool
    feats: list[Feat]


class Pitches(Struct):
    """A bot Boss cannot hear the room, so it waits for a claim from these people, up to a time."""

    waiting_on: list[Seat]
    until: datetime


class SeatRequest(Struct):
    """A new device has asked for a seat. Once `approved` it gets it at `at`, unless the seat's player refuses."""

    seat: Seat
    approved: bool
    at: datetime


class HostRequest(Struct):
    """This player becomes host at `at`, unless the host refuses."""

    seat: Seat
    at: datetime


class PublicView(Heist):
    """The part of a view that is the same for everybody. `gang` is the name of the table's gang, if it has one."""

    code: str
    gang: str | None
    game: UUID | None
    status: Literal["lobby", "playing", "finished"]
    settings: Settings
    phase: Phase | None
    players: list[PlayerOut]
    players_needed: int
    question: QuestionOut | None
    waiting_on: list[Seat]
    deadline: datetime | None
    terms: TermsOut | None
    draft: Draft | None
    pitches: Pitches | None
    claims_open: bool
    winners: list[Seat]
    ending: Ending | None
    last_heist: bool
    locked: bool
    paused: bool
    talk_until: datetime | None
    seat_requests: list[SeatRequest]
    host_request: HostRequest | None
    story: list[Beat]


class Payee(Struct):
    """Somebody whom you may pay now, and the most that you may pay them."""

    seat: Seat
    most: int


class Me(Struct):
    """Your hand. `side` is the side of your card that applies, once the team is locked.

    `advice` says what *use* would do now, or when your card's moment comes, and `dropped` why a use came to nothing.
    """

    seat: Seat
    role: RoleName | None
    loot: list[int] | None
    cut: list[int] | None
    side: Side | None
    can_use: bool
    advice: str | None
    dropped: str | None
    standing_pass: bool
    payees: list[Payee]


class Odds(Struct):
    """The chance that a team of this size succeeds, if it is chosen blind and only its Cop and Wheelman act."""

    size: int
    success: float


class PromptOut(Struct):
    """Your question. `labels` names the outcome of each option, and `odds` is for a Boss who is choosing a team."""

    id: str
    kind: PromptKind
    window: Window | None
    options: list[int | str]
    min: int
    max: int
    text: str
    labels: list[str]
    odds: list[Odds]


class PrivateView(Struct):
    """The part of a view that is made afresh for each viewer."""

    revision: int
    now: datetime
    me: Me | None
    prompt: PromptOut | None


class ViewOut(PublicView):
    """Everything that one viewer may know now. Keep the one with the highest `revision`."""

    revision: int
    now: datetime
    me: Me | None
    prompt: PromptOut | None
