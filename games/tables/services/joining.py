"""People arriving: newcomers, a gang's regulars, accounts, and whoever left and is back.

Somebody who comes back gets a new seat, which continues their row. A name never gets the old seat, or its secrets.
"""

from datetime import timedelta
from uuid import UUID, uuid4

from django.contrib.auth.base_user import AbstractBaseUser
from django.utils.translation import gettext as _

from games.models import Player, SeatToken, Watcher
from games.names import as_a_name, name_key
from games.tables import errors, people, tokens
from games.tables.rosters import Regular, roster
from games.tables.services import looks, naming, seats
from games.tables.services.room import Room

MOST_DEVICES = 20  # for one seat
RETRY_WITHIN = timedelta(minutes=5)


def join(
    room: Room, typed_name: str, user_id: int | None = None, sign_in: str = "", key: str = ""
) -> tuple[Player, str]:
    """A seat and a token for it. `key` is an idempotency key: a retry with it gets the same seat and token."""
    if own := people.seat_of(room, user_id):
        return own, another_device(room, own, sign_in)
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
    watcher = people.watcher_of(room, user_id)
    naming.check_free(room, name, own=watcher)
    player = seat_watcher(room, watcher, name) if watcher else _seat_person(room, name, user_id)
    return player, room.issue_token(player, sign_in=sign_in, token=key and _repeatable_token(room, player, name, key))


def join_signed_in(
    room: Room, typed_name: str, user: AbstractBaseUser, sign_in: str, key: str = ""
) -> tuple[Player, str]:
    """An account that has a seat here gets that one back, on this device too."""
    return join(room, accounts_name(room, typed_name, user), user.pk, sign_in, key)


def accounts_name(room: Room, typed_name: str, user: AbstractBaseUser) -> str:
    """A username is cut to fit, and no name at all means the usual one."""
    username = user.get_username()
    return as_a_name(username) if typed_name == username else typed_name or people.usual_name(room, user.pk, username)


def join_on_same_phone(room: Room, by: Player, typed_name: str, key: str = "") -> tuple[Player, str]:
    """A guest gets a seat and a token of their own, which `by`'s phone keeps beside its others."""
    guest, token = join(room, typed_name, key=key)
    if by.phone is None:
        by.phone = guest.seat  # no other phone can have this number, since a seat is given once
    guest.phone, guest.on_page = by.phone, True
    return guest, token


def another_device(room: Room, player: Player, sign_in: str) -> str:
    check_devices(list(room.live_tokens.values()).count(player.pk))
    return room.issue_token(player, sign_in=sign_in)


def check_devices(so_far: int) -> None:
    if so_far >= MOST_DEVICES:
        detail = _("Your seat is open on too many devices. Ask for it on this one, which ends the others.")
        raise errors.Conflict("too_many_devices", detail)


def _repeatable_token(room: Room, player: Player, name: str, key: str) -> str:
    return tokens.derived_token(f"{room.table.pk} {player.seat} {key} {name_key(name)}")


def seat_watcher(room: Room, watcher: Watcher, name: str) -> Player:
    """Their tokens become the seat's. If it refuses, it has changed nothing."""
    user_id = None if people.seat_of(room, watcher["user_id"]) else watcher["user_id"]  # an account has one seat
    seat = watcher["last_seat"]
    last = None if seat is None else Player.objects.filter(table=room.table.pk, seat=seat).first()
    player = _seat_person(room, name, user_id, last.person if last else None)
    if user_id and last:
        player.linked_by = last.linked_by  # so that whoever gave the last seat to the account can take both back
    room.table.watchers.remove(watcher)
    for digest, sign_in in watcher["digests"].items():  # The row of a guest who has sat here before is still there.
        SeatToken.objects.update_or_create(digest=digest, defaults={"player": player, "live": True, "sign_in": sign_in})
        room.live_tokens[digest] = player.pk
    return player


def _seat_person(room: Room, name: str, user_id: int | None, was: UUID | None = None) -> Player:
    """`was` is the person that they are known to have been here, whatever they are called now."""
    regulars = people.regulars(room)
    regular = naming.regular_called(room, name, regulars) or _own_regular(room, user_id, was, regulars)
    earlier = _earlier_seat(room, name, user_id, regular.person if regular else was)
    known = regular or earlier
    person, mark = known.person if known else uuid4(), looks.mark_for(room, regulars, known.mark if known else None)
    face = looks.face_for(room, regulars, name, known.face if known else "")
    if room.table.gang_name and all(it.person != person for it in regulars):
        roster().enrol(room.table, Regular(person, name, mark, face, user_id))  # first, since a full roster refuses
    first_seat = earlier.original_seat if earlier else None
    return seats.take_seat(room, name, mark, face, user_id=user_id, person=person, first_seat=first_seat)


def _own_regular(room: Room, user_id: int | None, was: UUID | None, regulars: list[Regular]) -> Regular | None:
    regular = next((it for it in regulars if it.person == was), None) or people.regular_of(user_id, regulars)
    return regular if regular and all(player.person != regular.person for player in room.seated) else None


def _earlier_seat(room: Room, name: str, user_id: int | None, person: UUID | None) -> Player | None:
    """The seat that this person left. Two accounts are two people, whatever they are called."""
    left = [it for it in people.departed(room) if None in (user_id, it.user_id) or it.user_id == user_id]
    own = [it for it in left if user_id and it.user_id == user_id]
    same = [it for it in left if (it.person == person if person else name_key(it.name) == name_key(name))]
    return next(iter(own + same), None)
