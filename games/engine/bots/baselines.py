"""Two bots that neither talk nor listen. The characters are measured against them."""

from random import Random

from games.engine.bots.base import Bot, Terms
from games.engine.rules.abilities import Ability
from games.engine.rules.roles.thief import CallTheCops
from games.engine.rules.roles.undercover_cop import BustTheHeist
from games.engine.rules.steps.team import LockTheTeam
from games.engine.rules.words import Seat
from games.engine.sight import Sight


class RandomBot(Bot):
    """Makes any legal move."""

    def form_team(self, sight: Sight, seats: list[Seat], sizes: range, rng: Random) -> Terms:
        rules = sight.book.step_of_type(LockTheTeam)
        team = rng.sample([seat for seat in seats if seat != sight.seat], rng.choice(sizes) - 1)
        team.insert(0 if rules.boss_first else rng.randint(0, len(team)), sight.seat)
        if not rules.shares:
            return Terms(team)
        dollars = rng.choices(team, k=sum(sight.facts.loot))
        return Terms(team, [dollars.count(seat) for seat in team])

    def uses(self, sight: Sight, ability: Ability, rng: Random) -> bool:
        return rng.random() < 0.5

    def aim(self, sight: Sight, ability: Ability, targets: list[Seat], rng: Random) -> Seat:
        return rng.choice(targets)

    def reassign(self, sight: Sight, members: list[Seat], rng: Random) -> Seat:
        return rng.choice(members)

    def cut(self, sight: Sight, cards: list[int], count: int, rng: Random) -> list[int]:
        return rng.sample(cards, count)

    def pick(self, sight: Sight, cards: list[int], rng: Random) -> int:
        return rng.choice(cards)


class SimpleBot(Bot):
    """Takes the two poorest players and the best pick, and uses its card whenever that looks good."""

    def form_team(self, sight: Sight, seats: list[Seat], sizes: range, rng: Random) -> Terms:
        others = rng.sample([seat for seat in seats if seat != sight.seat], len(seats) - 1)
        crew = sorted(others, key=sight.facts.cash.__getitem__)[: min(sizes, key=lambda size: abs(size - 3)) - 1]
        if not sight.book.step_of_type(LockTheTeam).shares:
            return Terms([sight.seat, *crew])
        loot = sum(sight.facts.loot)
        shares = [loot // (len(crew) + 2)] * len(crew)
        return Terms([sight.seat, *crew], [loot - sum(shares), *shares])

    def uses(self, sight: Sight, ability: Ability, rng: Random) -> bool:
        facts = sight.facts
        match ability:
            case BustTheHeist():
                return facts.failed or all(
                    (place.share or 0) < facts.settings.bust_pay for place in facts.places if place.holder == sight.seat
                )
            case CallTheCops():
                return True
        return ability.on_order(facts, sight.seat)

    def aim(self, sight: Sight, ability: Ability, targets: list[Seat], rng: Random) -> Seat:
        return max(targets, key=sight.facts.cash.__getitem__)
