"""What money is worth in a race. A dollar for the leader hurts most, which is why bots gang up on one."""

from collections import Counter
from collections.abc import Mapping
from math import exp, sqrt

from games.bots.temperament import Temperament
from games.rules.steps.end import PassTheBossCard
from games.rules.words import Seat
from games.sight import Sight

Gains = Mapping[Seat, float]


class Stakes:
    def __init__(self, sight: Sight, temperament: Temperament) -> None:
        table, book = sight.table, sight.book
        self.table = table
        self.card = max(1.0, sum(book.loot_deck) / len(book.loot_deck))  # the scale of this game's sums
        self.needs = {seat: book.settings.target - table.cash[seat] for seat in table.seats}
        self.chances = self._chances_of_winning()
        envy = temperament.envy / (1 - self.chances[sight.seat])
        self.weights = {seat: -envy * chance for seat, chance in self.chances.items()} | {sight.seat: 1.0}
        self.debts = {seat: temperament.gratitude * paid for seat, paid in bribes(sight).items()}
        self.boss_card = 0.0 if table.last_heist else 0.7 * self.card
        self.boss_stays = book.step_of_type(PassTheBossCard).boss_stays(table)

    def _chances_of_winning(self) -> dict[Seat, float]:
        """The nearer the end, the more a lead counts."""
        nearest = min(self.needs[seat] for seat in self.table.present)
        steepness = 1.5 / sqrt(self.card * (1 if self.table.last_heist else max(nearest, 1)))
        strengths = {
            seat: 0.01 + (exp(steepness * (nearest - needs)) if seat in self.table.seating else 0)
            for seat, needs in self.needs.items()
        }
        total = sum(strengths.values())
        return {seat: strength / total for seat, strength in strengths.items()}

    def progress(self, seat: Seat, gain: float, blur: float = 0.0) -> float:
        """A gain, and a prize on top if it wins the game. `blur` is how far off the gain may be."""
        reach = (gain - self.needs[seat] + 0.5) / (1 + 2 * blur) + 0.5
        return gain if reach <= 0 else gain + 4 * self.card * min(reach, 1)

    def worth_of(self, seat: Seat, gain: float, blur: float = 0.0) -> float:
        """What this bot thinks of one player's gain."""
        return self.weights[seat] * self.progress(seat, gain, blur) + self.thanks(seat, gain)

    def worth(self, gains: Gains, blur: float = 0.0) -> float:
        return sum(self.worth_of(seat, gain, blur) for seat, gain in gains.items())

    def thanks(self, seat: Seat, gain: float) -> float:
        """A bribe is repaid in full by a gain of the same size."""
        debt = self.debts.get(seat)
        return max(-debt, min(debt, 2 * gain)) if debt else 0.0

    def usurping(self, seat: Seat) -> float:
        """What it is worth to be the next Boss out of turn."""
        seats = self.table.seats
        return self.boss_card * (self.boss_stays + (seats.index(seat) - 1) / len(seats))


def bribes(sight: Sight) -> Counter[Seat]:
    """What each player has paid this seat this turn, less what they got back."""
    paid: Counter[Seat] = Counter()
    for payer, payee, amount in sight.table.payments:
        if payee == sight.seat:
            paid[payer] += amount
        elif payer == sight.seat:
            paid[payee] -= amount
    return +paid
