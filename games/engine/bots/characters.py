"""The bots that people play against. They share one way of thinking, and differ in temperament."""

from dataclasses import dataclass, replace
from math import inf
from random import Random

from games.engine.bots import tactics
from games.engine.bots.base import Bot, Terms
from games.engine.bots.forecast import Forecast
from games.engine.bots.pitches import make_a_pitch
from games.engine.bots.planning import plan_a_heist
from games.engine.bots.temperament import Temperament
from games.engine.rules.abilities import Ability
from games.engine.rules.facts import Claim
from games.engine.rules.words import Seat
from games.engine.rules.words import gettext_noop as _
from games.engine.sight import Sight


@dataclass(frozen=True)
class Character(Bot):
    title: str
    description: str
    temperament: Temperament

    def pitch(self, sight: Sight, rng: Random) -> Claim:
        return make_a_pitch(sight, self.temperament, rng)

    def form_team(self, sight: Sight, seats: list[Seat], sizes: range, rng: Random) -> Terms:
        return plan_a_heist(Forecast(sight, self.temperament), seats, sizes, rng)

    def uses(self, sight: Sight, ability: Ability, rng: Random) -> bool:
        return tactics.gain_from(Forecast(sight, self.temperament), ability) > 0

    def aim(self, sight: Sight, ability: Ability, targets: list[Seat], rng: Random) -> Seat:
        forecast = Forecast(sight, self.temperament)
        shuffled = rng.sample(targets, len(targets))
        return max(shuffled, key=lambda seat: tactics.appeal_of_target(forecast, ability, seat))

    def reassign(self, sight: Sight, members: list[Seat], rng: Random) -> Seat:
        forecast = Forecast(sight, self.temperament)
        return max(members, key=lambda seat: tactics.worth_of_reassigning(forecast, seat))

    def cut(self, sight: Sight, cards: list[int], count: int, rng: Random) -> list[int]:
        forecast = Forecast(sight, self.temperament)
        wishes_them_well = forecast.success(forecast.locked().cuts) > 0
        return sorted(cards, reverse=not wishes_them_well)[:count]

    def pick(self, sight: Sight, cards: list[int], rng: Random) -> int:
        return tactics.best_pick(Forecast(sight, self.temperament), cards)


HONEST = Character(
    _("Honest"),
    _("Never lies, even as the Cop. Meet its price and it keeps its word, unless that would lose it the game."),
    Temperament(lie_cost=inf, greed=0, loyalty=4, fairness=0.5, gratitude=2, envy=0.7, patience=1),
)
LIAR = Character(
    _("Liar"),
    _("Lies for the fun of it, asks too much, and makes trouble when it is left out."),
    Temperament(lie_cost=-0.3, greed=1, loyalty=0, fairness=0.05, gratitude=0.75, envy=1, patience=0),
)
SHARK = Character(
    _("Shark"),
    _("Plays to win. Lies when that pays, and turns on whoever is ahead."),
    Temperament(lie_cost=0.5, greed=0, loyalty=0, fairness=0.1, gratitude=1, envy=1, patience=0.2),
)
TRUTHFUL = Character(
    _("Truthful"),
    _("A shark that never lies."),
    replace(SHARK.temperament, lie_cost=inf),
)
