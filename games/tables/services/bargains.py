"""A player's offers, and their answers to offers. The rules decide what is allowed, and these make a retry harmless."""

import msgspec
from django.utils.translation import gettext as _

from games.engine.rules import commands
from games.engine.rules.bargains import Pledge
from games.engine.rules.words import Seat
from games.models import Player
from games.tables import errors
from games.tables.services import receipts
from games.tables.services.moves import check_key, check_turn
from games.tables.services.room import Room


def offer(
    room: Room, player: Player, to: Seat, give: Pledge, get: Pledge, turn: int | None = None, key: str = ""
) -> None:
    """Without a `key`, a retry that arrives after the first offer was answered is a new offer."""
    if key:
        check_key(key)
        key, body = f"offer {key}", msgspec.json.encode([to, give, get]).decode()
        if receipts.is_repeat(
            player, key, body, errors.Conflict("key_reused", _("That key was used for another offer."))
        ):
            return
    check_turn(room, turn)
    room.play(commands.MakeOffer(player.seat, to, give, get))
    if key:
        receipts.keep(room, player, key, body)


def accept(room: Room, player: Player, bargain: int) -> None:
    """Shake on an offer. It keeps a receipt, since a retry may come after the rules have forgotten the bargain."""
    key = f"acceptance {room.table.games_started}.{bargain}"
    if receipts.accepted(player, key) is None:
        room.play(commands.AcceptOffer(player.seat, bargain))
        receipts.keep(room, player, key, "")


def close(room: Room, player: Player, bargain: int) -> None:
    room.play(commands.CloseOffer(player.seat, bargain))
