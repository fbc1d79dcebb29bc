"""What a gang keeps of one finished game. It names seats, so merging or removing members never changes it."""

from datetime import datetime
from uuid import UUID

from msgspec import Struct

from accounts.tally import tally
from games.history.finished import FinishedGame


class ScoreLine(Struct, array_like=True):
    """How one finisher did. `player` is the id of their seat's row."""

    player: int
    place: int
    won: bool
    cash: int
    lies_believed: int
    busts: int


class Encounter(Struct, array_like=True):
    """What `player` did to `other`. `robbed` and `paid` are dollars, and `busted` and `picked` are times."""

    player: int
    other: int
    ahead: bool
    robbed: int
    busted: int
    paid: int
    picked: int


class Scorecard(Struct):
    game: UUID
    finished_at: datetime
    called_off: bool
    lines: list[ScoreLine]  # by place
    encounters: list[Encounter]


def scorecard(game: FinishedGame) -> Scorecard:
    counted = tally(game)
    lines = [
        ScoreLine(it.player_id, it.place, it.won, it.cash, it.lies - it.lies_caught, counted.busts[it.player_id])
        for it in sorted(counted.results, key=lambda result: result.place)
    ]
    encounters = [
        Encounter(it.result.player_id, it.other_id, it.lead > 0, it.robbed, it.busted, it.paid, it.picked)
        for it in counted.grudges
    ]
    called_off = any(result.called_off for result in counted.results)
    return Scorecard(game.row.pk, game.finished_at, called_off, lines, encounters)
