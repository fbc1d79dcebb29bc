"""From settings to the rules in force. Nothing outside this package asks which edition is being played."""

from functools import lru_cache

from games.rules.editions import original, revised
from games.rules.editions.variants import VARIANTS
from games.rules.rulebook import Rulebook
from games.rules.settings import Edition, Settings

_EDITIONS = {Edition.REVISED: revised.rulebook, Edition.ORIGINAL: original.rulebook}


@lru_cache(maxsize=256)
def rulebook_for(settings: Settings) -> Rulebook:
    book = _EDITIONS[settings.edition](settings)
    for name, vary in VARIANTS.items():
        if getattr(settings, name):
            book = vary(book)
    return book
