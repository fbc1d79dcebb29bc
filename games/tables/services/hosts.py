"""Who the host is: handing the part on, and taking it over from a host who has gone."""

from django.utils.translation import gettext as _

from games.engine.rules.events import Happening
from games.engine.rules.words import Seat
from games.models import Player, Watcher
from games.names import isolated
from games.tables import errors, presence
from games.tables.services import turn_limits
from games.tables.services.room import Room


def _drop_request(room: Room) -> None:
    room.table.host_requested_by = room.table.host_requested_at = None


def _make_host(room: Room, seat: Seat) -> None:
    _drop_request(room)
    room.table.host = seat
    if room.table.seats_given > 1:  # the first to join is host without an announcement
        room.announce(Happening.HOST_CHANGED, seat)


def check_was_there(room: Room, by: Player, absent: Player | Watcher) -> None:
    """Refuse a player who sat down after `absent` went away, since anybody with the code can sit down."""
    if not presence.was_there(room, by, before=absent):
        detail = _("You sat down after %(name)s went away. Only somebody who was here before can do that.")
        raise errors.Forbidden("newcomer", detail % {"name": isolated(absent.shown_name)})


def keep_a_host(room: Room) -> None:
    """The host is a person who is playing, while there is one. A table with no people left is open to anybody.

    A host whom a bot plays for keeps the part, sooner than pass it to somebody who came after they went away.
    """
    table, people = room.table, [player for player in room.seated if player.human]
    heirs = [player for player in people if player.in_person]
    host = next((player for player in people if player.seat == table.host), None)
    if table.host_requested_by not in [player.seat for player in heirs]:
        _drop_request(room)
    if not people:
        table.host, table.locked = None, False
    elif host not in heirs:
        heirs = [player for player in heirs if presence.was_there(room, player, host)] if host else heirs or people
        if heirs:
            _make_host(room, heirs[0].seat if table.host_requested_by is None else table.host_requested_by)


def _check_can_host(player: Player) -> None:
    if not player.in_person:
        raise errors.Conflict("seat_is_a_bot", _("The host must be a person who is playing."))


def hand_on(room: Room, by: Player | None, seat: Seat) -> None:
    """`by` is the host, or None for the laptop."""
    if by:
        room.check_host(by)
    _check_can_host(room.player_at(seat))
    if seat != room.table.host:
        if room.playing:
            turn_limits.check_notice_limit(room.events)
        _make_host(room, seat)


def request(room: Room, by: Player) -> None:
    """Ask to become the host. It is granted after `HOST_GRACE`, unless the host refuses in that time."""
    table = room.table
    if by.seat in (table.host, table.host_requested_by):
        return
    _check_can_host(by)
    assert table.host is not None
    check_was_there(room, by, room.player_at(table.host))
    if table.host_requested_by is not None:
        raise errors.Conflict("already_requested", _("Somebody else has asked to be host."))
    table.host_requested_by, table.host_requested_at = by.seat, room.now
    room.announce(Happening.HOST_REQUESTED, by.seat)


def refuse_request(room: Room, by: Player) -> None:
    """The host refuses it, or whoever made it takes it back."""
    if by.seat != room.table.host_requested_by:
        room.check_host(by)
    if room.table.host_requested_by is not None:
        _drop_request(room)
        room.announce(Happening.HOST_KEPT, room.table.host, by)


def grant_request(room: Room) -> None:
    assert room.table.host_requested_by is not None
    _make_host(room, room.table.host_requested_by)
