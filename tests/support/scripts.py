"""A game written down as moves and the luck that each one had, so that it can be played again anywhere."""

from collections import deque
from dataclasses import dataclass, field
from random import Random

from games.engine.rules.commands import Command
from games.engine.rules.editions import rulebook_for
from games.engine.rules.referee import decide
from games.engine.rules.secrets import Hand
from games.engine.rules.settings import Settings
from games.engine.rules.state import State
from games.engine.sight import Sights


@dataclass
class Move:
    """`now` is in seconds. `draws` is what each call of the referee's `Random` returned, in order."""

    command: Command
    now: float = 0.0
    draws: list = field(default_factory=list)

    def chance(self):
        """A `Random` that gives this move the same luck again."""
        return Tape(self.draws)


@dataclass
class Script:
    settings: Settings
    moves: list[Move] = field(default_factory=list)

    def chance(self):
        """One `Random` for the whole game, for a caller that draws nothing else from it."""
        return Tape(draw for move in self.moves for draw in move.draws)


class Chance(Random):
    """The four ways in which the referee draws, as one method."""

    def draw(self, method, *arguments):
        raise NotImplementedError

    def sample(self, population, k):
        return self.draw("sample", population, k)

    def choice(self, seq):
        return self.draw("choice", seq)

    def randint(self, a, b):
        return self.draw("randint", a, b)

    def randrange(self, stop):
        return self.draw("randrange", stop)


class Tape(Chance):
    def __init__(self, draws=()):
        super().__init__(0)
        self.draws = deque(draws)

    def draw(self, method, *arguments):
        assert self.draws, f"no draw was written down for {method}{arguments}"
        return self.draws.popleft()


class _Recorder(Chance):
    def __init__(self):
        super().__init__(0)
        self.source, self.draws = None, []

    def draw(self, method, *arguments):
        self.draws.append(getattr(self.source, method)(*arguments))
        return self.draws[-1]


class Game:
    """The real referee, with its log, its viewers' sights and the script so far."""

    def __init__(self, settings):
        self.book = rulebook_for(settings)
        self.state = State(self.book)
        self.sights = Sights(self.book)
        self.script = Script(settings)
        self.events = []
        self._recorder = _Recorder()

    @property
    def facts(self):
        return self.state.facts

    def play(self, command, rng, now=0.0):
        self._recorder.source, self._recorder.draws = rng, []
        events = decide(self.state, command, self._recorder, now)
        self.script.moves.append(Move(command, now, self._recorder.draws))
        self.events += events
        for event in events:
            self.sights.see(event)
        return events

    def replay(self, move):
        return self.play(move.command, move.chance(), move.now)


def contents(state):
    """What a state holds, for comparing. A hand that was only looked up counts as no hand."""
    hands = {seat: hand for seat, hand in state.hands.items() if hand != Hand()}
    return state.facts, hands, state.vault
