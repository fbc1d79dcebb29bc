"""Watchers: people who are in the room without a seat, and the queue for the next one.

A watcher looks at the public view, as the shared screen does. Their token opens nothing until it is given a seat.
"""

from contextlib import suppress

from django.contrib.auth.base_user import AbstractBaseUser
from django.utils.translation import gettext as _

from games.engine.rules.events import Happening
from games.engine.rules.words import MAX_PLAYERS, Seat
from games.models import Person, Player, Watcher
from games.names import name_key
from games.tables import errors, people, presence, tokens
from games.tables.rosters import circle_of
from games.tables.services import joining, naming, seats, tables, turn_limits
from games.tables.services.room import Room
from games.tables.snapshots import Snapshot

MOST_WATCHERS = 20


def watch(
    room: Room,
    typed_name: str,
    user: AbstractBaseUser | None = None,
    sign_in: str = "",
    *,
    wants_seat: bool | None = None,
    key: str = "",
) -> str:
    """A new watcher's token. Unless they say, they want a seat if the table is full. `key` is an idempotency key.

    An account that is here already, seated or watching, gets that place on this device too.
    """
    user_id = user.pk if user else None
    name = naming.checked_name(joining.accounts_name(room, typed_name, user) if user else typed_name)
    token = tokens.derived_token(f"{room.table.pk} watcher {key} {name_key(name)}") if key else tokens.new_token()
    if room.watcher_with(token) or tokens.digest(token) in room.live_tokens:
        return token
    if own := room.seat_of(user_id):
        return joining.another_device(room, own, sign_in)
    if watcher := room.watcher_of(user_id):
        joining.another_device(room, watcher, sign_in, token)
        change(room, token, watcher.number, name, wants_seat=wants_seat)
        return token
    room.check_unlocked()
    _check_space(room)
    newcomer = people.newcomer(name, user_id)
    _check_name(room, newcomer)
    newcomer.person = newcomer.person if user else Person.objects.create()
    watcher = _admit(room, newcomer, wants_seat=_is_full(room) if wants_seat is None else wants_seat)
    room.issue_token(watcher, sign_in=sign_in, token=token)
    _seat_if_free(room, watcher)
    return token


def change(room: Room, token: str, watcher_id: int, name: str | None = None, *, wants_seat: bool | None = None) -> None:
    """Somebody who starts to want a seat goes to the back of the queue. The host can seat a watcher who is away."""
    watcher = _own_or_as_host(room, token, watcher_id)
    if name is not None:
        watcher.name = naming.checked_name(name)
        _check_name(room, Player(name=watcher.name, person=watcher.person, proof=watcher.proof), own=watcher)
    if wants_seat and not watcher.wants_seat:
        watcher.position = _back_of_the_queue(room)
        room.watchers.sort(key=lambda it: it.position)
    if wants_seat is not None:
        watcher.wants_seat = wants_seat
        _seat_if_free(room, watcher)


def remove(room: Room, token: str, watcher_id: int) -> None:
    """Leave, or as host send a watcher away. A guest's token stays as proof of the seat that they gave up."""
    watcher = _own_or_as_host(room, token, watcher_id)
    if watcher.last_seat_id and not watcher.owner_id:
        watcher.tokens.filter(live=True).update(player=watcher.last_seat_id, watcher=None, live=False)
    room.remove_watcher(watcher)


def watch_instead(room: Room, by: Player) -> None:
    """A player gives up their seat, and stays in the room."""
    if not _could_watch(room, by):
        raise errors.Conflict("shared_phone", _("Others are playing on this phone, so it cannot be used to watch."))
    _check_space(room)
    _stand_up(room, by, by, wants_seat=False)


def swap_in(room: Room, by: Player, watcher_id: int, seat: Seat) -> None:
    """The watcher sits where the player sat. Whoever makes way becomes the last watcher, or leaves if they cannot."""
    room.check_host(by)
    tables.check_between_games(room)
    watcher, leaving = room.watcher_at(watcher_id), room.player_at(seat)
    if _could_watch(room, leaving):
        _stand_up(room, by, leaving, wants_seat=_is_full(room))
    else:
        seats.give_up_seat(room, by, leaving, Happening.LEFT)
    _seat(room, watcher).position = leaving.position


def fill_free_seats(room: Room) -> None:
    """Call it when a seat has come free. A watcher who is away is passed over, and keeps their place in the queue."""
    for watcher in [it for it in room.watchers if it.wants_seat]:
        if not _is_full(room) and room.now < presence.away_from(room, watcher):
            _seat_if_free(room, watcher)


def is_owed_a_seat(snapshot: Snapshot, watcher: Watcher | None) -> bool:
    return watcher is not None and watcher.wants_seat and not _is_full(snapshot)


def come_back(room: Room, token: str) -> None:
    """A watcher who was passed over takes a seat that is still free."""
    if watcher := room.watcher_with(token):
        _seat_if_free(room, watcher)


def _seat_if_free(room: Room, watcher: Watcher) -> None:
    if is_owed_a_seat(room, watcher):
        with suppress(errors.Conflict):  # Their trouble must not refuse the change that freed the seat.
            _seat(room, watcher)


def _is_full(snapshot: Snapshot) -> bool:
    return len(snapshot.seated) >= MAX_PLAYERS


def _could_watch(room: Room, player: Player) -> bool:
    """Whether the player has a phone of their own, which a watcher needs to keep their token on."""
    return player.pk in room.live_tokens.values() and not player.shares_a_phone(room.players)


def _check_space(room: Room) -> None:
    if len(room.watchers) >= MOST_WATCHERS:
        detail = _("There is no room for another watcher: %(most)d can watch.") % {"most": MOST_WATCHERS}
        raise errors.Conflict("too_many_watchers", detail)


def _check_name(room: Room, as_player: Player, own: Watcher | None = None) -> None:
    """Refuse a name that they could not sit down under."""
    naming.check_free(room, as_player.name, own)
    people.recognise(room, circle_of(room.table), as_player)


def _own_or_as_host(room: Room, token: str, watcher_id: int) -> Watcher:
    own = room.watcher_with(token)
    if own is None:
        room.check_host(room.holder_of(token))
    elif own.number != watcher_id:
        raise errors.NotTheHost
    return room.watcher_at(watcher_id)


def _back_of_the_queue(room: Room) -> int:
    return room.watchers[-1].position + 1 if room.watchers else 0


def _admit(room: Room, who: Player, *, wants_seat: bool) -> Watcher:
    """`who` is a newcomer, or the player whose seat they are giving up."""
    watcher = Watcher.objects.create(
        table_id=room.table.pk,
        number=room.table.watchers_admitted,
        position=_back_of_the_queue(room),
        name=who.name,
        person=who.person,
        proof=who.proof,
        wants_seat=wants_seat,
        last_seat_id=who.pk,
        joined_at=room.now,
    )
    room.watchers.append(watcher)
    room.table.watchers_admitted += 1
    return watcher


def _stand_up(room: Room, by: Player, player: Player, *, wants_seat: bool) -> None:
    """The seat's tokens become the watcher's, so the same phones get the next seat."""
    player.tokens.filter(live=True).update(player=None, watcher=_admit(room, player, wants_seat=wants_seat))
    seats.give_up_seat(room, by, player, Happening.STOOD_UP)


def _seat(room: Room, watcher: Watcher) -> Player:
    """If it refuses, it has changed nothing."""
    if room.playing:
        turn_limits.check_notice_limit(room.events + room.new_events)
    return joining.seat_watcher(room, watcher, watcher.name)
