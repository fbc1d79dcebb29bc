"""Putting the rules' sentences into the reader's language, with the sums in force."""

from collections.abc import Mapping

from django.utils.translation import gettext as _
from django.utils.translation import pgettext

from games.engine.rules.role import Role
from games.engine.rules.rulebook import Rulebook
from games.engine.rules.texts import Blanks, Text, figures
from games.engine.rules.words import RoleName, Seat

_SEATS = ("seat", "target", "boss")

# Languages inflect a card's name, so a sentence asks for a form by the end of its blank. Each form has its context.
ROLE_FORMS = {"_as_subject": "a card, as subject or after 'is'", "_as_object": "a card, as direct object"}


def with_article(role: Role) -> str:
    return f"the {role.title}"


def role_blanks(role: Role, blank: str = "role") -> dict[str, str]:
    """`role` is its bare title, and `role_as_subject` and `role_as_object` have its article."""
    forms = {blank + ending: pgettext(context, with_article(role)) for ending, context in ROLE_FORMS.items()}
    return {blank: _(role.title), **forms}


def say(book: Rulebook, text: Text, players: int, **blanks: object) -> str:
    """A sentence about the rules, as they are for this many players."""
    return _(book.wording(text, players)) % (figures(book.settings) | blanks)


def tell(book: Rulebook, sentence: str, blanks: Blanks, names: Mapping[Seat, str]) -> str:
    """A sentence about what somebody did. A seat becomes a name, and a role its title."""
    words: dict[str, object] = {**figures(book.settings), **blanks}
    words |= {blank: names[int(blanks[blank])] for blank in _SEATS if blank in blanks}
    if "role" in blanks:
        words |= role_blanks(book.roles[RoleName(str(blanks["role"]))])
    return _(sentence) % words
