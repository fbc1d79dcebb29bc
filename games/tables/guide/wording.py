"""Putting the rules' sentences into the reader's language, with the sums in force."""

from django.utils.translation import gettext as _
from django.utils.translation import pgettext

from games.engine.rules.rulebook import Rulebook
from games.engine.rules.texts import Text, figures

# Languages inflect a card's name, so a sentence asks for a form by the end of its blank. Each form has its context.
ROLE_FORMS = {"_as_subject": "a card, as subject or after 'is'", "_as_object": "a card, as direct object"}


def with_article(title: str) -> str:
    return f"the {title}"


def role_blanks(title: str, blank: str = "role") -> dict[str, str]:
    """`role` is its bare title, and `role_as_subject` and `role_as_object` have its article."""
    forms = {blank + ending: pgettext(context, with_article(title)) for ending, context in ROLE_FORMS.items()}
    return {blank: _(title), **forms}


def say(book: Rulebook, text: Text, players: int, **blanks: object) -> str:
    """A sentence about the rules, as they are for this many players."""
    return _(book.wording(text, players)) % (figures(book.settings) | blanks)
