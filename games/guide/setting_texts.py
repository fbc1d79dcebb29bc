"""A title and a line for each setting. The host's controls are built from these, so a screen knows no setting."""

from typing import Literal

from django.utils.translation import gettext as _
from msgspec import Struct

from games.rules.editions import revised
from games.rules.settings import ORIGINAL_ONLY, SPECIAL_ROLES, Edition, Settings


class SettingChoice(Struct):
    value: str | int | None
    title: str


class SettingText(Struct):
    """`control` says how to set it. A `choice` is one of `choices`, and an `order` is a list of them."""

    name: str
    title: str
    help: str
    control: Literal["switch", "choice", "number", "text", "order"]
    choices: list[SettingChoice]
    editions: list[Edition]


def setting_texts() -> list[SettingText]:
    def text(
        name: str,
        title: str,
        line: str,
        control: Literal["switch", "choice", "number", "text", "order"] = "switch",
        choices: dict[str | int | None, str] | None = None,
    ) -> SettingText:
        options = [SettingChoice(*choice) for choice in (choices or {}).items()]
        editions = [Edition.ORIGINAL] if name in ORIGINAL_ONLY else list(Edition)
        return SettingText(name, title, line, control, options, editions)

    seconds = _("%(seconds)d seconds")
    return [
        text(
            "edition",
            _("Edition"),
            _("Revised: every card works on and off the team. Original: the Boss splits one loot card into shares."),
            "choice",
            {Edition.REVISED: _("Revised"), Edition.ORIGINAL: _("Original")},
        ),
        text("target", _("Target"), _("The sum that wins, from $5 to $100."), "number"),
        text(
            "window_seconds",
            _("Countdown"),
            _("How long people have to use a card before silence passes."),
            "choice",
            {**{n: seconds % {"seconds": n} for n in (3, 4, 6, 10, 15, 30)}, None: _("Off, so wait for everyone")},
        ),
        text(
            "min_team",
            _("Smallest team"),
            _("How many the Boss must take, the Boss included."),
            "choice",
            {2: "2", 3: "3"},
        ),
        text(
            "late_reveals", _("Late reveals"), _("The Cop and the Body Double can still act after a heist has failed.")
        ),
        text(
            "loot_deck", _("Loot deck"), _("Your own 10 to 60 values, from 0 to 99. Leave empty for the usual."), "text"
        ),
        text("skewed_pursuit", _("Skewed Pursuit deck"), _("An extra 1 and an extra 2 make small teams less safe.")),
        text(
            "boss_limit",
            _("Boss limit"),
            _("After this many heists in a row, the Boss card passes left."),
            "choice",
            {None: _("No limit"), 2: "2", 3: "3"},
        ),
        text("loot_draft", _("Loot draft"), _("No shares: the team picks from one card a member, the Boss first.")),
        text("boss_change_card", _("Boss-change card"), _("One card in the loot deck passes the Boss card left.")),
        text(
            "role_order",
            _("Role order"),
            _("Small tables play with the first roles in this order."),
            "order",
            {role.name: _(role.title) for role in revised.ROLES if role.name in SPECIAL_ROLES},
        ),
    ]


def describe(settings: Settings) -> list[str]:
    """A line for the edition and target, and one for each setting that departs from the usual."""
    edition, _target, *others = setting_texts()
    usual = Settings()
    goal = _("%(edition)s edition. The first to $%(target)d wins.")
    lines = [goal % {"edition": _shown(edition, settings), "target": settings.target}]
    for text in others:
        if getattr(settings, text.name) != getattr(usual, text.name):
            shown = text.help if text.control == "switch" else _shown(text, settings)
            lines.append(_("%(setting)s: %(value)s") % {"setting": text.title, "value": shown})
    return lines


def _shown(text: SettingText, settings: Settings) -> str:
    value, titles = getattr(settings, text.name), {choice.value: choice.title for choice in text.choices}
    return ", ".join(titles.get(item, str(item)) for item in (value if isinstance(value, tuple) else [value]))
