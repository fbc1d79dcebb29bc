"""Players that are programs. A bot sees one seat's `Sight`, and nothing else."""

from games.bots.base import Bot
from games.bots.yardsticks import RandomBot, SimpleBot

CHARACTERS = ("honest", "liar", "shark")
BOTS: dict[str, Bot] = {"random": RandomBot(), "simple": SimpleBot(), **dict.fromkeys(CHARACTERS, SimpleBot())}

__all__ = ["BOTS", "CHARACTERS", "Bot"]
