"""What the stats look like, on the pages and on the wire. Each is a count, and a rate is for its reader to work out."""

from datetime import datetime
from uuid import UUID

from msgspec import Struct

from games.engine.rules.words import RoleName, Seat
from games.history.duration import minutes_text


class RoleStats(Struct):
    """The heists with this card dealt. `successes` are out of `on_team`, and `cash` is the net gain."""

    role: RoleName
    heists: int
    on_team: int
    successes: int
    cash: int


class PlaceStats(Struct):
    place: int
    games: int


class Stats(Struct):
    """Called-off games count for nothing. `ratings` follow the last 100 rated games, from before the first.

    `claims_proved` are those that the table found true, and `bargains` those that the account shook on.
    """

    username: str
    games: int
    wins: int
    rating: int
    rated_games: int
    cash: int
    boss_heists: int
    boss_successes: int
    claims: int
    lies: int
    lies_caught: int
    claims_proved: int
    bargains: int
    favours_kept: int
    favours_broken: int
    places: list[PlaceStats]
    roles: list[RoleStats]
    ratings: list[int]


class Finisher(Struct):
    seat: Seat
    name: str
    mark: int
    face: str
    place: int
    cash: int
    won: bool


class PastGame(Struct):
    """`seat`, `place`, `cash`, `won` and `left` are the account's own. If it `left`, the host may have `removed` it.

    `rating_change` is null in an unrated game. `seconds` is how long it took, leaving out pauses. It is null for a
    game from release 1.0 until that has been archived.
    """

    game: UUID
    finished_at: datetime
    called_off: bool
    seat: Seat
    place: int
    cash: int
    won: bool
    left: bool
    removed: bool
    seconds: int | None
    rating_change: int | None
    players: list[Finisher]

    @property
    def length(self) -> str:
        return "" if self.seconds is None else minutes_text(self.seconds)


class History(Struct):
    """The latest first."""

    games: list[PastGame]
    more: bool


class Rival(Struct):
    """`robbed` is what the account took from them, and `robbed_by` what they took from it. So for the others.

    `robbed` and `paid` are dollars, and the rest are times. `lied` counts lies that were caught while the other was
    the Boss. `kept` and `betrayed` count favours that were promised to the other, and kept or broken.
    """

    name: str
    mark: int
    face: str
    guest: bool
    games: int
    ahead: int
    behind: int
    robbed: int
    robbed_by: int
    busted: int
    busted_by: int
    paid: int
    paid_by: int
    picked: int
    picked_by: int
    lied: int
    lied_by: int
    kept: int
    kept_by: int
    betrayed: int
    betrayed_by: int


class GrudgeBook(Struct):
    """Those with the most games together come first."""

    rivals: list[Rival]


class SeatStanding(Struct):
    seat: Seat
    name: str
    mark: int
    face: str
    games: int
    wins: int
    cash: int


class Standings(Struct):
    """By wins, then by cash. Games that were called off are left out."""

    games: int
    players: list[SeatStanding]


class Account(Struct):
    """`shared_profile` is the path of the page that anybody may see, if there is one."""

    username: str
    joined_at: datetime
    shared_profile: str | None


class OwnSeat(Struct):
    name: str
    seat: Seat
    table_opened_at: datetime
    gang: str  # empty at a table with none


class SignedInAt(Struct):
    at: datetime
    browser: bool


class Export(Struct):
    """All that is kept about an account, except hashes."""

    account: Account
    sign_ins: list[SignedInAt]
    seats: list[OwnSeat]
    stats: Stats
    games: list[PastGame]
    rivals: list[Rival]
