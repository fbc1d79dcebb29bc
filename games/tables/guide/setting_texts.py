"""A title and a line for each setting. The host's controls are built from these, so a screen knows no setting."""

from functools import cache
from typing import Literal

from django.utils.translation import gettext as _
from msgspec import Struct

from games.engine.rules.editions import rulebook_for, special_roles
from games.engine.rules.settings import ONLY_IN, Edition, Pace, Settings, limits
from games.engine.rules.texts import blanks_in
from games.engine.rules.words import MAX_PLAYERS, RoleName
from games.names import isolated

Control = Literal["switch", "choice", "number", "text", "order", "roles"]


class SettingChoice(Struct):
    value: str | int | None
    title: str


class SettingText(Struct):
    """`control` says how to set it. A `choice` is one of `choices`, and an `order` is a list of them.

    `roles` is any of them, or null for all. A `number` is from `min` to `max`.
    `role` is the card that a house rule changes.
    """

    name: str
    title: str
    help: str
    control: Control
    choices: list[SettingChoice]
    editions: list[Edition]
    min: int | None
    max: int | None
    role: RoleName | None


@cache
def _cards_that_state(name: str) -> dict[Edition, RoleName]:
    """The card that shows this sum, in each edition that has one."""
    books = {edition: rulebook_for(Settings(edition)) for edition in Edition}
    return {
        edition: book.owners[ability.name].name
        for edition, book in books.items()
        for ability in book.abilities.values()
        if name in blanks_in(ability.text)
    }


def _role_titles(edition: Edition) -> dict[str | int | None, str]:
    return {name: _(role.title) for name, role in special_roles(edition).items()}


def setting_texts() -> list[SettingText]:
    def text(
        name: str,
        title: str,
        line: str,
        control: Control = "switch",
        choices: dict[str | int | None, str] | None = None,
    ) -> SettingText:
        options = [SettingChoice(*choice) for choice in (choices or {}).items()]
        cards, (least, most) = _cards_that_state(name), limits(name) or (None, None)
        editions = [edition for edition in Edition if name in ONLY_IN[edition]] or list(cards or Edition)
        return SettingText(name, title, line, control, options, editions, least, most, next(iter(cards.values()), None))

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
            "pace",
            _("Pace"),
            _("How long each scene stays up. You can change it during a game."),
            "choice",
            {
                Pace.RELAXED: _("Relaxed"),
                Pace.NORMAL: _("Normal"),
                Pace.BRISK: _("Brisk"),
                Pace.INSTANT: _("Instant, for programs"),
            },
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
            _role_titles(Edition.ORIGINAL),
        ),
        text(
            "roles",
            _("Roles"),
            _("The special roles in play. Thieves take the place of the others."),
            "roles",
            _role_titles(Edition.REVISED),
        ),
        text("bust_pay", _("Pay for a bust"), _("What the Undercover Cop gains by busting a heist."), "number"),
        text(
            "caught_pay",
            _("Pay for a catch"),
            _("What an Undercover Cop off the team gains when the getaway fails."),
            "number",
        ),
        text("safe_pay", _("Pay for the safe"), _("What the Safecracker and the Boss each gain."), "number"),
        text("pickpocket_take", _("The Pickpocket's take"), _("What the Pickpocket lifts at a time."), "number"),
        text("discard_price", _("Price of a discard"), _("What the Muscle pays to throw loot away."), "number"),
        text("failing_roll", _("Failing roll"), _("The getaway fails on this total or less."), "number"),
        text("name", _("Name"), _("What you call these rules, if you want to keep or share them."), "text"),
    ]


def describe(settings: Settings) -> list[str]:
    """A line for the edition and target, and one for each setting that departs from the usual and has an effect."""
    edition, _target, *others = setting_texts()
    usual = Settings()
    goal = _("%(edition)s edition. The first to $%(target)d wins.")
    lines = [goal % {"edition": _shown(edition, settings), "target": settings.target}]
    for text in sorted(others, key=lambda text: text.name != "name"):
        in_play = text.role is None or text.role in rulebook_for(settings).in_play(MAX_PLAYERS)
        if in_play and settings.edition in text.editions and getattr(settings, text.name) != getattr(usual, text.name):
            shown = text.help if text.control == "switch" else _shown(text, settings)
            lines.append(_("%(setting)s: %(value)s") % {"setting": text.title, "value": shown})
    return lines


def _shown(text: SettingText, settings: Settings) -> str:
    value, titles = getattr(settings, text.name), {choice.value: choice.title for choice in text.choices}
    if text.name == "name":
        return isolated(value)
    if text.role:
        return _("$%(sum)s") % {"sum": value}
    if value == ():
        return _("Only Thieves")
    return ", ".join(titles.get(item, str(item)) for item in (value if isinstance(value, tuple) else [value]))
