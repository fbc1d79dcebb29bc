"""Which bargain to offer, and how to answer an offer.

A bot haggles with its hand face down: it goes by the public facts, its own claim among them. So neither an offer nor an
answer can prove a card, a bluff looks like a real threat, and the same offer gets the same answer.
"""

from collections.abc import Collection, Iterator
from dataclasses import replace
from math import ceil, inf
from random import Random

from games.engine.bots.base import Reply, Terms
from games.engine.bots.forecast import Forecast
from games.engine.bots.pledges import Appraisal
from games.engine.bots.reputation import is_an_enemy, reliability
from games.engine.bots.temperament import Temperament
from games.engine.rules.bargains import MONEY, Bargain, Pledge
from games.engine.rules.commands import AcceptOffer, CloseOffer, MakeOffer
from games.engine.rules.facts import Claim
from games.engine.rules.offers import acceptance_refusal, offer_refusal
from games.engine.rules.roles.thief import CallTheCops
from games.engine.rules.roles.undercover_cop import BustTheHeist
from games.engine.rules.roles.wheelman import RescueTheTeam
from games.engine.rules.secrets import Hand
from games.engine.rules.words import PledgeKind, RoleName, Seat
from games.engine.sight import Sight

HIRE, HIRE_NEXT = Pledge(PledgeKind.HIRE), Pledge(PledgeKind.HIRE_NEXT)
LIE_LOW, RESCUE, WRECK = Pledge(PledgeKind.LIE_LOW), Pledge(PledgeKind.RESCUE), Pledge(PledgeKind.WRECK)

_SILENCE = Claim()
_WORTH_ASKING = 0.05  # dollars
_SWEETENER = 0.15  # dollars that an offer leaves for the other player
_WHIM = 0.6  # dollars of chance in the choice of an offer, so that a bot does not always make the same one
_CHEEK = 0.3  # how much more than it is worth a demand in a standoff may ask, in mean loot cards
_FRIENDLY = 0.4  # the chance that it looks for somebody to take it on their next team
_COMPANY = 0.3  # dollars in favour of an offer to a person

Favour = tuple[Seat, Pledge, Seat]  # who does it, and for whom
Worths = tuple[float, float]  # to this bot, and to the other player as this bot judges


class Haggler:
    def __init__(self, sight: Sight, temperament: Temperament, draft: Terms | None) -> None:
        forecast = Forecast(replace(sight, hand=Hand()), temperament)
        self.me, self.book, self.facts, self.temperament = sight.seat, sight.book, sight.facts, temperament
        self.stakes, self.appraisal = forecast.stakes, Appraisal(forecast, draft)
        sums = sorted({ceil(self.stakes.card * thirds / 3) for thirds in (1, 2, 3)} | {1})
        self.prices = [*(Pledge(kind, n) for kind in (PledgeKind.TAKINGS, PledgeKind.CASH) for n in sums), HIRE_NEXT]
        self._worths: dict[tuple[Seat, Pledge, Seat, bool], Worths] = {}

    def offer(self, people: Collection[Seat], rng: Random) -> MakeOffer | None:
        """The offer that pays best, of those that the other player might take. A greedy bot chances more."""
        best, demanding = None, self.facts.standoff and self.me != self.facts.boss
        least = _SWEETENER - 0.3 * self.temperament.greed - _CHEEK * self.stakes.card * demanding
        for favour in self._favours(people, rng):
            giver, _pledge, receiver = favour
            bonus = _WHIM * rng.random() + _COMPANY * (giver in people or receiver in people)
            for (mine, theirs), offer in self._priced(favour):
                if demanding and offer.get.kind not in MONEY:
                    continue
                if mine > _WORTH_ASKING and theirs >= least and (best is None or mine + bonus > best[0]):
                    best = (mine + bonus, offer) if self._is_allowed(offer) else best
        return best[1] if best else None

    def answer(self, offer: Bargain, *, may_counter: bool) -> Reply:
        earlier = [it for it in self._with(offer.by) if it.id != offer.id]
        turned_down = any((it.by, it.give, it.get) == (offer.by, offer.give, offer.get) for it in earlier)
        if turned_down or any(it.agreed for it in earlier):  # one bargain a turn with each player
            return CloseOffer(self.me, offer.id)
        mine, _theirs = self._weigh(offer.by, offer.get, offer.give)
        if mine > 0 and not acceptance_refusal(self.book, self.facts, offer):
            return AcceptOffer(self.me, offer.id)
        counter = self._counter(offer) if may_counter and not any(it.by == self.me for it in earlier) else None
        return counter or CloseOffer(self.me, offer.id)

    def _counter(self, offer: Bargain) -> MakeOffer | None:
        """The same favour, at the price that suits the other player best of those that suit this bot."""
        is_the_price = offer.get.kind in MONEY or (offer.get == HIRE_NEXT and offer.give.kind not in MONEY)
        favour = (offer.by, offer.give, self.me) if is_the_price else (self.me, offer.get, offer.by)
        fair = [(theirs, it) for (mine, theirs), it in self._priced(favour) if mine > 0 and self._is_allowed(it)]
        theirs, counter = max(fair, key=lambda each: each[0], default=(-inf, None))
        return counter if theirs > -0.2 * self.stakes.card else None

    def _with(self, other: Seat) -> list[Bargain]:
        """This turn's offers between the two."""
        pair, turn = {self.me, other}, self.facts.turn
        return [it for it in self.facts.bargains.values() if it.turn == turn and {it.by, it.to} == pair]

    def _is_allowed(self, offer: MakeOffer) -> bool:
        repeats = any((it.by, it.give, it.get) == (self.me, offer.give, offer.get) for it in self._with(offer.to))
        return not repeats and not offer_refusal(self.facts, self.me, offer.to, offer.give, offer.get)

    def _favours(self, people: Collection[Seat], rng: Random) -> Iterator[Favour]:
        """What this bot might buy or sell now. It deals with the Boss, with people, and with bots that talk."""
        facts, me = self.facts, self.me
        others = (seat for seat in facts.present if seat not in (me, facts.boss))
        talkers = [seat for seat in others if seat in people or facts.claims.get(seat, _SILENCE) != _SILENCE]
        for favour in self._in_a_standoff(talkers) if facts.standoff else self._before_the_lock(talkers, rng):
            other = favour[0] if favour[2] == me else favour[2]
            if not any(it.agreed for it in self._with(other)):
                yield favour

    def _in_a_standoff(self, talkers: list[Seat]) -> Iterator[Favour]:
        facts, me, holds = self.facts, self.me, self.appraisal.holds
        ability, pledge = (RescueTheTeam, RESCUE) if facts.failing else (CallTheCops, LIE_LOW)
        suspects = [seat for seat in (me, *talkers) if (seat in facts.team) == facts.failing and seat != facts.boss]
        for seat in suspects:
            if holds(seat, ability) and me in (seat, facts.boss) and (seat != me or self._may_say(ability.name)):
                yield seat, pledge, facts.boss

    def _before_the_lock(self, talkers: list[Seat], rng: Random) -> Iterator[Favour]:
        facts, me, boss, holds = self.facts, self.me, self.facts.boss, self.appraisal.holds
        team = self.appraisal.team
        if me == boss:
            yield from ((me, HIRE, seat) for seat in talkers if seat not in team and not is_an_enemy(facts, me, seat))
            yield from ((seat, LIE_LOW, me) for seat in talkers if seat in team and holds(seat, BustTheHeist) > 0.25)
            return
        if me not in team:
            yield boss, HIRE, me
        else:
            ahead = facts.cash[me] + self.stakes.card
            rivals = (seat for seat in talkers if facts.cash[seat] > ahead or is_an_enemy(facts, me, seat))
            if (rival := min(rivals, key=self.stakes.weights.__getitem__, default=None)) in team:
                yield boss, Pledge(PledgeKind.LEAVE_OUT, seat=rival), me
        claim = facts.claims.get(me)
        if claim and claim.role in (RoleName.UNDERCOVER_COP, RoleName.BODY_DOUBLE, RoleName.WHEELMAN) and me in team:
            yield me, RESCUE if claim.role == RoleName.WHEELMAN else LIE_LOW, boss
        if talkers and rng.random() < _FRIENDLY:
            yield from ((seat, HIRE_NEXT, me) for seat in rng.sample(talkers, min(2, len(talkers))))
        if team and me not in team:
            yield from ((seat, WRECK, me) for seat in talkers if seat in team and holds(seat, BustTheHeist) > 0.25)

    def _may_say(self, ability: str) -> bool:
        """Whether it would hint that it has this ability. A bot that never lies must have claimed the card."""
        claim = self.facts.claims.get(self.me)
        claimed = (
            claim and claim.role == self.book.owners[ability].name and self.facts.judge.awaits(self.me, claim.role)
        )
        return bool(claimed) or not self.temperament.never_lies

    def _priced(self, favour: Favour) -> Iterator[tuple[Worths, MakeOffer]]:
        """The favour at each price, as this bot would offer it."""
        giver, pledge, receiver = favour
        for price in self.prices:
            if price.kind != PledgeKind.CASH or (price.amount or 0) <= self.facts.cash[receiver]:
                terms = (receiver, pledge, price) if giver == self.me else (giver, price, pledge)
                yield self._weigh(*terms), MakeOffer(self.me, *terms)

    def _weigh(self, other: Seat, give: Pledge, get: Pledge) -> Worths:
        """A promise costs a bot no more than its word, since it can break it. But then it is paid no cut."""
        cost, their_gain = self._if_honoured(self.me, give, other, hired=get == HIRE)
        gain, their_cost = self._if_honoured(other, get, self.me, hired=give == HIRE)
        if get.kind not in MONEY:
            gain *= reliability(self.facts.records[other])
        if give.kind in MONEY:
            return gain + self._spent(cost), their_gain + their_cost
        word = self.stakes.word
        keeping = gain + cost - self._slip(give, other) * word
        breaking = (0 if get.kind == PledgeKind.TAKINGS else gain) - word
        return max(keeping, breaking), their_gain * reliability(self.facts.records[self.me]) + their_cost

    def _if_honoured(self, giver: Seat, pledge: Pledge, receiver: Seat, *, hired: bool) -> Worths:
        key = (giver, pledge, receiver, hired)
        if key not in self._worths:
            stakes, other = self.stakes, receiver if giver == self.me else giver
            gains = self.appraisal.gains(pledge, giver, receiver, hired=hired).items()
            mine = sum([stakes.weights[seat] * gain for seat, gain in gains])
            self._worths[key] = mine, sum([stakes.weight_for(other, seat) * gain for seat, gain in gains])
        return self._worths[key]

    def _spent(self, worth: float) -> float:
        return -inf if self.temperament.thrift == inf else worth * self.temperament.thrift

    def _slip(self, pledge: Pledge, receiver: Seat) -> float:
        """The chance that this bot cannot keep this promise, however hard it tries."""
        mine = [(it.pledge, it.to) for it in self.facts.pending(self.me)]
        match pledge.kind:
            case PledgeKind.RESCUE if not self.temperament.never_lies or not self._may_say(RescueTheTeam.name):
                risk = 1 if self.facts.failing else 0.25
                return risk * (1 - self.appraisal.holds(self.me, RescueTheTeam))
            case PledgeKind.WRECK:
                return self.appraisal.odds
            case PledgeKind.HIRE:
                return float(any(promised.seat == receiver for promised, _to in mine))
            case PledgeKind.LEAVE_OUT:
                owed = any(to == pledge.seat and promised in (HIRE, HIRE_NEXT) for promised, to in mine)
                return float(owed or len(self.facts.present) <= self.facts.settings.min_team + len(mine))
            case PledgeKind.LIE_LOW:
                return float(any(promised == WRECK for promised, _to in mine))
        return 0.0
