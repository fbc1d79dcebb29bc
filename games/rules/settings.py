"""A game's settings, and reading them as people type them."""

import re
import unicodedata
from collections.abc import Callable, Mapping
from enum import StrEnum, auto
from typing import Annotated, Any, Literal

import msgspec

from games.rules.words import RoleName
from games.rules.words import gettext_noop as _


class Edition(StrEnum):
    REVISED = auto()
    ORIGINAL = auto()


SPECIAL_ROLES = tuple(role for role in RoleName if role not in (RoleName.BOSS, RoleName.THIEF))
TARGETS = {Edition.REVISED: 30, Edition.ORIGINAL: 20}
ORIGINAL_ONLY = ("role_order", "skewed_pursuit", "boss_limit", "loot_draft", "boss_change_card")

LootValue = Annotated[int, msgspec.Meta(ge=0, le=99)]
LootDeck = Annotated[tuple[LootValue, ...], msgspec.Meta(min_length=10, max_length=60)]


class Settings(msgspec.Struct, frozen=True):
    """A `loot_deck` of null is the edition's own."""

    edition: Edition = Edition.REVISED
    target: Annotated[int, msgspec.Meta(ge=5, le=100)] = TARGETS[Edition.REVISED]
    window_seconds: Annotated[int, msgspec.Meta(ge=3, le=30)] | None = 6
    late_reveals: bool = False
    loot_deck: LootDeck | None = None
    min_team: Literal[2, 3] = 2
    role_order: tuple[RoleName, ...] = SPECIAL_ROLES
    skewed_pursuit: bool = False
    boss_limit: Literal[2, 3] | None = None
    loot_draft: bool = False
    boss_change_card: bool = False


class BadSettings(Exception):
    """`reasons` has a translatable sentence for each setting at fault."""

    def __init__(self, reasons: dict[str, str]) -> None:
        super().__init__(" ".join(f"{name}: {reason}" for name, reason in reasons.items()))
        self.reasons = reasons


_TYPES = {field.name: field.type for field in msgspec.structs.fields(Settings)}
_YES_OR_NO = _("Must be true or false.")
_EXPECTED = {
    "edition": _("Must be revised or original."),
    "target": _("Must be a whole sum from 5 to 100."),
    "window_seconds": _("Must be a whole number from 3 to 30, or null for no countdowns."),
    "loot_deck": _("Must be 10 to 60 whole values from 0 to 99, and not all 0."),
    "min_team": _("Must be 2 or 3."),
    "role_order": _("Must list roles other than the Boss and the Thief, each once at most."),
    "boss_limit": _("Must be 2, 3 or null."),
}


def _tidy(text: str) -> str:
    return unicodedata.normalize("NFKC", text).replace("$", " ").strip().lower()


def _role_name(text: object) -> object:
    name = re.sub(r"[\s-]+", "_", _tidy(text)) if isinstance(text, str) else text
    return RoleName.UNDERCOVER_COP if name == "cop" else name


def _loot_deck(value: object) -> object:
    if isinstance(value, str):
        return re.findall(r"[^\s,;]+", value) or None
    if isinstance(value, list):
        return [_tidy(card) if isinstance(card, str) else card for card in value]
    return value


def _role_order(value: object) -> object:
    if isinstance(value, str):  # blank text means the usual order, as it means the usual deck
        value = re.findall(r"undercover\s+cop|body\s+double|[^\s,;]+", value) or SPECIAL_ROLES
    return [_role_name(name) for name in value] if isinstance(value, list | tuple) else value


_LISTS: dict[str, Callable[[Any], object]] = {"loot_deck": _loot_deck, "role_order": _role_order}
_CHECKS: dict[str, Callable[[Any], bool]] = {
    "loot_deck": lambda deck: deck is None or any(deck),
    "role_order": lambda order: len(set(order)) == len(order) and set(order) <= set(SPECIAL_ROLES),
}


def _read(name: str, value: object) -> object:
    if isinstance(value, str):
        value = None if _tidy(value) == "null" else _tidy(value)
    if name in _LISTS:
        value = _LISTS[name](value)
    value = msgspec.convert(value, _TYPES[name], strict=False)
    if name in _CHECKS and not _CHECKS[name](value):
        raise ValueError(name)
    return value


def _clashes(settings: Settings) -> dict[str, str]:
    if settings.edition == Edition.REVISED:
        changed = [name for name in ORIGINAL_ONLY if getattr(settings, name) != getattr(Settings(), name)]
        return dict.fromkeys(changed, _("Works only in the original edition."))
    if settings.loot_draft and settings.boss_change_card:
        reason = _("Does not go with the loot draft, which turns no card before the team is locked.")
        return {"boss_change_card": reason}
    return {}


def read_settings(chosen: Mapping[str, object]) -> Settings:
    """Settings from the chosen values, which may be text. The rest get the edition's defaults."""
    values: dict[str, Any] = {}
    reasons = {}
    for name, value in chosen.items():
        if name not in _TYPES:
            reasons[name] = _("There is no such setting.")
            continue
        try:
            values[name] = _read(name, value)
        except ValueError:
            reasons[name] = _EXPECTED.get(name, _YES_OR_NO)
    values.setdefault("target", TARGETS[values.get("edition", Edition.REVISED)])
    settings = Settings(**values)
    if reasons := reasons or _clashes(settings):
        raise BadSettings(reasons)
    return settings
