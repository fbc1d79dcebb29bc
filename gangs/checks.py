"""The refusals that several services share."""

from zoneinfo import ZoneInfo

from django.utils.translation import gettext as _

from games.names import is_a_name, tidy_name
from games.tables import errors
from gangs.limits import LONGEST_NAME, MOST_MEMBERS


def gang_name(typed: str) -> str:
    name = tidy_name(typed)
    if not is_a_name(name, LONGEST_NAME):
        detail = _("A gang's name has 1 to %(most)d characters that can be seen.") % {"most": LONGEST_NAME}
        raise errors.Invalid("bad_name", detail, "name")
    return name


def room_on_roster(members: int) -> None:
    if members >= MOST_MEMBERS:
        detail = _("A gang has at most %(most)d members. Whoever runs it can merge or remove some.")
        raise errors.Conflict("gang_full", detail % {"most": MOST_MEMBERS})


def time_zone(name: str) -> str:
    try:
        return ZoneInfo(name).key
    except (KeyError, ValueError, OSError):
        detail = _("There is no such time zone. Give its name, such as Europe/Paris.")
        raise errors.Invalid("bad_time_zone", detail, "time_zone") from None
