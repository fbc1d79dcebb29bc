"""What money is worth in a race. A dollar for the leader hurts most, which is why bots gang up on one."""

from collections import defaultdict
from collections.abc import Mapping
from math import exp, sqrt

from games.engine.bots.reputation import liking
from games.engine.bots.temperament import Temperament
from games.engine.rules.steps.end import PassTheBossCard
from games.engine.rules.words import PledgeKind, Seat
from games.engine.sight import Sight

Gains = Mapping[Seat, float]


class Stakes:
    def __init__(self, sight: Sight, temperament: Temperament) -> None:
        facts, book = sight.facts, sight.book
        self.facts = facts
        self.card = max(1.0, sum(book.loot_deck) / len(book.loot_deck))  # the scale of this game's sums
        self.needs = {seat: book.settings.target - facts.cash[seat] for seat in facts.seats}
        self.to_go = min(self.needs[seat] for seat in facts.present)  # for the leader
        self.chances = self._chances_of_winning()
        envy = temperament.envy / (1 - self.chances[sight.seat])
        self.weights = {seat: -envy * chance for seat, chance in self.chances.items()} | {sight.seat: 1.0}
        # Sooner or later everybody has wronged everybody, so what counts is who has been worse than the rest.
        memory = facts.memories[sight.seat]
        likings = {seat: liking(memory.get(seat, {})) for seat in facts.seats if seat != sight.seat}
        usual = sum(likings.values()) / len(likings)
        for seat, liked in likings.items():
            self.weights[seat] += temperament.grudge * (liked - usual)
        # A good name is worth less as the game nears its end.
        self.word = temperament.honour * self.card * min(1.0, self.to_go / (3 * self.card))
        self.cuts = [it for it in facts.pending() if it.pledge.kind == PledgeKind.TAKINGS]
        self.debts = {seat: temperament.gratitude * paid for seat, paid in _bribes(sight).items()}
        self.boss_card = 0.0 if facts.last_heist else 0.7 * self.card
        self.staying = self.boss_card * book.step_of_type(PassTheBossCard).boss_stays(facts)  # after a success

    def _chances_of_winning(self) -> dict[Seat, float]:
        """The nearer the end, the more a lead counts. So does being Boss soon, which brings a first pick."""
        facts, nearest = self.facts, self.to_go
        soon = 0 if facts.last_heist else self.card / len(facts.seats)
        waits = {seat: index or len(facts.seats) for index, seat in enumerate(facts.seats)}
        steepness = 1.5 / sqrt(self.card * (1 if self.facts.last_heist else max(nearest, 1)))
        strengths = {
            seat: 0.003
            + (exp(steepness * (nearest - needs - soon * (waits[seat] - 1))) if seat in self.facts.seating else 0)
            for seat, needs in self.needs.items()
        }
        total = sum(strengths.values())
        return {seat: strength / total for seat, strength in strengths.items()}

    def weight_for(self, player: Seat, seat: Seat) -> float:
        """What another player is likely to think of a dollar for this seat."""
        return 1.0 if player == seat else -self.chances[seat] / (1 - self.chances[player])

    def progress(self, seat: Seat, gain: float, blur: float = 0.0) -> float:
        """A gain, and a prize on top if it wins the game. `blur` is how far off the gain may be."""
        reach = (gain - self.needs[seat] + 0.5) / (1 + 2 * blur) + 0.5
        return gain if reach <= 0 else gain + 4 * self.card * min(reach, 1)

    def worth_of(self, seat: Seat, gain: float) -> float:
        """What this bot thinks of one player's gain."""
        return self.weights[seat] * self.progress(seat, gain) + self._thanks(seat, gain)

    def worth(self, gains: Gains) -> float:
        return sum(self.worth_of(seat, gain) for seat, gain in gains.items())

    def obligations(self, takings: Gains) -> float:
        """What cuts and bribes add to a success. A bribe from outside the team is paid to see it fail."""
        worth, weights = 0.0, self.weights
        for cut in self.cuts:
            worth += (weights[cut.to] - weights[cut.seat]) * min(cut.pledge.amount or 0, takings.get(cut.seat, 0))
        for seat, debt in self.debts.items():
            worth += self._thanks(seat, takings[seat]) if seat in takings else -debt
        return worth

    def _thanks(self, seat: Seat, gain: float) -> float:
        debt = self.debts.get(seat, 0.0)
        return max(-debt, min(debt, 2 * gain))

    def usurping(self, seat: Seat) -> float:
        """What it is worth to be the next Boss out of turn."""
        seats = self.facts.seats
        return self.staying + self.boss_card * (seats.index(seat) - 1) / len(seats)


def _bribes(sight: Sight) -> dict[Seat, int]:
    """What each player has paid this seat this turn, less what they got back. Cash in a bargain has had its return."""
    paid: dict[Seat, int] = defaultdict(int)
    for payer, payee, amount in sight.facts.payments:
        if payee == sight.seat:
            paid[payer] += amount
        elif payer == sight.seat:
            paid[payee] -= amount
    for promise in sight.facts.promises:
        if promise.pledge.kind == PledgeKind.CASH and sight.facts.bargains[promise.id].turn == sight.facts.turn:
            paid[promise.seat] -= (promise.paid or 0) * (promise.to == sight.seat)
            paid[promise.to] += (promise.paid or 0) * (promise.seat == sight.seat)
    return {seat: amount for seat, amount in paid.items() if amount > 0}
