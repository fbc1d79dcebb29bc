"""Finished games as one Excel workbook, with a sheet for games and a sheet for turns."""

from collections.abc import Iterable
from datetime import datetime
from typing import IO

from xlsxwriter import Workbook

from games.history.sheets import GameRow, SheetGame, TurnRow

MOST_ROWS = 1_048_576  # that Excel allows on a sheet


def write_workbook(games: Iterable[SheetGame], file: IO[bytes]) -> int:
    """Returns the number of games. Each row goes to disk as it is written, so memory does not grow."""
    options = {"constant_memory": True, "default_date_format": "yyyy-mm-dd hh:mm", "use_zip64": True}
    count = 0
    with Workbook(file, options) as book:
        game_sheet, turn_sheet = _Sheet(book, "games", GameRow._fields), _Sheet(book, "turns", TurnRow._fields)
        for game in games:
            game_sheet.add(game.game_rows())
            turn_sheet.add(game.turn_rows())
            count += 1
    return count


class _Sheet:
    """A sheet with a heading row. When it is full, it continues on another with a number, such as "turns 2"."""

    def __init__(self, book: Workbook, name: str, columns: tuple[str, ...]) -> None:
        self._book, self._name, self._columns, self._pages = book, name, columns, 0
        self._start_page()

    def _start_page(self) -> None:
        self._pages, self._row = self._pages + 1, 1
        self._page = self._book.add_worksheet(self._name if self._pages == 1 else f"{self._name} {self._pages}")
        self._page.set_column(0, len(self._columns) - 1, 16)
        self._page.freeze_panes(1, 0)
        self._page.write_row(0, 0, self._columns, self._book.add_format({"bold": True}))

    def add(self, rows: Iterable[GameRow | TurnRow]) -> None:
        for row in rows:
            if self._row == MOST_ROWS:
                self._start_page()
            for column, cell in enumerate(row):
                self._write(column, cell)
            self._row += 1

    def _write(self, column: int, cell: object) -> None:
        """Each type has its own call, because XlsxWriter's general one would turn some names into formulas or links."""
        if isinstance(cell, datetime):
            self._page.write_datetime(self._row, column, cell)
        elif isinstance(cell, int | float):
            self._page.write_number(self._row, column, cell)
        elif cell:
            self._page.write_string(self._row, column, cell)
