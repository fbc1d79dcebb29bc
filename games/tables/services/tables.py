"""Opening a table, setting its rules and starting its games."""

from collections.abc import Mapping

import msgspec
from django.db import IntegrityError, transaction
from django.utils import timezone
from django.utils.translation import gettext as _

from games.engine.rules.commands import Start
from games.engine.rules.events import Happening
from games.engine.rules.settings import TARGETS, Settings
from games.engine.rules.settings_reader import BadSettings, read_settings
from games.models import RULES_VERSION, Game, Player, Status, Table
from games.names import new_code
from games.tables import errors, languages, tokens
from games.tables.rosters import roster
from games.tables.services.room import Room
from games.tables.story.narrator import seed_for

CODE_LENGTHS = (4, 4, 5, 5, 6, 6, 7, 8)  # a crowded service moves on to longer codes


def _stored(chosen: Mapping[str, object]) -> dict[str, object]:
    """Every setting is written out, so that a later change of a default cannot change this table."""
    try:
        return msgspec.json.decode(msgspec.json.encode(read_settings(chosen)), type=dict[str, object])
    except BadSettings as bad:
        raise errors.from_bad_settings(bad) from None


def changed_settings(stored: Mapping[str, object], changes: Mapping[str, object]) -> dict[str, object]:
    kept, old = dict(stored), msgspec.convert(stored, Settings)
    if old.target == TARGETS[old.edition]:
        kept.pop("target", None)  # a target that nobody chose follows the edition
    return _stored(kept | dict(changes))


def open_table(chosen: Mapping[str, object], language: str, gang: str | None = None, opener_token: str = "") -> Table:
    """`gang` is a gang's key. With `opener_token` the caller can prove later that it opened the table."""
    now = timezone.now()
    table = Table(language=language, created_at=now, active_at=now)
    table.opener_digest = opener_token and tokens.digest(opener_token)
    if gang is None:
        table.settings = _stored(chosen)
    else:
        table.gang_name, rules = roster().name_and_rules(gang)
        table.settings = changed_settings(rules, chosen)
    for length in CODE_LENGTHS:
        table.code = new_code(length)
        try:
            with transaction.atomic():
                table.save()
                if gang is not None:
                    roster().adopt(gang, table)
        except IntegrityError:
            continue
        return table
    raise errors.Conflict("no_code_free", _("No table code is free just now. Try again."))


def check_between_games(room: Room) -> None:
    if room.playing:
        raise errors.Conflict("game_in_progress", _("A game is being played."))


def change_settings(room: Room, by: Player, changes: Mapping[str, object]) -> None:
    room.check_host(by)
    if changes.keys() != {"pace"}:
        check_between_games(room)
    table, old = room.table, room.sights.book.settings
    # A preset names its edition and its target together, and that target is not one that the host chose.
    if "target" in changes:
        table.target_chosen = "edition" not in changes
    elif table.target_chosen or old.target != TARGETS[old.edition]:
        table.target_chosen, changes = True, {"target": old.target, **changes}
    table.settings = changed_settings(table.settings, changes)


def announce_screen(room: Room, language: str | None) -> None:
    """Note that a shared screen shows the game. Anybody may say so, since it affects only how long scenes are."""
    room.table.has_screen, room.table.screen_language = True, languages.choose(language, room.table.language)


def start_game(room: Room, by: Player) -> None:
    room.check_host(by)
    check_between_games(room)
    table = room.table
    game = Game.objects.create(table=table, settings=table.settings, started_at=room.now, rules_version=RULES_VERSION)
    table.game_id = game.pk
    table.status, table.turn_start, table.has_screen = Status.PLAYING, 0, False
    table.games_started += 1
    seed = seed_for([player.name for player in room.seated], table.games_started)
    room.story = room.story.for_a_new_game(seed, last_was_won=bool(room.facts.winners))
    room.load_turn([])
    room.play(Start([player.seat for player in room.seated]))
    for player in room.seated:
        if player.human and player.character:  # each game's log must tell by itself who played
            room.announce(Happening.BOT_STOOD_IN, player.seat)
