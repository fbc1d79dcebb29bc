"""Whom a table knows: its gang's regulars, those who have left it, and a signed-in visitor. It only reads."""

from msgspec import Struct

from games.engine.rules.words import Seat
from games.models import Player, Watcher
from games.names import as_a_name
from games.tables.rosters import Regular, roster
from games.tables.snapshots import Snapshot

MOST_DEPARTED = 100  # seats that a table looks back over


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


def regulars(snapshot: Snapshot) -> list[Regular]:
    return roster().regulars(snapshot.table) if snapshot.table.gang_name else []


def departed(snapshot: Snapshot) -> list[Player]:
    """The last seat of each person who has left and is not back, the latest first."""
    if snapshot.table.seats_given == len(snapshot.seated):
        return []
    left = Player.objects.filter(table=snapshot.table.pk, human=True, anonymised=False).exclude(left_at=None)
    last_seats = {player.person: player for player in reversed(left.order_by("-seat")[:MOST_DEPARTED])}
    here = {player.person for player in snapshot.seated}
    return sorted((it for it in last_seats.values() if it.person not in here), key=lambda it: -it.seat)


def seat_of(snapshot: Snapshot, user_id: int | None) -> Player | None:
    """The seat that this account may play. One that came to it by a roster's name gives it games, and no hand."""
    return next((it for it in snapshot.seated if user_id and it.owner_id == user_id), None)


def watcher_of(snapshot: Snapshot, user_id: int | None) -> Watcher | None:
    return next((it for it in snapshot.table.watchers if user_id and it["user_id"] == user_id), None)


def regular_of(user_id: int | None, among: list[Regular]) -> Regular | None:
    """The regular who is linked to this account, or else the one as whom it last played."""
    if user_id is None or not among:
        return None
    if linked := next((it for it in among if it.user_id == user_id), None):
        return linked
    unlinked = {it.person: it for it in among if it.user_id is None}
    last = Player.objects.filter(user=user_id, person__in=unlinked).order_by("pk").last()
    return unlinked[last.person] if last else None


def usual_name(snapshot: Snapshot, user_id: int, username: str) -> str:
    """What an account is called at this table, unless it types something else."""
    if watcher := watcher_of(snapshot, user_id):
        return watcher["name"]
    earlier = (player for player in departed(snapshot) if player.user_id == user_id)
    known = seat_of(snapshot, user_id) or next(earlier, None) or regular_of(user_id, regulars(snapshot))
    return known.name if known else as_a_name(username)


def door(snapshot: Snapshot, user_id: int | None = None, username: str = "") -> Door:
    here, you = {player.person for player in snapshot.seated}, None
    if user_id:
        own, watcher = seat_of(snapshot, user_id), watcher_of(snapshot, user_id)
        name = usual_name(snapshot, user_id, username)
        you = Visitor(name, own.seat if own else None, watcher["id"] if watcher else None)
    return Door(
        regulars=[KnownName(it.name, it.mark, it.face) for it in regulars(snapshot) if it.person not in here],
        left=[KnownName(it.name, it.mark, it.face) for it in departed(snapshot)],
        you=you,
    )
