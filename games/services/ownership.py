"""Seats that belong to an account. Each change is made under its table's lock, one table at a time."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from uuid import UUID

from django.db.models import Q, QuerySet
from django.utils import translation
from django.utils.translation import gettext as _

from games import errors, people, tokens
from games.models import Player, SeatToken
from games.names import former_player
from games.services import seats
from games.services.editing import edit_room
from games.services.room import Room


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
    return player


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
        room.update_seats(here, user_id=None, linked_by="")

    _at_each_table(linked, unlink_here)


def end_tokens(which: Q) -> None:
    """These seat tokens stop working, wherever they are, and their sockets close."""
    holders = Player.objects.filter(tokens__in=SeatToken.objects.filter(which))
    _at_each_table(holders, lambda room, _here: room.end_tokens(which))


def anonymise(players: QuerySet[Player], former: UUID) -> None:
    """The seats leave every table. They stay in their games as one `former` person, with no name and no owner."""

    def anonymise_here(room: Room, here: QuerySet[Player]) -> None:
        gone = dict(here.values_list("pk", "name"))
        room.story = room.story.without_names(gone.values())
        with translation.override(room.table.language):
            name = former_player()
        room.update_seats(here, name=name, user_id=None, linked_by="", person=former, anonymised=True)
        for player in room.seated:
            if player.pk in gone and room.table.code:
                seats.vacate(room, player, player.seat)
        room.end_tokens(Q(player__in=gone))
        room.changed = True

    _at_each_table(players, anonymise_here)
