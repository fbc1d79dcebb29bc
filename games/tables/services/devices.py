"""Moving a seat, or a watcher's place, to a new device.

The request is public, somebody who was already there must approve it, and the old device has time to refuse. So a code
and a name never get a seat, and a host cannot use a request to look at a card.

`by` is whoever decides. None is the operator: the laptop's own browser at home, or a management command.
"""

from django.utils.translation import gettext as _

from games.engine.rules.events import Happening
from games.models import Player, Watcher
from games.tables import errors, timing
from games.tables.services import hosts
from games.tables.services.room import Room


def _announce(room: Room, what: Happening, holder: Player | Watcher, by: Player | Watcher | None = None) -> None:
    """The story names only seats. A watcher's request shows in the view alone."""
    if isinstance(holder, Player):
        room.announce(what, holder.seat, by if isinstance(by, Player) else None)


def request(room: Room, holder: Player | Watcher, sign_in: str = "") -> str:
    """A token that starts to work if the request is granted."""
    if isinstance(holder, Player):
        room.check_human(holder)
    if holder.requested_at:
        raise errors.Conflict("already_requested", _("Another device has asked for that seat."))
    holder.requested_at, holder.request_approved = room.now, False
    _announce(room, Happening.SEAT_REQUESTED, holder)
    return room.issue_token(holder, live=False, sign_in=sign_in)


def _check_may_decide(room: Room, by: Player | Watcher | None, holder: Player | Watcher) -> None:
    """The holder may, and the operator. So may the host, or for the host's seat any player, if they were there."""
    if by is not None and by is not holder:
        if isinstance(by, Watcher):
            raise errors.NotTheHost
        if not (isinstance(holder, Player) and holder.seat == room.table.host):
            room.check_host(by)
        hosts.check_was_there(room, by, holder)
    if holder.requested_at is None:
        raise errors.Conflict("no_request", _("No device is asking for that seat."))


def approve(room: Room, by: Player | Watcher | None, holder: Player | Watcher) -> None:
    _check_may_decide(room, by, holder)
    if not holder.request_approved:
        holder.request_approved = True
        _announce(room, Happening.SEAT_APPROVED, holder, by)
    assert holder.requested_at
    if by is holder or room.now >= holder.requested_at + timing.SEAT_GRACE:
        settle_request(room, holder)


def refuse(room: Room, by: Player | Watcher | None, holder: Player | Watcher) -> None:
    """The request ends, and the place stays where it is."""
    _check_may_decide(room, by, holder)
    holder.request_approved = False
    settle_request(room, holder)


def settle_request(room: Room, holder: Player | Watcher) -> None:
    """An approved request ends the old tokens, and any other ends the new one."""
    granted = holder.request_approved and holder.tokens.filter(live=False).exists()  # a sign-out may have ended it
    holder.tokens.filter(live=granted).delete()
    holder.tokens.update(live=True)
    room.reload_tokens()
    holder.requested_at, holder.request_approved = None, False
    if granted and isinstance(holder, Player):
        holder.phone = None
        if holder.character:
            holder.character = ""
            room.announce(Happening.TOOK_SEAT_BACK, holder.seat)
    _announce(room, Happening.SEAT_MOVED if granted else Happening.SEAT_REFUSED, holder)
    hosts.keep_a_host(room)


def put_on_phone(room: Room, owner: Player, guest: Player) -> None:
    """The guest's seat shares the owner's phone from now on."""
    if owner.phone is None:
        in_use = {player.phone for player in room.seated}
        owner.phone = next(number for number in (guest.seat, *range(room.table.seats_given)) if number not in in_use)
    guest.phone, guest.on_page = owner.phone, True


def share_phone(room: Room, by: Player, token: str) -> None:
    """Put the seat of `token` on the caller's phone. Having both tokens proves that the two seats are on one phone."""
    try:
        guest = room.holder_of(token)
    except errors.BadToken as refusal:
        raise errors.Invalid("bad_seat_token", refusal.detail, "token") from None
    put_on_phone(room, by, guest)
