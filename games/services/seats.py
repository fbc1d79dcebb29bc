"""Who sits where: people and bots arriving, leaving and moving."""

from collections.abc import Sequence
from itertools import count

from django.contrib.auth.base_user import AbstractBaseUser
from django.db.models import Q
from django.utils import translation
from django.utils.translation import gettext as _
from django.utils.translation import gettext_noop

from games import errors
from games.bots import CHARACTERS
from games.models import Player
from games.names import LONGEST_NAME, as_a_name, is_a_name, name_key, tidy_name
from games.rules.commands import Reseat
from games.rules.events import Happening
from games.rules.words import MAX_PLAYERS, Seat
from games.services import hosting
from games.services.room import Room

STAND_IN = "honest"
MOST_DEVICES = 20  # for one seat

_BOT_NAMES = (
    gettext_noop("Sprocket"),
    gettext_noop("Tumbler"),
    gettext_noop("Gasket"),
    gettext_noop("Ratchet"),
    gettext_noop("Dynamo"),
    gettext_noop("Rivet"),
    gettext_noop("Fuse"),
    gettext_noop("Piston"),
    gettext_noop("Solder"),
    gettext_noop("Widget"),
)


def _tell_the_referee(room: Room) -> None:
    if room.playing:
        room.play(Reseat([player.seat for player in room.seated]))


def _seat(room: Room, name: str, *, character: str = "", user_id: int | None = None) -> Player:
    table = room.table
    if len(room.seated) >= MAX_PLAYERS:
        raise errors.Conflict("table_full", _("The table is full: %(most)d can play.") % {"most": MAX_PLAYERS})
    marks = {player.mark for player in room.seated}
    player = Player.objects.create(
        table=table,
        seat=table.seats_given,
        name=name,
        position=table.seats_given,
        # Going round, so that a newcomer does not take the colour of somebody who has only just left.
        mark=next(n % MAX_PLAYERS for n in count(table.seats_given) if n % MAX_PLAYERS not in marks),
        human=not character,
        character=character,
        user_id=user_id,
    )
    table.seats_given += 1
    room.players.append(player)
    room.announce(Happening.JOINED, player.seat)
    hosting.keep_a_host(room)
    _tell_the_referee(room)
    return player


def _is_free(room: Room, name: str) -> bool:
    return all(name_key(player.name) != name_key(name) for player in room.seated)


def join(room: Room, typed_name: str, user_id: int | None = None, sign_in: str = "") -> tuple[Player, str]:
    """A seat and a token for it. An account that has a seat here gets that one back, on this device too."""
    for player in room.seated:
        if user_id is not None and player.user_id == user_id:
            if list(room.live_tokens.values()).count(player.pk) >= MOST_DEVICES:
                detail = _("Your seat is open on too many devices. Ask for it on this one, which ends the others.")
                raise errors.Conflict("too_many_devices", detail)
            return player, room.issue_token(player, sign_in=sign_in)
    name = tidy_name(typed_name)
    if not is_a_name(name):
        detail = _("A name has 1 to %(most)d characters that can be seen.") % {"most": LONGEST_NAME}
        raise errors.Invalid("bad_name", detail, "name")
    if room.table.locked:
        raise errors.Conflict("table_locked", _("The host has locked this table."))
    if not _is_free(room, name):
        detail = _("Somebody here has that name. Choose another.")
        raise errors.Conflict("name_taken", detail, "name")
    player = _seat(room, name, user_id=user_id)
    return player, room.issue_token(player, sign_in=sign_in)


def join_signed_in(room: Room, typed_name: str, user: AbstractBaseUser, sign_in: str) -> tuple[Player, str]:
    """Unless they type another name, they go by their username."""
    username = user.get_username()
    return join(room, as_a_name(username) if typed_name in ("", username) else typed_name, user.pk, sign_in)


def add_bots(room: Room, by: Player, character: str | None = None, fill_to: int | None = None) -> None:
    """One bot, or enough to make `fill_to` players. Unless the host chooses, their characters take turns."""
    room.check_host(by)
    for _bot in range(1 if fill_to is None else fill_to - len(room.seated)):
        bots = sum(not player.human for player in room.seated)
        with translation.override(room.table.language):
            name = next((name for name in map(_, _BOT_NAMES) if _is_free(room, name)), "")
        _seat(room, name, character=character or CHARACTERS[bots % len(CHARACTERS)])


def _check_self_or_host(room: Room, by: Player, player: Player) -> None:
    if by is not player:
        room.check_host(by)


def vacate(room: Room, by: Player, seat: Seat) -> None:
    """Leave, or as host remove somebody."""
    player = room.player_at(seat)
    _check_self_or_host(room, by, player)
    player.left_at, player.requested_at = room.now, None
    room.end_tokens(Q(player=player))
    room.announce(Happening.LEFT if by is player else Happening.REMOVED, seat, by)
    if room.table.draft and seat in room.table.draft["team"]:
        room.table.draft = None
    hosting.keep_a_host(room)
    _tell_the_referee(room)


def set_stand_in(room: Room, by: Player, seat: Seat, *, on: bool) -> None:
    """A bot plays a person's seat, or hands it back. The person keeps their token throughout."""
    player = room.player_at(seat)
    _check_self_or_host(room, by, player)
    room.check_human(player)
    if bool(player.character) != on:
        player.character = STAND_IN if on else ""
        room.announce(Happening.BOT_STOOD_IN if on else Happening.TOOK_SEAT_BACK, seat, by)
        hosting.keep_a_host(room)


def reseat(room: Room, by: Player, seats: Sequence[Seat]) -> None:
    """During a game, the new order counts from the next turn."""
    room.check_host(by)
    seated = {player.seat: player for player in room.seated}
    if sorted(seats) != sorted(seated):
        raise errors.Invalid("bad_seating", _("List every seat at the table once, clockwise."), "seats")
    if list(seats) != list(seated):
        for position, seat in enumerate(seats):
            seated[seat].position = position
        room.players.sort(key=lambda player: (player.position, player.seat))
        room.announce(Happening.RESEATED, by=by)
        _tell_the_referee(room)
