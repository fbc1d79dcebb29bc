"""Reading settings as people type them."""

import re
import unicodedata
from collections.abc import Mapping
from difflib import get_close_matches
from typing import Any

import msgspec

from games.engine.rules.editions import special_roles
from games.engine.rules.settings import (
    BEST_CARD,
    FEWEST_CARDS,
    MOST_CARDS,
    ONLY_IN,
    TARGETS,
    TYPES,
    USUAL_ROLE_ORDER,
    Edition,
    Settings,
)
from games.engine.rules.words import RoleName
from games.engine.rules.words import gettext_noop as _


class Mistake(Exception):
    """`message` is a translatable sentence, and `blanks` fill it in."""

    def __init__(self, message: str, **blanks: object) -> None:
        super().__init__(message % blanks)
        self.message, self.blanks = message, blanks


class BadSettings(Exception):
    """Has a mistake for each setting at fault. `reasons` are the same, in English."""

    def __init__(self, mistakes: dict[str, Mistake]) -> None:
        self.mistakes, self.reasons = mistakes, {name: str(mistake) for name, mistake in mistakes.items()}
        super().__init__(" ".join(f"{name}: {reason}" for name, reason in self.reasons.items()))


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
    "name": _("Must be text of 40 characters at most."),
}
_WORKS_ONLY_IN = {
    Edition.REVISED: _("Works only in the revised edition."),
    Edition.ORIGINAL: _("Works only in the original edition."),
}
_SPELT_OUT = "|".join(role.replace("_", r"\s+") + r"\b" for role in RoleName if "_" in role)
_SWITCHES = {"yes": True, "on": True, "no": False, "off": False}
_NOTHING = ("null", "none", "off")
_LONGEST_QUOTE = 30


def _tidy(text: str) -> str:
    """A full stop at the end is punctuation, as in "…, 5, 6."."""
    return unicodedata.normalize("NFKC", text).replace("$", " ").strip().removesuffix(".").strip()


def _quoted(value: object) -> str:
    return "".join(char for char in str(value)[:_LONGEST_QUOTE] if char.isprintable())


def _whole(value: object) -> object:
    """People write "05" and "+5", which JSON's rules would refuse."""
    return int(value) if isinstance(value, str) and re.fullmatch(r"[-+]?\d{1,9}", value) else value


def _card(typed: object) -> int:
    card = _whole(_tidy(typed) if isinstance(typed, str) else typed)
    if isinstance(card, float) and card.is_integer():
        card = int(card)
    if type(card) is not int:
        fraction = re.fullmatch(r"\d*\.\d+", str(card))
        message = _("“%(card)s” is not a whole number.") if fraction else _("“%(card)s” is not a number.")
        raise Mistake(message, card=_quoted(card))
    if not 0 <= card <= BEST_CARD:
        raise Mistake(
            _("A card is worth $0 to $%(most)d, so %(card)s cannot be one."), most=BEST_CARD, card=_quoted(card)
        )
    return card


def _loot_deck(value: object) -> object:
    if isinstance(value, str):
        value = None if _tidy(value).lower() in ("", "null") else re.findall(r"[^\s,;]+", _tidy(value))
    if not isinstance(value, list | tuple):
        return value
    cards = [_card(card) for card in value]
    if len(cards) == 1:
        raise Mistake(_("That is one card, and you need %(least)d. Put a comma between cards."), least=FEWEST_CARDS)
    if len(cards) < FEWEST_CARDS:
        raise Mistake(_("That is %(count)d cards, and you need %(least)d."), count=len(cards), least=FEWEST_CARDS)
    if len(cards) > MOST_CARDS:
        raise Mistake(_("That is %(count)d cards, and a deck has %(most)d at most."), count=len(cards), most=MOST_CARDS)
    if not any(cards):
        raise Mistake(_("Every card is $0. At least one must be worth something."))
    return cards


def _role(typed: object, edition: Edition) -> RoleName:
    name = re.sub(r"[\s-]+", "_", _tidy(typed).lower()) if isinstance(typed, str) else None
    if name in (RoleName.BOSS, RoleName.THIEF):
        raise Mistake(_("The Boss and the Thieves need no listing. List only the other roles."))
    for role in special_roles(edition):
        if name == role or (name, role) == ("cop", RoleName.UNDERCOVER_COP):
            return role
    raise Mistake(
        _("“%(role)s” is not a role. Choose from: %(roles)s."),
        role=_quoted(typed),
        roles=", ".join(special_roles(edition)),
    )


def _roles(value: object, edition: Edition, *, usual: object) -> object:
    """Blank text means the usual roles, as it means the usual deck. So it takes the word "none" to have none."""
    if isinstance(value, str):
        text = _tidy(value)
        if text.lower() in ("", "all", "null"):
            return usual
        value = [] if text.lower() == "none" else re.findall(rf"{_SPELT_OUT}|[^\s,;]+", text, re.IGNORECASE)
    if not isinstance(value, list | tuple):
        return value
    roles = [_role(typed, edition) for typed in value]
    for role in roles:
        if roles.count(role) > 1:
            raise Mistake(_("“%(role)s” is listed twice."), role=role)
    return roles


def _name(value: object) -> object:
    if not isinstance(value, str):
        return value
    visible = (
        char for char in unicodedata.normalize("NFC", value) if char.isprintable() or char.isspace() or char == "\u200d"
    )
    return " ".join("".join(visible).split())


def _single(name: str, value: object) -> object:
    if not isinstance(value, str):
        return value
    text = _tidy(value).lower()
    if TYPES[name] is bool:
        return _SWITCHES.get(text, text)
    return None if text in _NOTHING else _whole(text)


def _read(name: str, value: object) -> object:
    if name not in TYPES:
        if alike := get_close_matches(name[:_LONGEST_QUOTE], TYPES, n=1):
            raise Mistake(_("There is no such setting. Did you mean %(setting)s?"), setting=alike[0])
        raise Mistake(_("There is no such setting."))
    match name:
        case "loot_deck":
            value = _loot_deck(value)
        case "role_order":
            value = _roles(value, Edition.ORIGINAL, usual=USUAL_ROLE_ORDER)
        case "roles":
            value = _roles(value, Edition.REVISED, usual=None)
        case "name":
            value = _name(value)
        case _:
            value = _single(name, value)
    try:
        return msgspec.convert(value, TYPES[name], strict=False)
    except ValueError:
        raise Mistake(_EXPECTED.get(name, _YES_OR_NO)) from None


def _clashes(settings: Settings) -> dict[str, Mistake]:
    mistakes = {
        name: Mistake(_WORKS_ONLY_IN[edition])
        for edition, names in ONLY_IN.items()
        for name in names
        if edition != settings.edition and getattr(settings, name) != getattr(Settings(), name)
    }
    if not mistakes and settings.loot_draft and settings.boss_change_card:
        reason = _("Does not go with the loot draft, which turns no card before the team is locked.")
        return {"boss_change_card": Mistake(reason)}
    return mistakes


def read_settings(chosen: Mapping[str, object]) -> Settings:
    """Settings from the chosen values, which may be text. The rest get the edition's defaults."""
    values: dict[str, Any] = {}
    mistakes = {}
    for name, value in chosen.items():
        try:
            values[name] = _read(name, value)
        except Mistake as mistake:
            mistakes[name] = mistake
    values.setdefault("target", TARGETS[values.get("edition", Edition.REVISED)])
    settings = Settings(**values)
    if mistakes := mistakes or _clashes(settings):
        raise BadSettings(mistakes)
    return settings
