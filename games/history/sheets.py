"""The rows of games.csv and turns.csv. Real games and simulated ones share them, so it needs no Django."""

import csv
import io
import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from datetime import UTC, datetime
from pathlib import Path
from typing import NamedTuple, TextIO

import msgspec

from games.engine.rules.settings import Settings
from games.engine.rules.words import Seat
from games.history.ledger_types import Deed, Ledger, SeatLedger, TurnLedger
from games.history.results import SeatResult

BYTE_ORDER_MARK = "\ufeff"  # without it, Excel does not read a file as UTF-8

# Wherever a formula could begin: at the start of a cell, or after anything that some spreadsheet takes for a separator.
_BEFORE_A_FORMULA = re.compile(r'(?:^|(?<=[,;\t\r\n]))(?=[\s"]*[=+\-@＝＋－＠])')


class GameRow(NamedTuple):
    game: str
    source: str
    finished_utc: datetime | None
    edition: str
    target: int
    players: int
    bots: int
    turns: int
    seconds: int | None
    ending: str
    winners: str
    winning_cash: int | None
    settings: str
    lies_caught: int
    bargains: int
    favours_kept: int
    favours_broken: int


class TurnRow(NamedTuple):
    game: str
    source: str
    turn: int
    seat: Seat
    name: str
    played_by: str
    role: str
    role_held: str
    team_size: int
    place: int | None
    share: int | None
    on_team: int
    claim: str | None
    lied: int
    ability_used: str
    outcome: str | None
    gain: int
    cash: int
    seconds: int | None
    finish: int
    verdict: str | None
    promised: str
    favours_kept: int
    favours_broken: int
    cuts: int


@dataclass(frozen=True)
class SheetGame:
    """One finished game. A simulated one has no times."""

    id: str
    settings: Settings
    ledger: Ledger
    results: Sequence[SeatResult]
    names: Mapping[Seat, str]
    bots: frozenset[Seat]
    finished_at: datetime | None = None
    turn_seconds: Sequence[float] | None = None

    @property
    def source(self) -> str:
        return "table" if self.finished_at else "simulation"

    def game_rows(self) -> list[GameRow]:
        winners = [result for result in self.results if result.won]
        turns = self.ledger.turns
        kept = [favour.kept for turn in turns for favour in turn.favours]
        row = GameRow(
            game=self.id,
            source=self.source,
            finished_utc=self.finished_at and self.finished_at.astimezone(UTC).replace(microsecond=0, tzinfo=None),
            edition=self.settings.edition,
            target=self.settings.target,
            players=sum(result.continued_in is None for result in self.results),
            bots=sum(result.seat in self.bots for result in self.results),
            turns=len(turns),
            seconds=round(sum(self.turn_seconds)) if self.turn_seconds else None,
            ending=self.ledger.ending,
            winners=", ".join(self.names[winner.seat] for winner in winners),
            winning_cash=winners[0].cash if winners else None,
            settings=msgspec.json.encode(self.settings).decode(),
            lies_caught=sum(claim.caught for turn in turns for claim in turn.claims),
            bargains=sum(len(turn.bargains) for turn in turns),
            favours_kept=kept.count(True),
            favours_broken=kept.count(False),
        )
        return [row]

    def turn_rows(self) -> Iterator[TurnRow]:
        for index, turn in enumerate(self.ledger.turns):
            seconds = round(self.turn_seconds[index]) if self.turn_seconds else None
            yield from (self._turn_row(turn, player, seconds) for player in turn.players)

    def _turn_row(self, turn: TurnLedger, player: SeatLedger, seconds: int | None) -> TurnRow:
        seat = player.seat
        place = turn.team.index(seat) + 1 if seat in turn.team else None
        claims = [claim for claim in turn.claims if claim.seat == seat]
        promised = [it.give if it.by == seat else it.get for it in turn.bargains if seat in (it.by, it.to)]
        kept = [favour.kept for favour in turn.favours if favour.seat == seat]
        return TurnRow(
            game=self.id,
            source=self.source,
            turn=turn.turn,
            seat=seat,
            name=self.names[seat],
            played_by="bot" if seat in self.bots else "stand_in" if player.stand_in else "person",
            role=player.dealt,
            role_held=player.held,
            team_size=len(turn.team),
            place=place,
            share=turn.shares[place - 1] if turn.shares and place else None,
            on_team=int(player.on_team),
            claim=next((claim.said for claim in reversed(claims) if not isinstance(claim.said, int)), None),
            lied=int(any(claim.lie for claim in claims)),
            ability_used=" ".join(use.ability for use in turn.used if use.seat == seat),
            outcome=turn.outcome,
            gain=player.cash - player.cash_before,
            cash=player.cash,
            seconds=seconds,
            finish=next(result.place for result in self.results if result.seat == seat),
            verdict=next((claim.verdict for claim in claims if claim.verdict), None),
            promised=" ".join(pledge.kind for pledge in promised),
            favours_kept=kept.count(True),
            favours_broken=kept.count(False),
            cuts=sum(it.amount * ((it.other == seat) - (it.seat == seat)) for it in turn.deeds(Deed.CUT_IN)),
        )


def header(row: type[GameRow | TurnRow]) -> str:
    return BYTE_ORDER_MARK + ",".join(row._fields) + "\r\n"


def as_csv(rows: Iterable[GameRow | TurnRow]) -> str:
    text = io.StringIO()
    csv.writer(text, quoting=csv.QUOTE_NONNUMERIC).writerows(map(_as_plain_text, row) for row in rows)
    return text.getvalue()


def _as_plain_text(cell: object) -> object:
    """A spreadsheet would run a name such as =1+1 as a formula, unless an apostrophe comes first."""
    return _BEFORE_A_FORMULA.sub("'", cell) if isinstance(cell, str) else cell


class Sheets(NamedTuple):
    games: TextIO
    turns: TextIO

    def add(self, game: SheetGame) -> None:
        self.games.write(as_csv(game.game_rows()))
        self.turns.write(as_csv(game.turn_rows()))


@contextmanager
def open_sheets(folder: Path) -> Iterator[Sheets]:
    """Starts both files afresh in this folder, which is made if need be."""
    folder.mkdir(parents=True, exist_ok=True)
    with ExitStack() as stack:
        paths = (folder / f"{name}.csv" for name in Sheets._fields)
        sheets = Sheets(*(stack.enter_context(path.open("w", encoding="utf-8", newline="")) for path in paths))
        sheets.games.write(header(GameRow))
        sheets.turns.write(header(TurnRow))
        yield sheets
