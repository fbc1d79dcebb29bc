"""One game between bots, on the real referee."""

from collections.abc import Iterator, Mapping, Sequence
from random import Random
from typing import NamedTuple

from games.engine.bots import BOTS, Bot, floor
from games.engine.bots.base import Terms
from games.engine.rules.commands import Answer, Command, PostClaim, Start
from games.engine.rules.events import Event
from games.engine.rules.referee import decide
from games.engine.rules.rulebook import Rulebook
from games.engine.rules.state import State
from games.engine.rules.words import PromptKind, Seat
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
    bots = {seat: BOTS[player.bot] for seat, player in enumerate(players)}

    def choose(seat: Seat) -> Answer:
        return bots[seat].choose(sights.of(seat), rng, team_size=players[seat].team_size)

    yield Start(range(len(players)))
    while (question := sights.facts.question) and sights.facts.turn <= TURN_LIMIT:
        facts = sights.facts
        if question.kind == PromptKind.TEAM:
            for seat in rng.sample(facts.seats, len(players)):
                yield PostClaim(seat, bots[seat].pitch(sights.of(seat), rng))
            draft, promises = choose(facts.boss), len(facts.promises)
            yield from _haggling(sights, bots, Terms(draft.numbers, draft.shares, draft.conditions))
            has_bargained = any(promise.seat == facts.boss for promise in facts.promises[promises:])
            yield choose(facts.boss) if has_bargained else draft
            continue
        if facts.standoff:
            yield from _haggling(sights, bots, None)
        assert facts.question
        yield from map(choose, list(facts.question.seats))


def _haggling(sights: Sights, bots: Mapping[Seat, Bot], draft: Terms | None) -> Iterator[Command]:
    if offer := floor.next_offer(sights, bots, draft):
        yield offer
        while unanswered := next((it for it in sights.facts.bargains.values() if it.open), None):
            yield floor.reply_to(unanswered, sights, bots, draft)
