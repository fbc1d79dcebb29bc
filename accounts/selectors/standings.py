"""Tonight's standings: every game at one table, for every person and bot."""

from accounts.models import Result
from accounts.shapes import SeatStanding, Standings
from accounts.tally import tally
from games.models import Game
from games.recap.finished import FinishedGame


def _results(table_id: int) -> list[Result]:
    """Every phone asks as a game ends, perhaps before it is counted. Such a game is added up here, and not stored."""
    uncounted = list(Game.objects.filter(table=table_id, counted=None).exclude(finished_at=None))
    stored = Result.objects.filter(game__table=table_id).exclude(game__in=uncounted).select_related("player")
    results = [*stored, *(result for game in uncounted for result in tally(FinishedGame(game)).results)]
    return [result for result in results if not result.called_off]


def standings(table_id: int) -> Standings:
    results, rows = _results(table_id), dict[int, SeatStanding]()
    for result in results:
        player = result.player
        row = rows.setdefault(player.pk, SeatStanding(player.seat, player.name, player.mark, 0, 0, 0))
        row.games += 1
        row.wins += result.won
        row.cash += result.cash
    ranked = sorted(rows.values(), key=lambda row: (-row.wins, -row.cash, row.seat))
    return Standings(len({result.game_id for result in results}), ranked)
