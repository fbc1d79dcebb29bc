"""How a player looks: a mark, which is a colour and an emblem, and a face. No two at a table share either."""

from collections import Counter
from collections.abc import Sequence

from django.utils.translation import gettext as _

from games.engine.rules.words import MAX_PLAYERS, Seat
from games.faces import free_face
from games.models import Player
from games.tables import errors
from games.tables.circles import Known
from games.tables.rosters import circle_of
from games.tables.services.room import Room


def give(room: Room, regulars: Sequence[Known], newcomer: Player, face: str, mark: int | None = None) -> None:
    """Their usual face and mark, if those are free. What a regular or a recent leaver may want is given last."""
    taken, wanted = {player.mark for player in room.seated}, Counter(regular.mark for regular in regulars)
    in_turn = ((room.table.seats_given + step) % MAX_PLAYERS for step in range(MAX_PLAYERS))
    free = [it for it in in_turn if it not in taken]
    if not free:
        raise errors.Conflict("table_full", _("The table is full: %(most)d can play.") % {"most": MAX_PLAYERS})
    newcomer.mark = min(free, key=lambda it: (it != mark, wanted[it]))
    avoid = {it.face for it in (*regulars, *room.players)}
    newcomer.face = free_face(newcomer.name, {player.face for player in room.seated}, face, avoid)


def choose_face(room: Room, by: Player, seat: Seat, face: str) -> None:
    player = room.player_at(seat)
    room.check_self_or_host(by, player)
    room.check_human(player)
    if any(other.face == face for other in room.seated if other is not player):
        raise errors.Conflict("face_taken", _("Somebody here has that face. Choose another."), "face")
    player.face = face
    circle_of(room.table).update(player.person, face=face)
