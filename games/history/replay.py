"""The replay: a game's digest, with its players' names and each turn in words."""

from datetime import datetime
from uuid import UUID

from msgspec import Struct
from msgspec.structs import asdict

from games.engine.rules.settings import Settings
from games.engine.rules.words import Ending, Seat
from games.history.digest_types import TurnDigest
from games.history.finished import Contestant, FinishedGame
from games.history.folding import by_turn
from games.history.turn_text import AccountLine, account_of
from games.tables import log


class ReplayTurn(TurnDigest, kw_only=True):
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
    recap, digest = game.recap, game.recap.digest
    return Replay(
        game=game.row.pk,
        settings=recap.settings,
        started_at=game.row.started_at,
        finished_at=game.finished_at,
        players=game.contestants,
        winners=digest.winners,
        ending=digest.ending,
        turns=[
            ReplayTurn(**asdict(turn), account=account_of(events, secrets, game.words))
            for turn, events, secrets in zip(digest.turns, by_turn(log.read(game.row.pk)), recap.secrets, strict=True)
        ],
    )
