"""People arriving: newcomers, a gang's regulars, accounts, and whoever left and is back.

Somebody who comes back gets a new seat, which continues their row. A name never gets the old seat, or its secrets.
"""

from datetime import timedelta

from django.contrib.auth.base_user import AbstractBaseUser
from django.utils.translation import gettext as _

from games.models import Player, Watcher
from games.names import as_a_name, name_key
from games.tables import door, errors, people, tokens
from games.tables.rosters import circle_of
from games.tables.services import devices, looks, naming, seats
from games.tables.services.room import Room

MOST_DEVICES = 20  # for one seat or watcher
RETRY_WITHIN = timedelta(minutes=5)


def join(
    room: Room, typed_name: str, user_id: int | None = None, sign_in: str = "", key: str = "", earlier_token: str = ""
) -> tuple[Player, str]:
    """A seat and a token for it. `key` is an idempotency key: a retry with it gets the same seat and token."""
    if own := room.seat_of(user_id):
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
    watcher = room.watcher_of(user_id)
    naming.check_free(room, name, own=watcher)
    if watcher:
        player = seat_watcher(room, watcher, name)
    else:
        player = _sit_down(room, people.newcomer(name, user_id, people.vouched_for(room, name, earlier_token)))
        people.carry_over(player, earlier_token)
    return player, room.issue_token(player, sign_in=sign_in, token=key and _repeatable_token(room, player, name, key))


def join_signed_in(
    room: Room, typed_name: str, user: AbstractBaseUser, sign_in: str, key: str = ""
) -> tuple[Player, str]:
    """An account that has a seat here gets that one back, on this device too."""
    return join(room, accounts_name(room, typed_name, user), user.pk, sign_in, key)


def accounts_name(room: Room, typed_name: str, user: AbstractBaseUser) -> str:
    """A username is cut to fit, and no name at all means the usual one."""
    username = user.get_username()
    return as_a_name(username) if typed_name == username else typed_name or door.visitor(room, user.pk, username).name


def join_on_same_phone(room: Room, by: Player, typed_name: str, key: str = "") -> tuple[Player, str]:
    """A guest gets a seat and a token of their own, which `by`'s phone keeps beside its others."""
    guest, token = join(room, typed_name, key=key)
    devices.put_on_phone(room, by, guest)
    return guest, token


def another_device(room: Room, holder: Player | Watcher, sign_in: str, token: str = "") -> str:
    if holder.tokens.filter(live=True).count() >= MOST_DEVICES:
        detail = _("Your seat is open on too many devices. Ask for it on this one, which ends the others.")
        raise errors.Conflict("too_many_devices", detail)
    return room.issue_token(holder, sign_in=sign_in, token=token)


def _repeatable_token(room: Room, player: Player, name: str, key: str) -> str:
    return tokens.derived_token(f"{room.table.pk} {player.seat} {key} {name_key(name)}")


def seat_watcher(room: Room, watcher: Watcher, name: str) -> Player:
    """Their tokens become the seat's. If it refuses, it has changed nothing."""
    player = _sit_down(room, people.sitting_down(room, watcher, name))
    watcher.tokens.filter(live=True).update(player=player, watcher=None)
    room.remove_watcher(watcher)
    return player


def _sit_down(room: Room, player: Player) -> Player:
    circle = circle_of(room.table)
    known = people.recognise(room, circle, player)
    usual = known or (player.person.seats.last() if player.person_id else None)
    looks.give(room, circle.regulars(), player, usual.face if usual else "", known.mark if known else None)
    people.admit(circle, player, known)
    seats.take_seat(room, player)
    return player
