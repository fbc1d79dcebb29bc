"""Names at a table: which can be had, and mending one."""

from django.utils.translation import gettext as _

from games.engine.rules.events import Happening
from games.engine.rules.words import Seat
from games.models import Player, Watcher
from games.names import LONGEST_NAME, is_a_name, look_alike, name_key, tidy_name
from games.tables import errors, people
from games.tables.services.room import Room


def checked_name(typed: str) -> str:
    name = tidy_name(typed)
    if not is_a_name(name):
        detail = _("A name has 1 to %(most)d characters that can be seen.") % {"most": LONGEST_NAME}
        raise errors.Invalid("bad_name", detail, "name")
    return name


def names_here(room: Room, but: Player | Watcher | None = None) -> list[str]:
    return [it.name for it in (*room.seated, *room.watchers) if it is not but]


def check_free(room: Room, name: str, own: Player | Watcher | None = None) -> None:
    others = names_here(room, but=own)
    if any(name_key(other) == name_key(name) for other in others):
        raise errors.Conflict("name_taken", _("Somebody here has that name. Choose another."), "name")
    if any(look_alike(other, name) for other in others):
        raise errors.Conflict("name_taken", _("That looks too like the name of somebody here. Choose another."), "name")


def rename(room: Room, by: Player, seat: Seat, name: str, *, same_person: bool | None = False) -> None:
    player, name = room.player_at(seat), checked_name(name)
    room.check_self_or_host(by, player)
    if name == player.name:
        return
    check_free(room, name, own=player)
    player.name = name
    room.announce(Happening.RENAMED, seat, by)
    if room.table.gang_name and player.human:
        people.after_rename(room, player, same_person=same_person)
        room.reload_people()
