"""Names at a table: which can be had, and mending one."""

from django.utils.translation import gettext as _

from games.engine.rules.events import Happening
from games.engine.rules.words import Seat
from games.models import Player, Watcher
from games.names import LONGEST_NAME, is_a_name, look_alike, name_key, tidy_name
from games.tables import errors, people
from games.tables.rosters import Regular, roster
from games.tables.services.room import Room


def checked_name(typed: str) -> str:
    name = tidy_name(typed)
    if not is_a_name(name):
        detail = _("A name has 1 to %(most)d characters that can be seen.") % {"most": LONGEST_NAME}
        raise errors.Invalid("bad_name", detail, "name")
    return name


def _name_taken() -> errors.Conflict:
    return errors.Conflict("name_taken", _("Somebody here has that name. Choose another."), "name")


def names_here(room: Room, but: Player | Watcher | None = None) -> list[str]:
    players = [player.name for player in room.seated if player is not but]
    return players + [watcher["name"] for watcher in room.table.watchers if watcher is not but]


def check_free(room: Room, name: str, own: Player | Watcher | None = None) -> None:
    others = names_here(room, but=own)
    if any(name_key(other) == name_key(name) for other in others):
        raise _name_taken()
    if any(look_alike(other, name) for other in others):
        raise errors.Conflict("name_taken", _("That looks too like the name of somebody here. Choose another."), "name")


def regular_called(room: Room, name: str, regulars: list[Regular], own: Player | None = None) -> Regular | None:
    """A regular's name is taken while they sit here under another."""
    regular = next((it for it in regulars if name_key(it.name) == name_key(name)), None)
    if regular and any(player.person == regular.person for player in room.seated if player is not own):
        raise _name_taken()
    return regular


def rename(room: Room, by: Player, seat: Seat, name: str) -> None:
    """The seat stays the same person, unless the new name is a regular's: then they had joined by the wrong one."""
    player, name = room.player_at(seat), checked_name(name)
    room.check_self_or_host(by, player)
    if name == player.name:
        return
    check_free(room, name, own=player)
    regular = regular_called(room, name, people.regulars(room), own=player) if player.human else None
    player.name = name
    room.announce(Happening.RENAMED, seat, by)
    if regular and regular.person != player.person:
        mistaken = player.person
        room.update_seats(Player.objects.filter(pk=player.pk), person=regular.person, first_seat=None)
        roster().regroup(room.table)
        roster().withdraw(room.table, mistaken)
    elif room.table.gang_name and player.human:
        roster().rename(room.table, player)
