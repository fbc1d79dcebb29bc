"""Who sits where: taking a seat, leaving it, moving, and bots."""

from collections.abc import Sequence

from django.utils import translation
from django.utils.translation import gettext as _

from games.engine.bots import CAST, CHARACTERS
from games.engine.rules import orders
from games.engine.rules.commands import GiveOrder, Reseat
from games.engine.rules.events import Happening
from games.engine.rules.words import Order, Seat
from games.models import Person, Player
from games.names import unused_name
from games.tables import errors, people
from games.tables.rosters import circle_of
from games.tables.services import hosts, looks, naming
from games.tables.services.room import Room

STAND_IN = "honest"


def _tell_the_referee(room: Room) -> None:
    if room.playing:
        room.play(Reseat([player.seat for player in room.seated]))


def take_seat(room: Room, player: Player) -> None:
    """`player` has a name, a person and looks, and gets the next seat and a row."""
    table = room.table
    player.table_id, player.seat, player.position = table.pk, table.seats_given, table.seats_given
    player.human, player.joined_at = not player.character, room.now
    player.save()
    table.seats_given += 1
    room.players.append(player)
    room.announce(Happening.JOINED, player.seat)
    hosts.keep_a_host(room)
    _tell_the_referee(room)


def add_bots(room: Room, by: Player, character: str | None = None, fill_to: int | None = None) -> None:
    """One bot, or enough to make `fill_to` players. Unless the host chooses, their characters take turns."""
    room.check_host(by)
    regulars = circle_of(room.table).regulars()
    for _bot in range(1 if fill_to is None else fill_to - len(room.seated)):
        bots = sum(not player.human for player in room.seated)
        chosen = character or CHARACTERS[bots % len(CHARACTERS)]
        with translation.override(room.table.language):
            name = unused_name(_(CAST[chosen].name), naming.names_here(room) + [it.name for it in regulars])
        bot = Player(name=name, person=Person.objects.create(), character=chosen)
        looks.give(room, regulars, bot, CAST[chosen].face)
        take_seat(room, bot)


def change_player(
    room: Room,
    by: Player,
    seat: Seat,
    name: str | None = None,
    face: str | None = None,
    *,
    same_person: bool | None = False,
) -> None:
    if name is not None:
        naming.rename(room, by, seat, name, same_person=same_person)
    if face is not None:
        looks.choose_face(room, by, seat, face)


def vacate(room: Room, by: Player, seat: Seat) -> None:
    """Leave, or as host remove somebody."""
    player = room.player_at(seat)
    room.check_self_or_host(by, player)
    never_dealt_in = player.seat not in room.facts.seats
    give_up_seat(room, by, player, Happening.LEFT if by is player else Happening.REMOVED)
    if room.table.gang_name and player.human and by is not player and never_dealt_in:
        people.dismiss(room.table, player)


def give_up_seat(room: Room, by: Player, player: Player, announced_as: Happening) -> None:
    player.left_at, player.requested_at = room.now, None
    room.retire_tokens(player)
    room.announce(announced_as, player.seat, by)
    if room.table.draft and player.seat in room.table.draft["team"]:
        room.table.draft = None
    hosts.keep_a_host(room)
    _tell_the_referee(room)


def set_stand_in(room: Room, by: Player, seat: Seat, *, on: bool) -> None:
    """A bot plays a person's seat, or hands it back. The person keeps their token throughout."""
    player = room.player_at(seat)
    room.check_self_or_host(by, player)
    room.check_human(player)
    if bool(player.character) != on:
        player.character = STAND_IN if on else ""
        room.announce(Happening.BOT_STOOD_IN if on else Happening.TOOK_SEAT_BACK, seat, by)
        if room.sights.of(seat).hand.order != Order.ASK and not orders.refusal(room.facts, seat):
            room.play(GiveOrder(seat, Order.ASK))
        hosts.keep_a_host(room)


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
