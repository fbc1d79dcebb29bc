"""The whole truth about the turn in play, and the one function that changes it."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass
from random import Random
from typing import TYPE_CHECKING

from games.engine.rules.events import Event, HiddenEvent, TurnStarted
from games.engine.rules.facts import PublicFacts
from games.engine.rules.secrets import Hand, Vault
from games.engine.rules.sights import Sights
from games.engine.rules.words import RoleName, Seat

if TYPE_CHECKING:
    from games.engine.rules.rulebook import Rulebook


class State:
    """All that the seats know, and the vault, which none of them does. Views and bots are handed only `sights`."""

    def __init__(self, book: "Rulebook") -> None:
        self.book, self.sights, self.vault = book, Sights(book), Vault()

    @property
    def facts(self) -> PublicFacts:
        return self.sights.facts

    @property
    def hands(self) -> dict[Seat, Hand]:
        return self.sights.hands


def evolve(state: State, event: Event) -> None:
    """Apply one event. It never draws or decides, so a later rule fix cannot rewrite an old game."""
    state.sights.see(event)
    if isinstance(event, TurnStarted):
        state.vault = Vault()
    elif isinstance(event, HiddenEvent):
        event.apply(state.vault)


def rebuild(book: "Rulebook", events: Iterable[Event]) -> State:
    """The state after these events, which may start at the opening of any turn."""
    state = State(book)
    for event in events:
        evolve(state, event)
    return state


@dataclass(slots=True)
class Turn:
    """What a step or an ability works with. Each event that it yields is applied before it goes on."""

    state: State
    rng: Random
    now: float
    keep_open: bool = False  # the open window has not yet had its time for haggling
    shared_phones: Collection[Seat] = ()  # the seats that must be handed a phone before they can answer

    @property
    def book(self) -> "Rulebook":
        return self.state.book

    @property
    def facts(self) -> PublicFacts:
        return self.state.sights.facts

    @property
    def hands(self) -> dict[Seat, Hand]:
        return self.state.sights.hands

    @property
    def vault(self) -> Vault:
        return self.state.vault

    def role(self, seat: Seat) -> RoleName:
        role = self.state.sights.hands[seat].role
        assert role, "everyone in a turn was dealt a card"
        return role
