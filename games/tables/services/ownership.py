"""Seats that belong to an account. Each change is made under its table's lock, one table at a time."""

from collections.abc import Callable, Collection, Iterator
from contextlib import contextmanager, suppress
from uuid import UUID

from django.db.models import Q, QuerySet
from django.utils import translation
from django.utils.translation import gettext as _

from games.models import Player, SeatToken, Table, Watcher
from games.names import former_player
from games.tables import errors, people, tokens
from games.tables.services import seats
from games.tables.services.editing import edit_room
from games.tables.services.room import Room


@contextmanager
def _at_the_seat_of(token: str) -> Iterator[tuple[Room, Player]]:
    """The token of a guest who has left holds no seat, but still proves whose games those were."""
    proof = SeatToken.objects.filter(Q(live=True) | Q(player__left_at__isnull=False), pk=tokens.digest(token))
    table_id = proof.values_list("player__table", flat=True).first()
    if table_id is None:
        raise errors.BadToken
    with edit_room(table_id) as room:
        if (player := Player.objects.filter(tokens__in=proof).first()) is None:  # it ended while we waited
            raise errors.BadToken
        yield room, player


def link(token: str, user_id: int) -> Player:
    """A guest's seat becomes the account's, with any that it continues. Doing it again changes nothing."""
    with _at_the_seat_of(token) as (room, player):
        if player.user_id not in (None, user_id):
            raise errors.Conflict("seat_has_an_account", _("That seat belongs to another account."))
        if player.left_at is None and people.seat_of(room, user_id) not in (None, player):
            raise errors.Conflict("already_seated", _("This account has another seat at that table."))
        guests = player.seats_so_far().filter(Q(user=None) | Q(user=user_id, linked_by=Player.BY_ROSTER))
        room.update_seats(guests.filter(anonymised=False), user_id=user_id, linked_by=tokens.digest(token))
        if (watcher := room.watcher_with(token)) and not people.watcher_of(room, user_id):
            watcher["user_id"] = user_id
    return player


def claimed_by_roster(token: str) -> QuerySet[Player]:
    """This token's seats that an account has only by saying which member of a gang it is."""
    with _at_the_seat_of(token) as (_room, player):
        return player.seats_so_far().filter(linked_by=Player.BY_ROSTER)


def linked_by(token: str) -> QuerySet[Player]:
    """The seats that this token gave to an account."""
    with _at_the_seat_of(token) as (room, _player):
        return Player.objects.filter(table=room.table.pk, linked_by=tokens.digest(token))


def _at_each_table(players: QuerySet[Player], change: Callable[[Room, QuerySet[Player]], None]) -> None:
    for table_id in set(players.values_list("table", flat=True)):
        with suppress(errors.UnknownCode), edit_room(table_id) as room:  # housekeeping may just have removed it
            change(room, players.filter(table=table_id))


def update_seats(players: QuerySet[Player], **changes: object) -> None:
    """A table that has given up its code has no screens to tell, so its seats need no lock."""
    _at_each_table(players.exclude(table__code=None), lambda room, here: room.update_seats(here, **changes))
    players.filter(table__code=None).update(**changes)


def unlink(linked: QuerySet[Player]) -> None:
    """The seats are guests' again, and any token for them that a sign-in obtained ends."""

    def unlink_here(room: Room, here: QuerySet[Player]) -> None:
        room.end_tokens(Q(player__in=list(here.exclude(linked_by=Player.BY_ROSTER))) & ~Q(sign_in=""))
        for watcher in _watching_from(room, here.exclude(linked_by=Player.BY_ROSTER)):
            watcher["user_id"] = None
            _keep_tokens(room, watcher, {digest: "" for digest, sign_in in watcher["digests"].items() if not sign_in})
        room.update_seats(here, user_id=None, linked_by="")

    _at_each_table(linked, unlink_here)


def _watching_from(room: Room, given_up: QuerySet[Player]) -> list[Watcher]:
    numbers = set(given_up.values_list("seat", flat=True))
    return [watcher for watcher in room.table.watchers if watcher["last_seat"] in numbers]


def _keep_tokens(room: Room, watcher: Watcher, digests: dict[str, str]) -> None:
    """With none, nobody could play the seat that they were waiting for, so they leave."""
    watcher["digests"] = digests
    if not digests:
        room.table.watchers.remove(watcher)


def _all_watchers() -> Iterator[tuple[int, Watcher]]:
    """Each with the id of their table."""
    tables = Table.objects.filter(code__isnull=False, watchers_admitted__gt=0).values_list("pk", "watchers")
    return ((table_id, watcher) for table_id, watchers in tables for watcher in watchers)


def sign_ins_in_use() -> set[str]:
    """Those that obtained a token which is still kept."""
    seated = SeatToken.objects.exclude(sign_in="").values_list("sign_in", flat=True)
    return {*seated, *(it for _table, watcher in _all_watchers() for it in watcher["digests"].values() if it)}


def end_tokens(sign_ins: Collection[str], user_id: int | None = None) -> None:
    """The tokens that these sign-ins obtained stop working, as do all of this account's, and their sockets close."""
    which = Q(sign_in__in=sign_ins)
    if user_id:
        which |= Q(player__user=user_id) & ~Q(player__linked_by=Player.BY_ROSTER)

    def surviving(watcher: Watcher) -> dict[str, str]:
        if user_id and watcher["user_id"] == user_id:
            return {}
        return {digest: sign_in for digest, sign_in in watcher["digests"].items() if sign_in not in sign_ins}

    tables = {table_id for table_id, watcher in _all_watchers() if surviving(watcher) != watcher["digests"]}
    for table_id in tables.union(SeatToken.objects.filter(which).values_list("player__table", flat=True)):
        with suppress(errors.UnknownCode), edit_room(table_id) as room:  # housekeeping may just have removed it
            room.end_tokens(which)
            for watcher in list(room.table.watchers):
                _keep_tokens(room, watcher, surviving(watcher))


def anonymise(players: QuerySet[Player], former: UUID) -> None:
    """The seats leave every table. They stay in their games as one `former` person, with no name and no owner."""

    def anonymise_here(room: Room, here: QuerySet[Player]) -> None:
        gone = set(here.values_list("pk", flat=True))
        for watcher in _watching_from(room, here):
            room.table.watchers.remove(watcher)
        with translation.override(room.table.language):
            name = former_player()
        room.update_seats(here, name=name, user_id=None, linked_by="", person=former, anonymised=True)
        for player in room.seated:
            if player.pk in gone and room.table.code:
                seats.vacate(room, player, player.seat)
        room.end_tokens(Q(player__in=gone))
        room.changed = True

    _at_each_table(players, anonymise_here)
