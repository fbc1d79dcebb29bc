"""Words that the replay, the moments and the awards share."""

from collections.abc import Iterable
from dataclasses import dataclass

from django.utils.translation import gettext as _

from games.engine.rules.rulebook import Rulebook
from games.engine.rules.words import RoleName
from games.tables.guide.wording import role_blanks
from games.tables.presenters.questions import Names


@dataclass(frozen=True)
class Words:
    book: Rulebook
    names: Names

    def title(self, role: RoleName) -> str:
        return _(self.book.roles[role].title)

    def role(self, role: RoleName, blank: str = "role") -> dict[str, str]:
        return role_blanks(self.book.roles[role], blank)


def sums(cards: Iterable[int]) -> str:
    """Best first."""
    return ", ".join(_("$%(sum)s") % {"sum": card} for card in sorted(cards, reverse=True))
