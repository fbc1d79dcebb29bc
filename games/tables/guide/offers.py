"""What the host is offered without asking: a first night for newcomers, and after it the next roles."""

from django.utils.translation import gettext as _
from msgspec import Struct
from msgspec.structs import replace

from games.engine.rules.editions import special_roles
from games.engine.rules.settings import Edition, Settings
from games.engine.rules.settings_reader import read_settings
from games.engine.rules.words import RoleName
from games.tables.guide.presets import FIRST_NIGHT, LESSONS


class Offer(Struct):
    """The host accepts it by sending `settings`. `roles` are those that it would bring in."""

    name: str
    title: str
    description: str
    settings: Settings
    roles: list[RoleName]


def offer(settings: Settings, last_game: Settings | None, *, regulars: bool) -> Offer | None:
    """`regulars` have played together on another night."""
    if last_game is None and not regulars:
        if settings != Settings(pace=settings.pace):
            return None
        first = read_settings(FIRST_NIGHT.settings)
        return Offer(FIRST_NIGHT.name, _("Play a first night"), _(FIRST_NIGHT.description), first, [])
    if last_game and last_game.roles != settings.roles:
        return None  # the host has chosen already
    return _next_roles(settings)


def _next_roles(settings: Settings) -> Offer | None:
    """Only for a table that has kept to the lessons. One that chose its own roles is left alone."""
    known: tuple[RoleName, ...] = ()
    every_role = special_roles(Edition.REVISED)
    for lesson, following in zip(LESSONS, [*LESSONS[1:], every_role], strict=True):
        known += lesson
        if set(known) == set(settings.roles or ()):
            new = [role for role in following if role not in known]
            roles = None if {*known, *new} == every_role.keys() else (*known, *new)
            description = _("New cards: %(roles)s.") % {"roles": ", ".join(_(every_role[role].title) for role in new)}
            return Offer("next_roles", _("Bring in more roles"), description, replace(settings, roles=roles), new)
    return None
