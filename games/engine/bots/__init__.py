"""Players that are programs. A bot sees one seat's `Sight`, and nothing else."""

from games.engine.bots.base import Bot
from games.engine.bots.baselines import RandomBot, SimpleBot
from games.engine.bots.characters import CAST
from games.engine.bots.habits import HABITS

BOTS: dict[str, Bot] = {"random": RandomBot(), "simple": SimpleBot(), **CAST, **HABITS}
CHARACTERS = tuple(CAST)

__all__ = ["BOTS", "CAST", "CHARACTERS", "Bot"]
