"""What the door shows: a gang's regulars, those who have left, and what the table knows of a signed-in visitor."""

from msgspec import Struct

from games.engine.rules.words import Seat
from games.names import as_a_name
from games.tables import people
from games.tables.rosters import circle_of
from games.tables.snapshots import Snapshot


class KnownName(Struct):
    name: str
    mark: int
    face: str


class Visitor(Struct):
    """The name that this account goes by here, the `seat` that joining would give back, and its `watcher` id."""

    name: str
    seat: Seat | None
    watcher: int | None


class Door(Struct):
    """Joining under one of these names continues that person's row: a gang's `regulars`, and those who have `left`.

    Nobody who is seated is listed. `you` is null without an account's token.
    """

    regulars: list[KnownName]
    left: list[KnownName]
    you: Visitor | None


def door(snapshot: Snapshot, user_id: int | None = None, username: str = "") -> Door:
    regulars, seated = circle_of(snapshot.table).regulars(), {player.person_id for player in snapshot.seated}
    left = people.departed(snapshot, regulars)
    return Door(
        regulars=[KnownName(it.name, it.mark, it.face) for it in regulars if it.person_id not in seated],
        left=[KnownName(it.name, it.mark, it.face) for it in left],
        you=visitor(snapshot, user_id, username) if user_id else None,
    )


def visitor(snapshot: Snapshot, user_id: int, username: str) -> Visitor:
    seat, watcher = snapshot.seat_of(user_id), snapshot.watcher_of(user_id)
    regulars = circle_of(snapshot.table).regulars()
    earlier = (it for it in (*people.departed(snapshot, regulars), *regulars) if it.person.user_id == user_id)
    known = watcher or seat or next(earlier, None)
    name = known.name if known else as_a_name(username)
    return Visitor(name, seat.seat if seat else None, watcher.number if watcher else None)
