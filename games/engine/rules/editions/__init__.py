"""From settings to the rules in force. Nothing outside this package asks which edition is being played."""

from functools import lru_cache

from games.engine.rules import completeness
from games.engine.rules.editions import original, revised
from games.engine.rules.editions.variants import VARIANTS
from games.engine.rules.role import Role
from games.engine.rules.rulebook import Rulebook
from games.engine.rules.settings import Edition, Settings
from games.engine.rules.words import RoleName

_EDITIONS = {Edition.REVISED: revised.rulebook, Edition.ORIGINAL: original.rulebook}

# Roles that no edition deals any more. Finished games name them, so each keeps its `RoleName` and its art.
RETIRED: tuple[RoleName, ...] = ()


@lru_cache(maxsize=256)
def rulebook_for(settings: Settings) -> Rulebook:
    book = _EDITIONS[settings.edition](settings)
    for name, vary in VARIANTS.items():
        if getattr(settings, name):
            book = vary(book)
    completeness.check(book)
    return book


def special_roles(edition: Edition) -> dict[RoleName, Role]:
    """The roles that a table chooses from."""
    return {name: role for name, role in rulebook_for(Settings(edition)).roles.items() if role.special}


def all_roles() -> dict[RoleName, Role]:
    """Every role, as the first edition that has it plays it."""
    roles: dict[RoleName, Role] = {}
    for edition in Edition:
        roles = {**rulebook_for(Settings(edition)).roles, **roles}
    return roles


completeness.check_placed([*all_roles(), *RETIRED])  # This loads each edition too, and so checks it.
