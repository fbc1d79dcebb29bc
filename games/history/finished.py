"""A stored game's secrets. Everything that tells them reads through here, which refuses until the game is over."""

from functools import cached_property
from uuid import UUID

import msgspec
from django.utils.translation import gettext as _

from games.engine.rules.editions import rulebook_for
from games.engine.rules.events import Event
from games.engine.rules.settings import Settings
from games.engine.rules.words import Seat
from games.history.first_release import FirstReleaseRules
from games.history.game_rules import GameRules
from games.history.narrative import Narrative, narrate
from games.history.summary import Recap, summarise
from games.models import Game, GameArchive, Player
from games.names import isolated
from games.tables import limits, log, packing, people, selectors
from games.tables.story.lines import Names
from heist_service.plumbing.errors import Conflict


class Contestant(msgspec.Struct):
    """Somebody who was dealt into the game, under the name that their seat has now. `cash` is their last.

    If they `left` and came back, they `continued_in` another seat, and finished in that one.
    """

    seat: Seat
    name: str
    mark: int
    face: str
    bot: bool
    cash: int
    left: bool
    continued_in: Seat | None


class FinishedGame:
    def __init__(self, row: Game) -> None:
        if row.finished_at is None:
            raise Conflict("game_not_finished", _("The cards stay face down until this game is over."))
        self.row, self.finished_at = row, row.finished_at

    @cached_property
    def packed_recap(self) -> bytes:
        """Empty until the game is archived."""
        return self._archived("recap")

    @cached_property
    def recap(self) -> Recap:
        """The stored recap. If the game is not archived yet, it is worked out from the log, and not stored."""
        if self.packed_recap:
            return packing.unpack(self.packed_recap, Recap)
        if self.row.rules_version == 1:
            rules: GameRules = FirstReleaseRules(self.row.settings)
        else:
            rules = GameRules(rulebook_for(msgspec.convert(self.row.settings, Settings)))
        first_seats = people.first_seats(self.row.table_id)
        return summarise(rules, self._events, [row.at for row in self.log_rows], first_seats)

    @cached_property
    def narrative(self) -> Narrative:
        packed = self._archived("narrative")
        return packing.unpack(packed, Narrative) if packed else narrate(self.recap, self._events)

    @cached_property
    def log_rows(self) -> list[log.Row]:
        return log.whole(self.row.pk)

    @cached_property
    def _events(self) -> list[Event]:
        return log.decode(self.log_rows)

    def _archived(self, column: str) -> bytes:
        return bytes(GameArchive.objects.filter(game=self.row).values_list(column, flat=True).first() or b"")

    @cached_property
    def players(self) -> dict[Seat, Player]:
        """Everyone who ever sat at its table, as they are named now."""
        players = {player.seat: player for player in Player.objects.filter(table=self.row.table_id)}
        for player in players.values():
            player.name = player.shown_name
        return players

    @cached_property
    def names(self) -> Names:
        return {seat: isolated(player.name) for seat, player in self.players.items()}

    @cached_property
    def contestants(self) -> list[Contestant]:
        seats = ((self.players[result.seat], result) for result in self.recap.results)
        return [
            Contestant(who.seat, who.name, who.mark, who.face, not who.human, it.cash, it.left, it.continued_in)
            for who, it in seats
        ]


def asked_for(game_id: UUID, address: str) -> FinishedGame:
    """The game that a request names. Anybody may ask, and that can read a whole log, so it is rate-limited."""
    limits.RECAPS.spend(address)
    return FinishedGame(selectors.game(game_id))
