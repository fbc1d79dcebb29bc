"""Ready-made settings for the lobby. docs/balance.md has the evidence for them."""

from dataclasses import dataclass

from games.engine.rules.words import RoleName
from games.engine.rules.words import gettext_noop as _


@dataclass(frozen=True, slots=True)
class Preset:
    """`settings` are the ones that differ from the defaults."""

    name: str
    title: str
    description: str
    settings: dict[str, object]


# The order in which a table meets the roles, game by game. Any that is not here comes after them.
LESSONS = (
    (RoleName.UNDERCOVER_COP, RoleName.MUSCLE, RoleName.WHEELMAN, RoleName.NARC, RoleName.PICKPOCKET),
    (RoleName.SAFECRACKER,),
)

FIRST_NIGHT = Preset(
    "first_night",
    _("First night"),
    _("A short game that teaches as you play. To $18."),
    {"roles": LESSONS[0], "target": 18, "window_seconds": None, "pace": "relaxed"},
)

PRESETS = (
    FIRST_NIGHT,
    Preset("full", _("Full game"), _("The revised edition, to $30."), {}),
    Preset("quick", _("Quick game"), _("The revised edition, to $15."), {"target": 15}),
    Preset(
        "original",
        _("Original edition"),
        _("Split one loot card into shares, and stay Boss while heists succeed. To $20."),
        {"edition": "original"},
    ),
    Preset(
        "original_two_heists",
        _("Original, two heists each"),
        _("The original edition, but a Boss leads two heists in a row at most. Closer games, and more people lead."),
        {"edition": "original", "boss_limit": 2},
    ),
)
