"""Players that are programs. A bot sees one seat's `Sight`, and nothing else."""

from games.engine.bots.base import Bot
from games.engine.bots.baselines import RandomBot, SimpleBot
from games.engine.bots.characters import HONEST, LIAR, SHARK, TRUTHFUL

BOTS: dict[str, Bot] = {
    "random": RandomBot(),
    "simple": SimpleBot(),
    "honest": HONEST,
    "liar": LIAR,
    "shark": SHARK,
    "truthful": TRUTHFUL,
}
CHARACTERS = ("honest", "liar", "shark")

__all__ = ["BOTS", "CHARACTERS", "Bot"]
