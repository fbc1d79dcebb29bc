"""How a table reaches its gang without importing the `gangs` app. `HEIST_ROSTER` names the class that answers."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Protocol
from uuid import UUID

from django.conf import settings
from django.utils.module_loading import import_string

from games.models import Player, Table


@dataclass(frozen=True)
class Regular:
    """A name on a gang's roster, with its usual looks and the account that is linked to it."""

    person: UUID
    name: str
    mark: int
    face: str
    user_id: int | None


class Roster(Protocol):
    def name_and_rules(self, key: str) -> tuple[str, Mapping[str, object]]:
        """Of the gang with this key, which is about to open a table."""

    def adopt(self, key: str, table: Table) -> None:
        """The new table's games count for the gang."""

    def regulars(self, table: Table) -> list[Regular]: ...

    def enrol(self, table: Table, newcomer: Regular) -> None:
        """Somebody who is no regular is about to sit down."""

    def rename(self, table: Table, player: Player) -> None:
        """The player has mended their name."""

    def keep_face(self, table: Table, player: Player) -> None:
        """The player has chosen a face."""

    def withdraw(self, table: Table, person: UUID) -> None:
        """The host has removed this person, or they have turned out to be a regular."""

    def regroup(self, table: Table) -> None:
        """Some of the table's seats have changed `person`."""


def roster() -> Roster:
    found: Roster = import_string(settings.HEIST_ROSTER)()
    return found
