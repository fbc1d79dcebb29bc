"""A stored game's secrets. Everything that tells them reads through here, which refuses until the game is over."""

from dataclasses import dataclass
from functools import cached_property

import msgspec
from django.utils.translation import gettext as _

from games import log
from games.models import Game, Player
from games.recap.digest import digest
from games.recap.record import Digest
from games.rules.editions import rulebook_for
from games.rules.events import Event
from games.rules.rulebook import Rulebook
from games.rules.settings import Settings
from games.rules.words import Seat
from heist_service.web.errors import ApiError


@dataclass
class FinishedGame:
    row: Game

    def __post_init__(self) -> None:
        if self.row.finished_at is None:
            raise ApiError(409, "game_not_finished", _("The cards stay face down until this game is over."))

    @cached_property
    def book(self) -> Rulebook:
        return rulebook_for(msgspec.convert(self.row.settings, Settings))

    @cached_property
    def events(self) -> list[Event]:
        return log.read(self.row.pk)

    @cached_property
    def digest(self) -> Digest:
        return digest(self.book, self.events)

    @cached_property
    def players(self) -> dict[Seat, Player]:
        """Everyone who ever sat at its table, as they are named now."""
        return {player.seat: player for player in Player.objects.filter(table=self.row.table_id)}

    @cached_property
    def names(self) -> dict[Seat, str]:
        return {seat: player.name for seat, player in self.players.items()}
