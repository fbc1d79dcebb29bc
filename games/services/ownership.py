"""Seats that belong to an account. Each change is made under its table's lock, one table at a time."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress

from django.db.models import Q
from django.utils.translation import gettext as _

from games import errors, tokens
from games.models import Player, SeatToken
from games.services import seats
from games.services.editing import edit_room
from games.services.room import Room


@contextmanager
def _at_the_seat_of(token: str) -> Iterator[tuple[Room, Player]]:
    table_id = SeatToken.objects.filter(pk=tokens.digest(token)).values_list("player__table", flat=True).first()
    if table_id is None:
        raise errors.BadToken
    with edit_room(table_id) as room:
        yield room, room.holder_of(token)


def link(token: str, user_id: int) -> Player:
    """A guest's seat becomes the account's. Doing it again changes nothing."""
    with _at_the_seat_of(token) as (room, player):
        if player.user_id == user_id:
            return player
        if player.user_id is not None:
            raise errors.Conflict("seat_has_an_account", _("That seat belongs to another account."))
        if any(other.user_id == user_id for other in room.seated):
            raise errors.Conflict("already_seated", _("This account has another seat at that table."))
        player.user_id = user_id
    return player


def end_tokens(which: Q) -> None:
    """These seat tokens stop working, wherever they are, and their sockets close."""
    for table_id in set(SeatToken.objects.filter(which).values_list("player__table", flat=True)):
        with suppress(errors.UnknownCode), edit_room(table_id) as room:  # housekeeping may just have removed it
            room.end_tokens(which)


def anonymise(user_id: int) -> None:
    """The account leaves every table. Its seats stay in their games, with no name and no owner."""
    for table_id in set(Player.objects.filter(user=user_id).values_list("table", flat=True)):
        with suppress(errors.UnknownCode), edit_room(table_id) as room:
            _anonymise_at(room, user_id)


def _anonymise_at(room: Room, user_id: int) -> None:
    owned = Player.objects.filter(table=room.table, user=user_id)
    names, nobody = set(owned.values_list("name", flat=True)), _("A former player")
    owned.update(name=nobody, user=None)
    # The whole sentence goes, because a short name may also be part of another word.
    for beat in room.story:
        if any(name in beat.text for name in names):
            beat.text = _("A former player had a part in this.")
    room.changed = True
    for player in [player for player in room.players if player.user_id == user_id]:
        player.name, player.user_id = nobody, None
        if player.left_at is None and room.table.code:
            seats.vacate(room, player, player.seat)
