"""Finished games as spreadsheets. Only one game is in memory at a time."""

from collections.abc import Iterator
from pathlib import Path
from typing import IO

from django.db.models import Q, QuerySet

from games.history.finished import FinishedGame
from games.history.sheets import GameRow, SheetGame, TurnRow, as_csv, header, open_sheets
from games.history.workbook import write_workbook
from games.models import Game
from games.tables.rosters import circle_of

BATCH = 200


def games_csv(games: QuerySet[Game]) -> Iterator[str]:
    """games.csv for the finished ones among these, in pieces that suit a StreamingHttpResponse."""
    yield header(GameRow)
    yield from (as_csv(game.game_rows()) for game in _finished(games))


def turns_csv(games: QuerySet[Game]) -> Iterator[str]:
    yield header(TurnRow)
    yield from (as_csv(game.turn_rows()) for game in _finished(games))


def write_folder(games: QuerySet[Game], folder: Path) -> int:
    """Writes both files, and returns the number of games in them."""
    count = 0
    with open_sheets(folder) as sheets:
        for game in _finished(games):
            sheets.add(game)
            count += 1
    return count


def write_xlsx(games: QuerySet[Game], file: IO[bytes]) -> int:
    """Writes the workbook, and returns the number of games in it."""
    return write_workbook(_finished(games), file)


def _finished(games: QuerySet[Game]) -> Iterator[SheetGame]:
    """The finished games, oldest first. They are read in batches, so that a slow download holds no cursor open."""
    in_order = games.exclude(finished_at=None).select_related("table").order_by("finished_at", "pk")
    rest = in_order
    while batch := list(rest[:BATCH]):
        yield from (_for_sheets(FinishedGame(row)) for row in batch)
        last = batch[-1]
        rest = in_order.filter(Q(finished_at__gt=last.finished_at) | Q(finished_at=last.finished_at, pk__gt=last.pk))


def _for_sheets(game: FinishedGame) -> SheetGame:
    """At a gang's table, members go by the names that they have on its roster now."""
    recap, people = game.recap, game.contestants
    members = {it.person_id: it.name for it in circle_of(game.row.table).regulars()}
    return SheetGame(
        id=str(game.row.pk),
        settings=recap.settings,
        ledger=recap.ledger,
        results=recap.results,
        names={person.seat: members.get(game.players[person.seat].person_id, person.name) for person in people},
        bots=frozenset(person.seat for person in people if person.bot),
        finished_at=game.finished_at,
        turn_seconds=recap.turn_seconds,
    )
