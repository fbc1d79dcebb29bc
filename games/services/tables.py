"""Opening a table, setting its rules and starting its games."""

from collections.abc import Mapping

import msgspec
from django.db import IntegrityError, transaction
from django.utils import timezone
from django.utils.translation import gettext as _

from games import errors
from games.models import RULES_VERSION, Game, Player, Status, Table
from games.names import new_code
from games.rules.commands import Start
from games.rules.events import Happening
from games.rules.settings import TARGETS, BadSettings, read_settings
from games.services.room import Room

CODE_LENGTHS = (4, 4, 5, 5, 6, 6, 7, 8)  # a crowded service moves on to longer codes


def _stored(chosen: Mapping[str, object]) -> dict[str, object]:
    """Every setting is written out, so that a later change of a default cannot change this table."""
    try:
        return msgspec.json.decode(msgspec.json.encode(read_settings(chosen)), type=dict[str, object])
    except BadSettings as bad:
        raise errors.from_bad_settings(bad) from None


def open_table(chosen: Mapping[str, object], language: str) -> Table:
    now = timezone.now()
    table = Table(settings=_stored(chosen), language=language, created_at=now, active_at=now)
    for length in CODE_LENGTHS:
        table.code = new_code(length)
        try:
            with transaction.atomic():
                table.save()
        except IntegrityError:
            continue
        return table
    raise errors.Conflict("no_code_free", _("No table code is free just now. Try again."))


def _check_between_games(room: Room) -> None:
    if room.playing:
        raise errors.Conflict("game_in_progress", _("A game is being played."))


def change_settings(room: Room, by: Player, changes: Mapping[str, object]) -> None:
    room.check_host(by)
    _check_between_games(room)
    kept, old = dict(room.table.settings), room.sights.book.settings
    if old.target == TARGETS[old.edition]:
        del kept["target"]  # a target that nobody chose follows the edition
    room.table.settings = _stored(kept | dict(changes))


def start_game(room: Room, by: Player) -> None:
    room.check_host(by)
    _check_between_games(room)
    table = room.table
    game = Game.objects.create(table=table, settings=table.settings, started_at=room.now, rules_version=RULES_VERSION)
    table.game_id = game.pk
    table.status, table.game_started_at, table.turn_start = Status.PLAYING, room.now, 0
    table.games_started += 1
    room.load_turn([])
    room.play(Start([player.seat for player in room.seated]))
    for player in room.seated:
        if player.human and player.character:  # each game's log must tell by itself who played
            room.announce(Happening.BOT_STOOD_IN, player.seat)
