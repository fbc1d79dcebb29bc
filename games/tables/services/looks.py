"""How a player looks: a mark, which is a colour and an emblem, and a face. No two at a table share either."""

from collections import Counter

from django.utils.translation import gettext as _

from games.engine.rules.words import MAX_PLAYERS, Seat
from games.faces import free_face
from games.models import Player
from games.tables import errors
from games.tables.rosters import Regular, roster
from games.tables.services.room import Room


def mark_for(room: Room, regulars: list[Regular], usual: int | None = None) -> int:
    """The usual mark if it is free, or else the one that the fewest regulars will want."""
    taken, wanted = {player.mark for player in room.seated}, Counter(regular.mark for regular in regulars)
    in_turn = ((room.table.seats_given + step) % MAX_PLAYERS for step in range(MAX_PLAYERS))
    if free := [mark for mark in in_turn if mark not in taken]:
        return min(free, key=lambda mark: (mark != usual, wanted[mark]))
    raise errors.Conflict("table_full", _("The table is full: %(most)d can play.") % {"most": MAX_PLAYERS})


def face_for(room: Room, regulars: list[Regular], name: str, usual: str = "") -> str:
    """A newcomer is given the face of a regular, or of somebody who has just left, only if no other is free."""
    wanted = {regular.face for regular in regulars} | {player.face for player in room.players}
    return free_face(name, {player.face for player in room.seated}, usual, avoid=wanted)


def choose_face(room: Room, by: Player, seat: Seat, face: str) -> None:
    player = room.player_at(seat)
    room.check_self_or_host(by, player)
    room.check_human(player)
    if any(other.face == face for other in room.seated if other is not player):
        raise errors.Conflict("face_taken", _("Somebody here has that face. Choose another."), "face")
    player.face = face
    if room.table.gang_name:
        roster().keep_face(room.table, player)
