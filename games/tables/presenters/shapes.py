"""The view's fields. The OpenAPI schema is made from these classes, and their docstrings go into it.

A class whose plain name is taken by the rules, a model or Django ends in `Out`. The schema leaves that suffix off.
"""

from datetime import datetime
from typing import Literal
from uuid import UUID

from msgspec import Struct

from games.engine.rules.facts import Condition
from games.engine.rules.settings import Settings
from games.engine.rules.words import Ending, Feat, Order, Phase, PledgeKind, PromptKind, RoleName, Seat, Side, Window
from games.tables.boss_wait import Pitches
from games.tables.presenters.bargain_shapes import OwedPlace, ShownBargain, Standoff, Suggestion
from games.tables.presenters.story_shapes import Beat, Heist, HeistSummary, Job, SeatInPlay


class PlayerOut(SeatInPlay, kw_only=True):
    """`mark` is their colour and emblem. `character` is the bot that plays the seat, and a `stand_in` is a person's.

    A newcomer is not `dealt_in` until the next turn. Somebody who has `left` stays listed until this one ends.
    Players who share a phone have the same number in `phone`, which is null for everybody else.
    A bot has an `intro` for the lobby, and `says` is the line that it is saying at the view's `now`.
    `may_give` is what they may pledge in a bargain now.
    """

    name: str
    mark: int
    face: str
    bot: bool
    character: str | None
    stand_in: bool
    host: bool
    dealt_in: bool
    left: bool
    phone: int | None
    may_give: list[PledgeKind]
    intro: str | None
    says: str | None


class RemarkOut(Struct):
    """A line that a bot says from `at` until `until`, on the story's clock. It may lie in the future."""

    seat: Seat
    text: str
    at: datetime
    until: datetime


class WatcherOut(Struct):
    """Somebody in the room with no seat. A free seat goes to the first in the list who `wants_seat`."""

    id: int
    name: str
    wants_seat: bool


class QuestionOut(Struct):
    """What the game has stopped for, in public words. Screens show it from `at`, under the story's last scene.

    A countdown runs from `counts_from`, when that scene ends. `skip` says what happens if the host skips a player.
    In a `held` window everyone answers by hand. A `standoff` stays open until `open_until`, though all have answered.
    """

    id: str
    kind: PromptKind
    window: Window | None
    seats: list[Seat]
    countdown: bool
    text: str
    skip: str
    at: datetime
    counts_from: datetime | None
    can_hold: bool
    held: bool
    standoff: bool
    open_until: datetime | None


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


class SeatRequest(Struct):
    """A new device has asked for a seat. Once `approved` it gets it at `at`, unless the seat's player refuses."""

    seat: Seat
    approved: bool
    at: datetime


class WatcherRequest(Struct):
    """The same, for a watcher's place."""

    watcher: int
    approved: bool
    at: datetime


class HostRequest(Struct):
    """This player becomes host at `at`, unless the host refuses."""

    seat: Seat
    at: datetime


class PublicView(Heist):
    """The part of a view that is the same for everybody. `gang` is the name of the table's gang, if it has one.

    `last_turn` is the heist that has been named as the last. `can_win` is who could win this one, as it was dealt.
    `first_night` says that the rules are a first night's, and that the table has yet to finish a game. While
    `orders_late`, a closed window's uses are being carried out, so a new order counts only from the next one.
    """

    code: str
    gang: str | None
    game: UUID | None
    status: Literal["lobby", "playing", "finished"]
    settings: Settings
    phase: Phase | None
    players: list[PlayerOut]
    players_needed: int
    watchers: list[WatcherOut]
    question: QuestionOut | None
    waiting_on: list[Seat]
    deadline: datetime | None
    terms: TermsOut | None
    draft: Draft | None
    pitches: Pitches | None
    remarks: list[RemarkOut]
    claims_open: bool
    bargains: list[ShownBargain]
    standoff: Standoff | None
    winners: list[Seat]
    ending: Ending | None
    last_heist: bool
    last_turn: int | None
    job: Job | None
    can_win: list[Seat]
    first_night: bool
    orders_late: bool
    locked: bool
    paused: bool
    talk_until: datetime | None
    seat_requests: list[SeatRequest]
    watcher_requests: list[WatcherRequest]
    host_request: HostRequest | None
    unattended: bool
    has_screen: bool
    screen_language: str | None
    screen_lag: float
    screen_flash: datetime | None
    story: list[Beat]
    previous_heist: HeistSummary | None


class Payee(Struct):
    """Somebody whom you may pay now, and the most that you may pay them."""

    seat: Seat
    most: int


class OrderChoice(Struct):
    """An order that you can give now. It has a `warning` if it could break your word, whatever your card."""

    order: Order
    label: str
    help: str
    warning: str | None


class Me(Struct):
    """Your hand. `side` is the side of your card that applies, once the team is locked.

    `advice` says what *use* would do now, or when your card's moment comes, and `dropped` why a use came to nothing.
    `orders` is empty when you can give none. Otherwise `if_played` says what the order `play` would do, and when.
    `suggestions` are the offers that fit this moment, best first.
    """

    seat: Seat
    role: RoleName | None
    loot: list[int] | None
    cut: list[int] | None
    side: Side | None
    can_use: bool
    advice: str | None
    dropped: str | None
    order: Order
    orders: list[OrderChoice]
    if_played: str | None
    payees: list[Payee]
    suggestions: list[Suggestion]
    offers_left: int


class Odds(Struct):
    """The chance that a team of this size succeeds, if it is chosen blind and only its Cop and Wheelman act."""

    size: int
    success: float


class PromptOut(Struct):
    """Your question. `labels` names the outcome of each option, and `odds` is for a Boss who is choosing a team.

    A window is your `first` if none has asked you since you got this card and side. It is the moment to offer orders.
    If an answer to a window could break your word, `warnings` has an entry for each option. `owed` is for a team.
    """

    id: str
    kind: PromptKind
    window: Window | None
    options: list[int | str]
    min: int
    max: int
    text: str
    labels: list[str]
    odds: list[Odds]
    first: bool
    warnings: list[str | None]
    owed: list[OwedPlace]


class PrivateView(Struct):
    """The part of a view that is made afresh for each viewer."""

    revision: int
    now: datetime
    me: Me | None
    prompt: PromptOut | None


class ViewOut(PublicView):
    """Everything that one viewer may know now. Keep the one with the highest `revision`.

    A game that is `unattended` waits, because every seat is played by a bot. `previous_heist` is set by the move that
    ends a heist, so a screen that follows the story shows it only once the story has reached the next turn.
    """

    revision: int
    now: datetime
    me: Me | None
    prompt: PromptOut | None
