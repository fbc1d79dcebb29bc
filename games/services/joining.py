"""People arriving: newcomers, a gang's regulars, accounts, and whoever left and is back.

Somebody who comes back gets a new seat, which continues their row. A name never gets the old seat, or its secrets.
"""

from datetime import timedelta
from uuid import uuid4

from django.contrib.auth.base_user import AbstractBaseUser
from django.utils.translation import gettext as _

from games import errors, people, tokens
from games.models import Player
from games.names import as_a_name, name_key
from games.rosters import Regular, roster
from games.services import naming, seats
from games.services.room import Room

MOST_DEVICES = 20  # for one seat
RETRY_WITHIN = timedelta(minutes=5)


def join(
    room: Room, typed_name: str, user_id: int | None = None, sign_in: str = "", key: str = ""
) -> tuple[Player, str]:
    """A seat and a token for it. `key` is an idempotency key: a retry with it gets the same seat and token."""
    if own := people.seat_of(room, user_id):
        return own, _another_device(room, own, sign_in)
    name = naming.checked_name(typed_name)
    for player in room.seated if key else ():
        token = _repeatable_token(room, player, name, key)
        if (
            tokens.digest(token) in room.live_tokens
            and player.joined_at
            and room.now - player.joined_at <= RETRY_WITHIN
        ):
            return player, token
    room.check_unlocked()
    naming.check_free(room, name)
    player = seat_person(room, name, user_id)
    return player, room.issue_token(player, sign_in=sign_in, token=key and _repeatable_token(room, player, name, key))


def join_signed_in(
    room: Room, typed_name: str, user: AbstractBaseUser, sign_in: str, key: str = ""
) -> tuple[Player, str]:
    """An account that has a seat here gets that one back, on this device too."""
    username = user.get_username()
    name = as_a_name(username) if typed_name == username else typed_name or people.usual_name(room, user.pk, username)
    return join(room, name, user.pk, sign_in, key)


def join_on_same_phone(room: Room, by: Player, typed_name: str, key: str = "") -> tuple[Player, str]:
    """A guest gets a seat and a token of their own, which `by`'s phone keeps beside its others."""
    guest, token = join(room, typed_name, key=key)
    if by.phone is None:
        by.phone = guest.seat  # no other phone can have this number, since a seat is given once
    guest.phone, guest.on_page = by.phone, True
    return guest, token


def _another_device(room: Room, player: Player, sign_in: str) -> str:
    if list(room.live_tokens.values()).count(player.pk) >= MOST_DEVICES:
        detail = _("Your seat is open on too many devices. Ask for it on this one, which ends the others.")
        raise errors.Conflict("too_many_devices", detail)
    return room.issue_token(player, sign_in=sign_in)


def _repeatable_token(room: Room, player: Player, name: str, key: str) -> str:
    return tokens.derived_token(f"{room.table.pk} {player.seat} {key} {name_key(name)}")


def seat_person(room: Room, name: str, user_id: int | None) -> Player:
    regulars = people.regulars(room)
    regular = naming.regular_called(room, name, regulars) or _own_regular(room, user_id, regulars)
    earlier = _earlier_seat(room, name, user_id, regular)
    known, free = regular or earlier, seats.free_marks(room, regulars)
    person, mark = known.person if known else uuid4(), known.mark if known and known.mark in free else free[0]
    if room.table.gang_name and all(it.person != person for it in regulars):
        roster().enrol(room.table, Regular(person, name, mark, user_id))  # first, since a full roster refuses
    first_seat = earlier.original_seat if earlier else None
    return seats.take_seat(room, name, mark, user_id=user_id, person=person, first_seat=first_seat)


def _own_regular(room: Room, user_id: int | None, regulars: list[Regular]) -> Regular | None:
    regular = people.regular_of(user_id, regulars)
    return regular if regular and all(player.person != regular.person for player in room.seated) else None


def _earlier_seat(room: Room, name: str, user_id: int | None, regular: Regular | None) -> Player | None:
    """The seat that this person left. Two accounts are two people, whatever they are called."""
    left = [it for it in people.departed(room) if None in (user_id, it.user_id) or it.user_id == user_id]
    own = [it for it in left if user_id and it.user_id == user_id]
    same = [it for it in left if (it.person == regular.person if regular else name_key(it.name) == name_key(name))]
    return next(iter(own + same), None)
