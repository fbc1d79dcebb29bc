"""Hurrying a bot Boss, and asking it to wait."""

from django.utils.translation import gettext as _
from msgspec.structs import replace

from games.engine.rules import refusals
from games.models import Player
from games.tables import bot_talk, errors
from games.tables.services import moves
from games.tables.services.room import Room


def _check(room: Room, player: Player, question: str | None) -> None:
    moves.check_question(room, question)
    if room.boss_wait is None:
        raise errors.Conflict("no_bot_boss", _("No bot is choosing a team."))
    if player.seat not in room.facts.seats:
        raise errors.from_refusal(refusals.NotDealtIn())


def _on_the_phone_of(room: Room, player: Player) -> set[int]:
    return {it.seat for it in room.seated if it is player or (it.phone is not None and it.phone == player.phone)}


def hurry(room: Room, player: Player, question: str | None = None) -> None:
    """Everybody on this player's phone is content with the team. The Boss locks it when all the people are."""
    _check(room, player, question)
    moves.check_unpaused(room)
    talk = bot_talk.load(room.table)
    bot_talk.store(room.table, replace(talk, hurried=tuple(sorted({*talk.hurried, *_on_the_phone_of(room, player)}))))


def hold(room: Room, player: Player, question: str | None = None) -> None:
    """This player's page is covered, by the guide or by an offer that they are writing."""
    _check(room, player, question)
    talk = bot_talk.load(room.table)
    bot_talk.store(room.table, replace(talk, held_by=tuple(sorted({*talk.held_by, player.seat}))))


def release(room: Room, player: Player) -> None:
    """The Boss gives them their time again. If the team has been locked meanwhile, there is nothing to do."""
    talk, seats = bot_talk.load(room.table), _on_the_phone_of(room, player)
    if room.boss_wait and seats.intersection(talk.held_by):
        others = tuple(seat for seat in talk.held_by if seat not in seats)
        bot_talk.store(room.table, replace(talk, held_by=others, lobbied_at=room.now, released_at=room.now))
