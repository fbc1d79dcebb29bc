"""Seats and tokens that belong to an account. Each change is made under its table's lock, one table at a time."""

from collections.abc import Collection, Iterator
from contextlib import contextmanager, suppress

from django.db.models import Q, QuerySet
from django.utils.translation import gettext as _

from games.models import Person, Player, Proof, SeatToken
from games.tables import errors, people, tokens
from games.tables.services import seats
from games.tables.services.editing import edit_room
from games.tables.services.room import Room


def _seat_of(token: str) -> Player:
    if seat := people.seats_of(token).first():
        return seat
    raise errors.BadToken


@contextmanager
def _at_the_seat_of(token: str) -> Iterator[tuple[Room, Player]]:
    with edit_room(_seat_of(token).table_id) as room:
        yield room, _seat_of(token)  # read again, since it may have changed while we waited for the lock
        room.reload_people()


def keep(token: str, user_id: int) -> Player:
    """A guest's seat, with its games so far and to come, becomes the account's. Doing it again changes nothing."""
    try:
        with _at_the_seat_of(token) as (room, player):
            if player.owner_id not in (None, user_id):
                raise errors.Conflict("seat_has_an_account", _("That seat belongs to another account."))
            if player.left_at is None and room.seat_of(user_id) not in (None, player):
                raise errors.Conflict("already_seated", _("This account has another seat at that table."))
            if player.owner_id is None:
                people.keep(room.table, player, user_id).update(kept_by=tokens.digest(token))
    except (errors.BadToken, errors.UnknownCode):  # not a 401, which would blame the account's own token
        raise errors.Invalid("bad_seat_token", _("That token does not hold a seat."), "token") from None
    return player


def kept_by(token: str) -> QuerySet[Player]:
    return Player.objects.filter(kept_by=tokens.digest(token))


def give_back(token: str) -> None:
    """Only the token that gave a seat to an account can take it back. The seat's tokens from sign-ins end."""
    with _at_the_seat_of(token) as (room, _player):
        if not kept_by(token).exists():
            raise errors.Conflict("not_linked", _("This device did not give that seat to an account."))
        room.end_tokens(Q(player__in=kept_by(token)) & ~Q(sign_in=""))
        people.give_back(room.table, kept_by(token))


def end_tokens(sign_ins: Collection[str], user_id: int | None = None) -> None:
    """The tokens that these sign-ins obtained stop working, as do all of this account's, and their sockets close."""
    which = Q(sign_in__in=sign_ins)
    if user_id:
        which |= Q(player__person__user=user_id, player__proof=Proof.OWN)
        which |= Q(watcher__person__user=user_id, watcher__proof=Proof.OWN)
    holders = SeatToken.objects.filter(which).values_list("player__table", "watcher__table")
    for table_id in {seated_at or watching_at for seated_at, watching_at in holders}:
        with suppress(errors.UnknownCode), edit_room(table_id) as room:  # housekeeping may just have removed it
            room.end_tokens(which)


def erase(person: Person) -> None:
    """The person leaves every table. Their seats stay in their games, with no name."""
    erased = people.seats_to_erase(person)
    for table_id in set(erased.values_list("table", flat=True)):
        with suppress(errors.UnknownCode), edit_room(table_id) as room:  # housekeeping may just have removed it
            _erase_here(room, set(erased.filter(table=table_id).values_list("pk", flat=True)))


def _erase_here(room: Room, ids: set[int]) -> None:
    Player.objects.filter(pk__in=ids).update(name="")
    room.end_tokens(Q(player__in=ids) | Q(watcher__last_seat__in=ids))
    for player in [it for it in room.players if it.pk in ids]:
        player.name = ""
        if player.left_at is None and room.table.code:
            seats.vacate(room, player, player.seat)
    room.changed = True
