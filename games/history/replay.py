"""The replay: a game's ledger, with its players' names and each turn in words."""

from datetime import datetime
from uuid import UUID

from msgspec import Struct
from msgspec.structs import asdict

from games.engine.rules.settings import Settings
from games.engine.rules.words import Ending, Seat
from games.history.finished import Contestant, FinishedGame
from games.history.ledger_types import TurnLedger
from games.history.narrative import ReplayLine
from games.tables.story.lines import Names, word


class AccountLine(Struct):
    """A `secret` line is something that the table was not told at the time. `kind` is the event that it follows."""

    kind: str
    text: str
    secret: bool


class ReplayTurn(TurnLedger, kw_only=True):
    """One turn with every card face up. `outcome` is null if it was `lost`, or if the game ended in its middle."""

    account: list[AccountLine]


class Replay(Struct):
    game: UUID
    settings: Settings
    started_at: datetime
    finished_at: datetime
    players: list[Contestant]
    winners: list[Seat]
    ending: Ending
    turns: list[ReplayTurn]


def replay_of(game: FinishedGame) -> Replay:
    recap, ledger = game.recap, game.recap.ledger
    return Replay(
        game=game.row.pk,
        settings=recap.settings,
        started_at=game.row.started_at,
        finished_at=game.finished_at,
        players=game.contestants,
        winners=ledger.winners,
        ending=ledger.ending,
        turns=[
            ReplayTurn(**asdict(turn), account=word_account(lines, game.names))
            for turn, lines in zip(ledger.turns, game.narrative.accounts, strict=True)
        ],
    )


def word_account(lines: list[ReplayLine], names: Names) -> list[AccountLine]:
    return [AccountLine(it.kind, word(it.line, names), it.secret) for it in lines]
