"""Tonight's standings: every game at one table, for every person and bot."""

from accounts.models import Result
from accounts.shapes import SeatStanding, Standings
from accounts.tally import tally
from games.history.finished import FinishedGame
from games.models import Game, Player


def _results(table_id: int) -> list[Result]:
    """The table's results. A game that is not counted yet is worked out here, since phones ask as soon as it ends."""
    uncounted = list(Game.objects.filter(table=table_id, results=None).exclude(finished_at=None))
    stored = Result.objects.filter(game__table=table_id).exclude(game__in=uncounted)
    results = [*stored, *(result for game in uncounted for result in tally(FinishedGame(game)).results)]
    return [result for result in results if not result.called_off]


def standings(table_id: int) -> Standings:
    """Each person has one row, under their latest seat."""
    results, seats = _results(table_id), list(Player.objects.filter(table=table_id).order_by("seat"))
    who = {seat.pk: seat.person_id for seat in seats}
    rows = {who[seat.pk]: SeatStanding(seat.seat, seat.shown_name, seat.mark, seat.face, 0, 0, 0) for seat in seats}
    # Of two seats in one game that turned out to be one person, the better counts.
    best = {(it.game_id, who[it.player_id]): it for it in sorted(results, key=lambda it: -it.place)}
    for (_game, person), result in best.items():
        rows[person].games += 1
        rows[person].wins += result.won
        rows[person].cash += result.cash
    ranked = sorted((row for row in rows.values() if row.games), key=lambda row: (-row.wins, -row.cash, row.seat))
    return Standings(len({result.game_id for result in results}), ranked)
