"""The whole truth about the turn in play, and the one function that changes it."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field
from random import Random
from typing import TYPE_CHECKING

from games.rules.events import Event, HiddenEvent, PrivateEvent, PublicEvent, TurnStarted
from games.rules.facts import PublicFacts
from games.rules.secrets import Hand, Vault
from games.rules.words import RoleName, Seat

if TYPE_CHECKING:
    from games.rules.rulebook import Rulebook


@dataclass(slots=True)
class State:
    book: "Rulebook"
    facts: PublicFacts = field(default_factory=PublicFacts)
    hands: dict[Seat, Hand] = field(default_factory=lambda: defaultdict(Hand))
    vault: Vault = field(default_factory=Vault)


def evolve(state: State, event: Event) -> None:
    """Apply one event. It never draws or decides, so a later rule fix cannot rewrite an old game."""
    if isinstance(event, PublicEvent):
        if isinstance(event, TurnStarted):
            state.facts, state.hands, state.vault = (PublicFacts(), defaultdict(Hand), Vault())
        event.apply(state.facts)
    elif isinstance(event, PrivateEvent):
        event.apply(state.hands[event.seat])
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

    @property
    def book(self) -> "Rulebook":
        return self.state.book

    @property
    def facts(self) -> PublicFacts:
        return self.state.facts

    @property
    def hands(self) -> dict[Seat, Hand]:
        return self.state.hands

    @property
    def vault(self) -> Vault:
        return self.state.vault

    def role(self, seat: Seat) -> RoleName:
        role = self.state.hands[seat].role
        assert role, "everyone in a turn was dealt a card"
        return role
