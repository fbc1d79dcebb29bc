"""Putting the rules' sentences into the reader's language, with the sums in force."""

from collections.abc import Mapping

from django.utils.translation import gettext as _

from games.rules.rulebook import Rulebook
from games.rules.texts import Blanks, Text, figures
from games.rules.words import RoleName, Seat

_SEATS = ("seat", "target", "boss")


def say(book: Rulebook, text: Text, players: int, **blanks: object) -> str:
    """A sentence about the rules, as they are for this many players."""
    return _(book.wording(text, players)) % (figures(book.settings) | blanks)


def tell(book: Rulebook, sentence: str, blanks: Blanks, names: Mapping[Seat, str]) -> str:
    """A sentence about what somebody did. A seat becomes a name, and a role its title."""
    words: dict[str, object] = {**figures(book.settings), **blanks}
    words |= {blank: names[int(blanks[blank])] for blank in _SEATS if blank in blanks}
    if "role" in blanks:
        words["role"] = _(book.roles[RoleName(str(blanks["role"]))].title)
    return _(sentence) % words
