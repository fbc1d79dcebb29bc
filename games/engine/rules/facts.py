"""What the whole table knows about this turn. Only public events write here."""

from collections import defaultdict
from dataclasses import dataclass, field

import msgspec

from games.engine.rules.bargains import Bargain, Promise
from games.engine.rules.claims import Judge
from games.engine.rules.settings import Settings
from games.engine.rules.words import (
    Closing,
    Ending,
    Fate,
    Feat,
    Outcome,
    Phase,
    PledgeKind,
    PromptKind,
    RoleName,
    Seat,
    Side,
    Treatment,
    Verdict,
    Window,
)

Memory = dict[Seat, dict[Treatment, int]]  # how often each other player has treated one player in each way


class Condition(msgspec.Struct, frozen=True):
    """The Boss's promise: if this member does the feat, their pick moves to this place, counted from 1."""

    seat: Seat
    feat: Feat = msgspec.field(name="if")
    pick: int


class Claim(msgspec.Struct, frozen=True):
    """What a player says: their role, their price as a pick or a share, or the best card in the loot."""

    role: RoleName | None = None
    pick: int | None = None
    share: int | None = None
    best_loot: int | None = None


class Record(msgspec.Struct, frozen=True):
    """What the table has seen one player do in this game. The last four entries are their word."""

    heists: int = 0
    busts: int = 0
    sabotages: int = 0
    claims: int = 0
    claims_backed: int = 0
    claims_exposed: int = 0
    favours_kept: int = 0
    favours_broken: int = 0


class Decks(msgspec.Struct, frozen=True):
    """What is left of the decks that are drawn down. Every card leaves them face up, so this is no secret."""

    loot: tuple[int, ...] = ()
    boss_change: bool = False
    pursuit: tuple[int, ...] = ()
    pursuit_players: int = 0


@dataclass(slots=True)
class Card:
    """A face-up role card. Its spent sides travel with it."""

    role: RoleName
    spent: set[Side] = field(default_factory=set)


@dataclass(slots=True)
class Place:
    """A pick or a share. It was given to its owner, and pays its holder."""

    owner: Seat
    holder: Seat
    share: int | None = None
    took: int | None = None


@dataclass(slots=True)
class Question:
    """What the game has stopped for. In a countdown, `seats` never shrinks, because the answers are sealed."""

    number: int
    step: str
    phase: Phase
    kind: PromptKind
    seats: list[Seat]
    options: list[int] = field(default_factory=list)
    ability: str | None = None
    window: Window | None = None
    countdown: bool = False
    first_asked: list[Seat] = field(default_factory=list)  # those whom no window has asked before, with this card
    asked: list[Seat] = field(default_factory=list)  # everyone whom the window asked, answered or not
    asked_again: set[Seat] = field(default_factory=set)  # gave their word in this window, so it waits for them
    close_call: bool = False  # a standoff that has not been held
    held_by: Seat | None = None

    @property
    def can_hold(self) -> bool:
        return self.countdown or self.close_call


@dataclass(slots=True)
class PublicFacts:
    settings: Settings = field(default_factory=Settings)
    turn: int = 0
    boss: Seat = 0
    run: int = 1  # which heist in a row this is for the Boss
    seats: list[Seat] = field(default_factory=list)  # dealt into this turn, clockwise from the Boss
    seating: list[Seat] = field(default_factory=list)  # at the table now, and so dealt into the next turn
    cash: dict[Seat, int] = field(default_factory=dict)
    records: dict[Seat, Record] = field(default_factory=dict)
    memories: dict[Seat, Memory] = field(default_factory=dict)
    decks: Decks = field(default_factory=Decks)
    last_heist: bool = False
    next_is_last: bool = False

    claims: dict[Seat, Claim] = field(default_factory=dict)
    locked_claims: dict[Seat, Claim] = field(default_factory=dict)  # those that stood when the team was locked
    judge: Judge = field(default_factory=Judge)
    verdicts: dict[Seat, Verdict] = field(default_factory=dict)  # on the locked claims
    bargains: dict[int, Bargain] = field(default_factory=dict)  # this turn's, and earlier ones that were still running
    promises: list[Promise] = field(default_factory=list)  # the sides of those bargains, in the order agreed
    payments: list[tuple[Seat, Seat, int]] = field(default_factory=list)  # payer, payee, sum

    team: list[Seat] = field(default_factory=list)
    places: list[Place] = field(default_factory=list)
    early_pickers: list[Seat] = field(default_factory=list)  # the Boss, and the members who were placed before them
    conditions: list[Condition] = field(default_factory=list)
    cards: dict[Seat, Card] = field(default_factory=dict)
    borrowed: dict[Seat, RoleName] = field(default_factory=dict)

    cased: set[Seat] = field(default_factory=set)  # have seen the Boss's loot cards
    face_down: int = 0
    loot: list[int] = field(default_factory=list)
    roll: int | None = None
    calls: int = 0
    pursuit_card: int | None = None
    getaway_over: bool = False
    feats: dict[Feat, Seat] = field(default_factory=dict)
    stopped_cop: Seat | None = None
    outcome: Outcome | None = None
    takings: dict[Seat, int] = field(default_factory=lambda: defaultdict(int))
    usurper: Seat | None = None

    question: Question | None = None
    questions: int = 0
    window_number: int = 0  # the question that the latest window asked
    asked: set[Seat] = field(default_factory=set)  # by a window, since their card or side last changed
    skipped: set[Seat] = field(default_factory=set)  # by the host, so their silence passes
    acted: set[Seat] = field(default_factory=set)  # have used an ability since that window opened
    stirred: bool = False  # something has happened since then that reopens it

    heir: tuple[Seat, int] | None = None  # the next Boss and their run, while the game waits for players
    winners: list[Seat] | None = None
    ending: Ending | None = None

    @property
    def over(self) -> bool:
        return self.winners is not None

    @property
    def last_turn(self) -> int | None:
        """The heist that the host has named as the last."""
        if self.last_heist or self.next_is_last:
            return self.turn + (self.next_is_last or self.heir is not None)
        return None

    @property
    def stopped(self) -> bool:
        """Nothing more can happen until somebody does something."""
        return self.question is not None or self.winners is not None or self.heir is not None

    @property
    def failed(self) -> bool:
        return self.outcome in (Outcome.CAUGHT, Outcome.BUSTED)

    @property
    def total(self) -> int:
        """The die, less the calls to the cops."""
        return (self.roll or 0) - self.calls

    @property
    def margin(self) -> int:
        """How many more calls to the cops would make the roll fail."""
        return self.total - self.settings.failing_roll

    @property
    def failing(self) -> bool:
        """The getaway fails unless something changes."""
        if Feat.RESCUES_TEAM in self.feats:
            return False
        if self.pursuit_card is not None:
            return self.pursuit_card <= len(self.team)
        return self.roll is not None and self.margin <= 0

    @property
    def close_call(self) -> bool:
        """The getaway is failing, or one call from it."""
        return self.failing or self.margin == 1

    @property
    def standoff(self) -> bool:
        """The open window is a pursuit that hangs in the balance, whether or not it has been held."""
        return self.question is not None and self.question.window == Window.PURSUIT and self.close_call

    @property
    def claims_open(self) -> bool:
        return self.question is not None and self.question.phase == Phase.FORMING

    @property
    def present(self) -> list[Seat]:
        """Dealt into this turn and still here, clockwise from the Boss."""
        return [seat for seat in self.seats if seat in self.seating]

    def side(self, seat: Seat) -> Side:
        return Side.ON_TEAM if seat in self.team else Side.OFF_TEAM

    def crew(self) -> list[Seat]:
        """The members other than the Boss, who cannot be removed, exposed or swapped with."""
        return [seat for seat in self.seats[1:] if seat in self.team]

    def pending(self, seat: Seat | None = None) -> list[Promise]:
        """The promises that have yet to be judged or paid, of one player or of all."""
        return [it for it in self.promises if it.fate == Fate.PENDING and seat in (None, it.seat)]

    def end_bargains(self, *, game_over: bool = False) -> None:
        """Open offers lapse with the turn. So do promises, except that one for a later team lasts as the game does."""
        for bargain in self.bargains.values():
            if bargain.open:
                bargain.closed = Closing.LAPSED
        for promise in self.pending():
            if game_over or promise.pledge.kind != PledgeKind.HIRE_NEXT:
                promise.fate = Fate.LAPSED

    def note(self, seat: Seat, entry: str) -> None:
        """Add one to an entry of a player's record."""
        record = self.records[seat]
        self.records[seat] = msgspec.structs.replace(record, **{entry: getattr(record, entry) + 1})
