"""One game between bots, on the real referee."""

from collections.abc import Iterator, Sequence
from random import Random
from typing import NamedTuple

from games.engine.bots import BOTS
from games.engine.rules.commands import Command, PostClaim, Start
from games.engine.rules.events import Event
from games.engine.rules.referee import decide
from games.engine.rules.rulebook import Rulebook
from games.engine.rules.state import State
from games.engine.rules.words import PromptKind
from games.engine.sight import Sights

TURN_LIMIT = 1000  # a deck of next to nothing could keep a game going for days


class Player(NamedTuple):
    """A bot by name, which may be held to one size of team."""

    bot: str
    team_size: int | None = None

    def __str__(self) -> str:
        return f"{self.bot}:{self.team_size}" if self.team_size else self.bot


def play(book: Rulebook, players: Sequence[Player], rng: Random) -> Iterator[Event]:
    """Every event of a game in which seat n is played by `players[n]`. It stops short if it passes the turn limit."""
    state = State(book)
    for command in _moves(state.sights, players, rng):
        yield from decide(state, command, rng)


def _moves(sights: Sights, players: Sequence[Player], rng: Random) -> Iterator[Command]:
    yield Start(range(len(players)))
    while (question := sights.facts.question) and sights.facts.turn <= TURN_LIMIT:
        if question.kind == PromptKind.TEAM:
            for seat in rng.sample(sights.facts.seats, len(players)):
                yield PostClaim(seat, BOTS[players[seat].bot].pitch(sights.of(seat), rng))
        for seat in list(question.seats):
            bot, team_size = players[seat]
            yield BOTS[bot].choose(sights.of(seat), rng, team_size=team_size)
