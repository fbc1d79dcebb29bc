from typing import ClassVar

import msgspec

from games.engine.rules.facts import PublicFacts
from games.engine.rules.secrets import Hand, Vault
from games.engine.rules.words import Seat, snake_case

# Every kind of event. A role's file may add its own.
KINDS: dict[str, type["Event"]] = {}


class Event(msgspec.Struct, tag_field="kind", tag=snake_case):
    """Something that happened. Its class fixes who may see it, and its class's name is its stored kind."""

    version: ClassVar[int] = 1

    def __init_subclass__(cls) -> None:
        if Event not in cls.__bases__ and cls.__module__.startswith("games.engine.rules."):
            kind = snake_case(cls.__name__)
            if KINDS.setdefault(kind, cls) is not cls:
                raise TypeError(f"Two events are called {kind}.")

    @property
    def kind(self) -> str:
        return str(self.__struct_config__.tag)


class PublicEvent(Event):
    """Everyone sees it."""

    def apply(self, facts: PublicFacts) -> None:
        """Some events only tell the story, and change nothing."""


class PrivateEvent(Event):
    """Only its seat sees it."""

    seat: Seat

    def apply(self, hand: Hand) -> None:
        raise NotImplementedError


class HiddenEvent(Event):
    """Nobody sees it until the replay."""

    def apply(self, vault: Vault) -> None:
        raise NotImplementedError
