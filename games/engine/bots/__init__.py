"""Players that are programs. A bot sees one seat's `Sight`, and nothing else."""

from dataclasses import replace
from math import inf

from games.engine.bots.base import Bot
from games.engine.bots.baselines import RandomBot, SimpleBot
from games.engine.bots.characters import CAST
from games.engine.bots.thinker import Thinker

BOTS: dict[str, Bot] = {
    "random": RandomBot(),
    "simple": SimpleBot(),
    **CAST,
    "truthful": Thinker(replace(CAST["shark"].temperament, lie_cost=inf)),
}
CHARACTERS = tuple(CAST)

__all__ = ["BOTS", "CAST", "CHARACTERS", "Bot"]
