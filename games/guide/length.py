"""About how long a game takes."""

from statistics import fmean

from games.rules.editions import rulebook_for
from games.rules.settings import Settings


def expected_turns(settings: Settings, players: int) -> int:
    return max(1, round(settings.target * players / (2.5 * fmean(rulebook_for(settings).loot_deck))))
