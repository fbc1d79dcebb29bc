"""Heist does not start while a role lacks its art. The rules read no files, so they cannot check this themselves."""

from collections.abc import Iterable, Iterator
from pathlib import Path

from django.contrib.staticfiles import finders

from games.engine.rules.completeness import IncompleteRulebook

EMBLEMS = "heist/art/emblems.svg"


def check(roles: Iterable[str]) -> None:
    if faults := list(_missing(roles)):
        raise IncompleteRulebook("\n".join(faults))


def _missing(roles: Iterable[str]) -> Iterator[str]:
    emblems = Path(str(finders.find(EMBLEMS))).read_text(encoding="utf-8")
    for role in roles:
        if not finders.find(card := f"heist/art/cards/{role}.svg"):
            yield f"The role {role} has no card: draw {card}."
        if f'id="role-{role}"' not in emblems:
            yield f"The role {role} has no emblem: add a symbol `role-{role}` to {EMBLEMS}."
