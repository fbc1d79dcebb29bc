"""Moving a seat to a new device.

The request is public, somebody else must approve it, and the old device has time to refuse. So a name alone never
gets a seat, and a host cannot use a request to look at a card.
"""

from django.db.models import Q
from django.utils.translation import gettext as _

from games.engine.rules.events import Happening
from games.engine.rules.words import Seat
from games.models import Player, SeatToken
from games.tables import errors, timing
from games.tables.services import hosts
from games.tables.services.room import Room


def request_seat(room: Room, seat: Seat, sign_in: str = "") -> str:
    """A token that starts to work if the request is granted."""
    player = room.player_at(seat)
    room.check_human(player)
    if player.requested_at:
        raise errors.Conflict("already_requested", _("Another device has asked for that seat."))
    player.requested_at = room.now
    room.announce(Happening.SEAT_REQUESTED, seat)
    return room.issue_token(player, live=False, sign_in=sign_in)


def _requested(room: Room, by: Player, seat: Seat) -> Player:
    """The seat's own player may decide, and the host, and for the host's seat anybody."""
    if by is not room.player_at(seat) and seat != room.table.host:
        room.check_host(by)
    return _still_requested(room, seat)


def _still_requested(room: Room, seat: Seat) -> Player:
    player = room.player_at(seat)
    if player.requested_at is None:
        raise errors.Conflict("no_request", _("No device is asking for that seat."))
    return player


def _approve(room: Room, player: Player, by: Player | None) -> None:
    player.request_approved = True
    room.announce(Happening.SEAT_APPROVED, player.seat, by)


def approve(room: Room, by: Player, seat: Seat) -> None:
    player = _requested(room, by, seat)
    if not player.request_approved:
        _approve(room, player, by)
    assert player.requested_at
    if by is player or room.now >= player.requested_at + timing.SEAT_GRACE:
        settle_request(room, player)


def approve_all(room: Room) -> list[Player]:
    """For the operator, when no seated device is left to approve. The old devices still have their time to refuse."""
    asked_for = [player for player in room.seated if player.requested_at and not player.request_approved]
    for player in asked_for:
        _approve(room, player, by=None)
    return asked_for


def approve_alone(room: Room, seat: Seat) -> None:
    """The new device approves its own request, when nobody else could.

    That gives a stranger nothing more: at an unlocked table they could take another seat, and approve it from there.
    """
    player = _still_requested(room, seat)
    if room.table.locked or any(other.human and other is not player for other in room.seated):
        raise errors.BadToken
    if not player.request_approved:
        _approve(room, player, by=None)


def withdraw(room: Room, seat: Seat) -> None:
    """The request ends, and the seat stays where it is."""
    player = _still_requested(room, seat)
    player.request_approved = False
    settle_request(room, player)


def refuse(room: Room, by: Player, seat: Seat) -> None:
    withdraw(room, _requested(room, by, seat).seat)


def settle_request(room: Room, player: Player) -> None:
    """An approved request ends the old tokens, and any other ends the new one."""
    granted = player.request_approved and player.tokens.filter(live=False).exists()  # a sign-out may have ended it
    room.end_tokens(Q(player=player, live=granted))
    if granted:
        SeatToken.objects.filter(player=player).update(live=True)
        room.live_tokens |= dict(player.tokens.values_list("digest", "player_id"))
        player.phone = None
        if player.character:
            player.character = ""
            room.announce(Happening.TOOK_SEAT_BACK, player.seat)
    player.requested_at, player.request_approved = None, False
    room.announce(Happening.SEAT_MOVED if granted else Happening.SEAT_REFUSED, player.seat)
    hosts.keep_a_host(room)
