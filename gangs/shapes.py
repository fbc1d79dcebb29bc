"""A gang as the API and the pages show it. The OpenAPI schema is made from these classes and their docstrings."""

from datetime import datetime
from uuid import UUID

from msgspec import Struct

from games.engine.rules.settings import Settings
from gangs.totals import RecordKind


class GangKeys(Struct):
    """The `key` reads the gang and opens its tables. The `owner_token` runs it, and is shown this once."""

    key: str
    owner_token: str
    id: UUID


class GangMember(Struct):
    """`place` goes by wins, then by cash, and is null before a first game. `streak` is their wins in a row.

    A member is `linked` to an account, or `former` once that account is deleted.
    """

    id: int
    name: str
    mark: int
    face: str
    place: int | None
    games: int
    wins: int
    cash: int
    streak: int
    linked: bool
    former: bool


class GangYear(Struct):
    """The standings of those who have played in this calendar year, by the gang's clock."""

    year: int
    games: int
    members: list[GangMember]


class GangRecord(Struct):
    """The best in any one game, or the most wins in a row. `game` is the one that set it."""

    kind: RecordKind
    member: int
    name: str
    mark: int
    face: str
    value: int
    game: UUID
    at: datetime


class RaceLine(Struct):
    member: int
    name: str
    mark: int
    face: str
    wins: list[int]


class GangRace(Struct):
    """The leaders' wins after each of these numbers of `games`."""

    games: list[int]
    lines: list[RaceLine]


class GangOut(Struct):
    """`members` are the standings for all time, and `settings` the rules that its next table opens with.

    `rules` says the same in words. `time_zone` is its clock, which is UTC while that is null. `open_table` is the code
    of the table that it is at: one that has been in use within two hours.
    """

    id: UUID
    key: str
    name: str
    settings: Settings
    rules: list[str]
    time_zone: str | None
    created_at: datetime
    games: int
    members: list[GangMember]
    this_year: GangYear
    records: list[GangRecord]
    race: GangRace
    open_table: str | None


class GangFinisher(Struct):
    """`member` is null for a bot, and for somebody who was taken off the roster."""

    member: int | None
    name: str
    mark: int
    face: str
    bot: bool
    place: int
    won: bool
    cash: int


class GangGame(Struct):
    game: UUID
    finished_at: datetime
    called_off: bool
    players: list[GangFinisher]


class GangNight(Struct):
    """Games that ended within six hours of the next, the latest first."""

    began_at: datetime
    games: list[GangGame]


class GangNights(Struct):
    """The latest first."""

    nights: list[GangNight]
    more: bool


class GangGrudge(Struct):
    """What `member` has done to `other`. `robbed` and `paid` are dollars, and the rest are times.

    `lied` counts lies that were caught while `other` was the Boss, and `kept` and `betrayed` favours promised to them.
    """

    member: int
    other: int
    games: int
    ahead: int
    robbed: int
    busted: int
    paid: int
    picked: int
    lied: int
    kept: int
    betrayed: int


class GangGrudges(Struct):
    """Both ways round, for each two members who have played together."""

    grudges: list[GangGrudge]


class GangExport(Struct):
    """All that is kept about a gang, except its owner's token and its members' accounts."""

    gang: GangOut
    nights: list[GangNight]
    grudges: list[GangGrudge]


class GangPlace(Struct):
    """A row of the standings. `moved` is the places gained in the table's last game, and `here` means seated."""

    name: str
    mark: int
    face: str
    place: int | None
    games: int
    wins: int
    cash: int
    moved: int
    here: bool


class TableGang(Struct):
    """A gang as its table sees it. `news` says how the last `game` moved it, and `key` is null for the uninvited.

    `other_rules` says that the table's rules are not the gang's, and will be if a game under them is finished.
    """

    id: UUID
    name: str
    games: int
    members: list[GangPlace]
    game: UUID | None
    news: list[str]
    other_rules: bool
    key: str | None


class GangLinks(Struct):
    """Addresses that phones can reach, each with its QR code as a `data:` URL. Opening `handover` offers the gang."""

    link: str
    link_qr: str
    handover: str
    handover_qr: str


class LinkRequest(Struct):
    """The account with this `username` says that it is this `member`."""

    id: int
    member: int
    username: str


class LinkRequests(Struct):
    requests: list[LinkRequest]
