"""The one way of thinking that every character shares."""

from collections.abc import Collection
from dataclasses import dataclass
from random import Random

from games.engine.bots import tactics
from games.engine.bots.base import Bot, Reply, Terms
from games.engine.bots.forecast import Forecast
from games.engine.bots.haggling import Haggler
from games.engine.bots.pitches import make_a_pitch
from games.engine.bots.planning import plan_a_heist
from games.engine.bots.temperament import Temperament
from games.engine.rules.abilities import Ability
from games.engine.rules.bargains import Bargain
from games.engine.rules.commands import MakeOffer
from games.engine.rules.facts import Claim
from games.engine.rules.words import Seat
from games.engine.sight import Sight


@dataclass(frozen=True)
class Thinker(Bot):
    temperament: Temperament

    @property
    def hustle(self) -> float:
        return self.temperament.hustle

    def pitch(self, sight: Sight, rng: Random) -> Claim:
        return make_a_pitch(sight, self.temperament, rng)

    def offer(self, sight: Sight, draft: Terms | None, people: Collection[Seat], rng: Random) -> MakeOffer | None:
        return Haggler(sight, self.temperament, draft).offer(people, rng)

    def reply(self, sight: Sight, offer: Bargain, draft: Terms | None, *, may_counter: bool) -> Reply:
        return Haggler(sight, self.temperament, draft).answer(offer, may_counter=may_counter)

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
        if not tactics.swap_in_sight(sight):
            return max(cards)
        return tactics.best_pick(Forecast(sight, self.temperament), cards)
