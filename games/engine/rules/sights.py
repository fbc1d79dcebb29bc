"""What each seat may know, folded from the events addressed to it. A hidden event leaves no trace here."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from typing import TYPE_CHECKING

from games.engine.rules.events import Event, PrivateEvent, PublicEvent, TurnStarted
from games.engine.rules.facts import PublicFacts
from games.engine.rules.memory import remember
from games.engine.rules.prompts import Prompt, prompt_for
from games.engine.rules.secrets import Hand
from games.engine.rules.words import Seat

if TYPE_CHECKING:
    from games.engine.rules.rulebook import Rulebook


def may_see(viewer: Seat | None, event: Event) -> bool:
    """A viewer of None is the shared screen, or anybody at all."""
    return isinstance(event, PublicEvent) or (isinstance(event, PrivateEvent) and event.seat == viewer)


@dataclass(slots=True)
class Sight:
    """All that one seat knows: the rules, the public facts, and its own hand. Read it, and never write to it."""

    seat: Seat
    book: "Rulebook"
    facts: PublicFacts
    hand: Hand

    @property
    def prompt(self) -> Prompt | None:
        return prompt_for(self.seat, self.facts, self.hand, self.book.settings)


class Sights:
    """The public facts and every seat's hand. The referee's state is built on it, so a game is folded only once."""

    def __init__(self, book: "Rulebook", events: Iterable[Event] = ()) -> None:
        self.book = book
        self.facts = PublicFacts(self.book.settings)
        self.hands: dict[Seat, Hand] = defaultdict(Hand)
        for event in events:
            self.see(event)

    def see(self, event: Event) -> None:
        if isinstance(event, PublicEvent):
            if isinstance(event, TurnStarted):
                self.facts, self.hands = PublicFacts(self.book.settings), defaultdict(Hand)
            event.apply(self.facts)
            remember(event, self.facts)
        elif isinstance(event, PrivateEvent):
            event.apply(self.hands[event.seat])

    def of(self, seat: Seat) -> Sight:
        return Sight(seat, self.book, self.facts, self.hands[seat])
