"""A stored game's secrets. Everything that tells them reads through here, which refuses until the game is over."""

from functools import cached_property
from uuid import UUID

import msgspec
from django.utils.translation import gettext as _

from games import limits, log, selectors
from games.models import Game, Player
from games.recap.digest import digest
from games.recap.record import Digest
from games.recap.wording import Words
from games.rules.editions import rulebook_for
from games.rules.events import Event
from games.rules.rulebook import Rulebook
from games.rules.settings import Settings
from games.rules.words import Seat
from heist_service.errors import Conflict


class Contestant(msgspec.Struct):
    """Somebody who was dealt into the game, under the name that their seat has now. `cash` is their last."""

    seat: Seat
    name: str
    mark: int
    bot: bool
    cash: int
    left: bool


class FinishedGame:
    def __init__(self, row: Game) -> None:
        if row.finished_at is None:
            raise Conflict("game_not_finished", _("The cards stay face down until this game is over."))
        self.row, self.finished_at = row, row.finished_at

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
    def words(self) -> Words:
        return Words(self.book, {seat: player.name for seat, player in self.players.items()})

    @cached_property
    def contestants(self) -> list[Contestant]:
        leavers, rows = self.digest.leavers, self.players
        return [
            Contestant(seat, rows[seat].name, rows[seat].mark, not rows[seat].human, cash, seat in leavers)
            for seat, cash in sorted(self.digest.cash.items())
        ]


def asked_for(game_id: UUID, address: str) -> FinishedGame:
    """Anybody may ask, and each answer reads a whole log, so the asking is counted."""
    limits.RECAPS.spend(address)
    return FinishedGame(selectors.game(game_id))
