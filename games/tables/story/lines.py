"""A sentence as data. It is stored like this, and worded for each reader when it is sent."""

import re
from collections.abc import Iterator, Mapping
from functools import cached_property

from django.utils.text import get_text_list
from django.utils.translation import gettext as _
from django.utils.translation import pgettext
from msgspec import Struct

from games.engine.rules.editions import all_roles
from games.engine.rules.texts import blanks_in
from games.engine.rules.words import RoleName, Seat
from games.tables.guide.wording import role_blanks

Names = Mapping[Seat, str]

_SEAT = re.compile(r"seat\d*|target|source|boss|other|by|star|name")
_ROLES = frozenset(RoleName)


class Line(Struct, frozen=True, omit_defaults=True):
    """`message` is the English sentence, which is also its key in the catalogues.

    A blank whose name matches `_SEAT` holds a seat. Any other holds a role's name or a number.
    """

    message: str
    blanks: dict[str, int | str | None] = {}
    seats: list[Seat] = []  # these fill `names`
    sums: list[int] = []  # these fill `sums`, and with the seats `cuts`
    quoted: "list[Line]" = []  # whole sentences, which fill `words`

    def named(self) -> Iterator[Seat]:
        yield from self.seats
        yield from (seat for blank, seat in self.blanks.items() if _SEAT.fullmatch(blank) and isinstance(seat, int))
        yield from (seat for inner in self.quoted for seat in inner.named())


class Wordable(Struct, frozen=True, dict=True):
    """Something stored that outlasts many moves, so its wording in each language is worth keeping in memory."""

    @cached_property
    def wordings(self) -> dict[str, tuple[object, object]]:
        return {}


def line(message: str, values: Mapping[str, object] | None = None, **lists: list[int]) -> Line:
    """It keeps only the values that the message has blanks for."""
    wanted = {blank.partition("_as_")[0] for blank in blanks_in(message)}  # `role` fills each form of its name
    blanks = {name: it for name, it in (values or {}).items() if name in wanted and isinstance(it, int | str | None)}
    return Line(message, blanks, lists.get("seats", []), lists.get("sums", []))


def word(line: Line, names: Names) -> str:
    """In the active language."""
    words = {blank: _fill(blank, value, names) for blank, value in line.blanks.items()}
    for blank, value in line.blanks.items():
        if value in _ROLES:
            words |= role_blanks(_english_title(str(value)), blank)
    people, sums = [names[seat] for seat in line.seats], [_("$%(sum)d") % {"sum": it} for it in line.sums]
    if people and sums:
        cut = pgettext("one entry in a list of who is paid what", "%(name)s %(sum)s")
        words["cuts"] = _listed([cut % {"name": name, "sum": it} for name, it in zip(people, sums, strict=True)])
    elif people or sums:
        words["names" if people else "sums"] = _listed(people or sums)
    words["words"] = " ".join(word(inner, names) for inner in line.quoted)
    return _(line.message) % words


def role_title(role: RoleName) -> str:
    return _(_english_title(role))


def _english_title(role: str) -> str:
    """A stored game may name a role that no edition has any more."""
    known = all_roles().get(RoleName(role))
    return known.title if known else role.replace("_", " ").title()


def _listed(items: list[str]) -> str:
    if re.match("h?[ií](?![aeo])", items[-1], re.IGNORECASE):  # Spanish says "Ana e Inés"
        return str(get_text_list(items, pgettext("before the last entry in a list, if that starts with an i", "and")))
    return str(get_text_list(items, pgettext("before the last entry in a list", "and")))


def _fill(blank: str, value: int | str | None, names: Names) -> object:
    if _SEAT.fullmatch(blank):
        return _("The operator") if value is None else names[int(value)]
    return value
