"""Walking through a finished game's log."""

from collections.abc import Iterable, Iterator

from games.engine.rules.events import Event, TurnStarted
from games.engine.rules.rulebook import Rulebook
from games.engine.rules.state import State, evolve


def by_turn(events: Iterable[Event]) -> list[list[Event]]:
    turns: list[list[Event]] = []
    for event in events:
        if isinstance(event, TurnStarted):
            turns.append([])
        if turns:
            turns[-1].append(event)
    return turns


def fold(book: Rulebook, turn: Iterable[Event]) -> Iterator[tuple[int, Event, State]]:
    """Each event of one turn, with its index and the state just after it. The state is one object, which changes."""
    state = State(book)
    for index, event in enumerate(turn):
        evolve(state, event)
        yield index, event, state
