"""Reading settings as people type them."""

import re
import unicodedata
from collections.abc import Callable, Mapping
from typing import Any

import msgspec

from games.rules.editions import special_roles
from games.rules.settings import ONLY_IN, TARGETS, TYPES, USUAL_ROLE_ORDER, Edition, Settings
from games.rules.words import RoleName
from games.rules.words import gettext_noop as _


class BadSettings(Exception):
    """`reasons` has a translatable sentence for each setting at fault."""

    def __init__(self, reasons: dict[str, str]) -> None:
        super().__init__(" ".join(f"{name}: {reason}" for name, reason in reasons.items()))
        self.reasons = reasons


_YES_OR_NO = _("Must be true or false.")
_ROLES = _("Must list roles other than the Boss and the Thief, each once at most.")
_PAY = _("Must be a whole sum from 0 to 20.")
_EXPECTED = {
    "edition": _("Must be revised or original."),
    "target": _("Must be a whole sum from 5 to 100."),
    "window_seconds": _("Must be a whole number from 3 to 30, or null for no countdowns."),
    "loot_deck": _("Must be 10 to 60 whole values from 0 to 99, and not all 0."),
    "pace": _("Must be relaxed, normal, brisk or instant."),
    "min_team": _("Must be 2 or 3."),
    "role_order": _ROLES,
    "boss_limit": _("Must be 2, 3 or null."),
    "roles": _ROLES,
    "bust_pay": _PAY,
    "caught_pay": _PAY,
    "safe_pay": _PAY,
    "pickpocket_take": _("Must be a whole sum from 1 to 10."),
    "discard_price": _("Must be a whole sum from 0 to 10."),
    "failing_roll": _("Must be a whole number from 0 to 4."),
}
_WORKS_ONLY_IN = {
    Edition.REVISED: _("Works only in the revised edition."),
    Edition.ORIGINAL: _("Works only in the original edition."),
}
_SPELT_OUT = "|".join(role.replace("_", r"\s+") + r"\b" for role in RoleName if "_" in role)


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


def _roles(value: object, *, blank: object) -> object:
    """Blank text means the usual roles, as it means the usual deck. So it takes the word "none" to have none."""
    if isinstance(value, str):
        value = [] if value == "none" else re.findall(rf"{_SPELT_OUT}|[^\s,;]+", value) or blank
    return [_role_name(name) for name in value] if isinstance(value, list | tuple) else value


def _each_once(roles: tuple[RoleName, ...] | None, edition: Edition) -> bool:
    return roles is None or (len(set(roles)) == len(roles) and set(roles) <= special_roles(edition).keys())


_LISTS: dict[str, Callable[[Any], object]] = {
    "loot_deck": _loot_deck,
    "role_order": lambda value: _roles(value, blank=USUAL_ROLE_ORDER),
    "roles": lambda value: _roles(value, blank=None),
}
_CHECKS: dict[str, Callable[[Any], bool]] = {
    "loot_deck": lambda deck: deck is None or any(deck),
    "role_order": lambda roles: _each_once(roles, Edition.ORIGINAL),
    "roles": lambda roles: _each_once(roles, Edition.REVISED),
}


def _read(name: str, value: object) -> object:
    if isinstance(value, str):
        value = None if _tidy(value) == "null" else _tidy(value)
    if name in _LISTS:
        value = _LISTS[name](value)
    value = msgspec.convert(value, TYPES[name], strict=False)
    if name in _CHECKS and not _CHECKS[name](value):
        raise ValueError(name)
    return value


def _clashes(settings: Settings) -> dict[str, str]:
    reasons = {
        name: _WORKS_ONLY_IN[edition]
        for edition, names in ONLY_IN.items()
        for name in names
        if edition != settings.edition and getattr(settings, name) != getattr(Settings(), name)
    }
    if not reasons and settings.loot_draft and settings.boss_change_card:
        reason = _("Does not go with the loot draft, which turns no card before the team is locked.")
        return {"boss_change_card": reason}
    return reasons


def read_settings(chosen: Mapping[str, object]) -> Settings:
    """Settings from the chosen values, which may be text. The rest get the edition's defaults."""
    values: dict[str, Any] = {}
    reasons = {}
    for name, value in chosen.items():
        if name not in TYPES:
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
