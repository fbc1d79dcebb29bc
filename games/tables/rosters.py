"""How a table reaches its gang without importing the `gangs` app. `HEIST_ROSTER` names the class that answers."""

from collections.abc import Mapping
from typing import Protocol

from django.conf import settings
from django.utils.module_loading import import_string

from games.models import Person, Player, Table
from games.tables.circles import Circle


class Roster(Protocol):
    def name_and_rules(self, key: str) -> tuple[str, Mapping[str, object]]:
        """Of the gang with this key, which is about to open a table."""

    def adopt(self, key: str, table: Table) -> None:
        """The new table's games count for the gang."""

    def circle(self, table: Table) -> Circle:
        """Of this table's gang."""

    def circles_of(self, person: Person) -> list[Circle]:
        """Of the gangs that have this person on their roster."""


def roster() -> Roster:
    found: Roster = import_string(settings.HEIST_ROSTER)()
    return found


def circle_of(table: Table) -> Circle:
    return roster().circle(table) if table.gang_name else Circle(Player.objects.filter(table=table.pk))
