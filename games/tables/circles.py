"""A circle is where a name stands for one person: a single table, or all the tables of a gang."""

from collections.abc import Sequence
from typing import Protocol
from uuid import UUID

from django.db.models import QuerySet

from games.models import Person, Player


class Known(Protocol):
    """A name that a circle knows, with its usual looks: a gang's member, or a seat that somebody left."""

    name: str
    mark: int
    face: str

    @property
    def person(self) -> Person: ...

    @property
    def person_id(self) -> UUID: ...


class Circle:
    """A table with no gang, and so with no roster to keep. The `gangs` app has the subclass that keeps one."""

    def __init__(self, seats: QuerySet[Player]) -> None:
        self.seats = seats

    def regulars(self) -> Sequence[Known]:
        return []

    def is_regular(self, person: Person) -> bool:
        return any(regular.person_id == person.pk for regular in self.regulars())

    def lock(self) -> None:
        """Hold the roster until the commit. A count locks it before any game, so whatever moves seats must too."""

    def enrol(self, person: Person, seat: Player) -> None:
        """Put the person on the roster, with the seat's name and looks, unless they are on it."""

    def update(self, whose: Person, **changes: object) -> None:
        """Change the person's entry on the roster, if they have one."""

    def withdraw(self, person: Person) -> None:
        """Take the person off the roster."""
