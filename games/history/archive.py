"""Putting a finished game away: its recap is stored, and its log is packed into the same row."""

import logging
from uuid import UUID

import msgspec
from django.db import transaction
from django.dispatch import receiver

from games.engine.rules.editions import rulebook_for
from games.engine.rules.settings import Settings
from games.history.first_release import FirstReleaseRules
from games.history.game_rules import GameRules
from games.history.summary import Recap, summarise
from games.models import Game, GameArchive, Player
from games.tables import log, packing, signals
from games.tables.services import receipts

logger = logging.getLogger(__name__)

GAMES_A_ROUND = 500  # so that a big backlog of old games does not hold up the rest of housekeeping


def work_out_recap(game: Game, rows: list[log.Row]) -> Recap:
    if game.rules_version == 1:
        rules: GameRules = FirstReleaseRules(game.settings)
    else:
        rules = GameRules(rulebook_for(msgspec.convert(game.settings, Settings)))
    came_back = Player.objects.filter(table=game.table_id).exclude(first_seat=None)
    first_seats = {player.seat: player.original_seat for player in came_back}
    return summarise(rules, log.decode(rows), [row.at for row in rows], first_seats)


def archive(game: Game) -> None:
    """Safe to run again, and in several processes at once: the first to commit is kept."""
    rows = log.whole(game.pk)
    recap = work_out_recap(game, rows)
    packed = {"recap": packing.pack(recap), "events": packing.pack(rows)}
    with transaction.atomic():
        _row, created = GameArchive.objects.get_or_create(game=game, defaults=packed)
        if created:
            Game.objects.filter(pk=game.pk).update(seconds=recap.seconds, turns=len(recap.digest.turns))
            game.events.all().delete()
            receipts.pack_answers(game.table_id)


@receiver(signals.game_finished)
def archive_finished_game(game_id: UUID, **_: object) -> None:
    archive(Game.objects.get(pk=game_id))


def backlog() -> list[UUID]:
    """Games that release 1.0 finished, and any whose signal a crash lost, newest first."""
    waiting = Game.objects.filter(archive=None).exclude(finished_at=None)
    return list(waiting.order_by("-finished_at").values_list("pk", flat=True))


def try_to_archive(game_id: UUID) -> None:
    """A damaged game holds up no other."""
    try:
        archive_finished_game(game_id)
    except Exception:
        logger.exception("Could not archive game %s.", game_id)


@receiver(signals.tidied)
def archive_backlog(**_: object) -> None:
    for game_id in backlog()[:GAMES_A_ROUND]:
        try_to_archive(game_id)
