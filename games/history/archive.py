"""Putting a finished game away: its recap, its narrative and its log are packed into one row."""

from games.history.finished import FinishedGame
from games.models import Game, GameArchive
from games.tables import packing
from games.tables.services import receipts


class Archive:
    """A game, packed and ready to store. Packing is slow and takes no lock, and `save` needs the game's lock."""

    def __init__(self, game: FinishedGame) -> None:
        self.row, recap = game.row, game.recap
        self.length = {"seconds": recap.seconds, "turns": len(recap.ledger.turns)}
        self.packed = {"recap": packing.pack(recap), "narrative": packing.pack(game.narrative)}
        self.packed["events"] = packing.pack(game.log_rows)

    def save(self) -> None:
        if not GameArchive.objects.filter(game=self.row).exclude(narrative=None).exists():
            GameArchive.objects.update_or_create(game=self.row, defaults=self.packed)
            Game.objects.filter(pk=self.row.pk).update(**self.length)
            self.row.events.all().delete()
            receipts.pack_answers(self.row.table_id)
