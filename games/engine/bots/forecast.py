"""How a heist is likely to go, and what that is worth to one bot. It serves the Boss and everyone else alike."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from games.engine.bots.base import Terms
from games.engine.bots.beliefs import Beliefs, read_the_table
from games.engine.bots.loot import pick_values
from games.engine.bots.reputation import reliability, trust
from games.engine.bots.stakes import Gains, Stakes
from games.engine.bots.temperament import Temperament
from games.engine.rules.facts import Claim
from games.engine.rules.favours import is_about_this_team
from games.engine.rules.roles.body_double import TradeCards
from games.engine.rules.roles.muscle import DiscardLoot
from games.engine.rules.roles.narc import BorrowAnAbility
from games.engine.rules.roles.pickpocket import PickAPocket
from games.engine.rules.roles.safecracker import CaseTheLoot
from games.engine.rules.roles.thief import CallTheCops
from games.engine.rules.roles.wheelman import ForceAReroll
from games.engine.rules.steps.pursuit import Pursuit
from games.engine.rules.steps.team import LockTheTeam
from games.engine.rules.words import Feat, PledgeKind, RoleName, Seat
from games.engine.sight import Sight

_ONE_PIP = 1 / 6


@dataclass(slots=True)
class Split:
    """What each member gets on a success, whose price is met, and what a rescue would earn its Wheelman."""

    cuts: dict[Seat, float]
    content: set[Seat]
    rescue_bonus: Gains


def price_is_met(claim: Claim | None, pick: int, share: int | None) -> bool:
    """Whoever names no price in this game's currency has nothing to complain of."""
    if claim is None:
        return True
    return pick <= (claim.pick or pick) if share is None else share >= (claim.share or 0)


def _leaning(margin: float) -> float:
    """The chance that somebody does what gains them this many dollars. People are not calculators."""
    return 0.5 + 0.5 * margin / (0.4 + abs(margin))


class Forecast:
    def __init__(self, sight: Sight, temperament: Temperament) -> None:
        self.sight, self.facts, self.temperament = sight, sight.facts, temperament
        self.settings = sight.book.settings
        self.stakes = Stakes(sight, temperament)
        self.rules = sight.book.step_of_type(LockTheTeam)
        self.blur = 0.0 if self.facts.loot else 0.4 * self.stakes.card
        self._risks: dict[frozenset[Seat], float] = {}
        self._picks: dict[frozenset[Seat], Sequence[float]] = {}

    @cached_property
    def beliefs(self) -> Beliefs:
        return read_the_table(self.sight)

    @cached_property
    def _pursuit(self) -> Pursuit:
        return self.sight.book.step_of_type(Pursuit)

    @cached_property
    def feats(self) -> dict[Feat, RoleName]:
        """What a promise can hang on, and the role that does it."""
        return self.sight.book.feats(len(self.facts.seats)) if self.rules.feats else {}

    @cached_property
    def owed(self) -> list[tuple[Seat, bool]]:
        """The players whom the Boss has promised to take on this team, or to leave out of it."""
        promises = (it for it in self.facts.pending(self.facts.boss) if is_about_this_team(self.facts, it))
        return [(it.to, True) if it.pledge.seat is None else (it.pledge.seat, False) for it in promises]

    @cached_property
    def _credit(self) -> dict[Seat, float]:
        """How far each player can be relied on once their price is met."""
        return {seat: trust(record) / (1 + record.busts / 2) for seat, record in self.facts.records.items()}

    @cached_property
    def _unbound(self) -> dict[Seat, float]:
        """For each player, the chance that no promise holds them back from spoiling the heist."""
        unbound = dict.fromkeys(self.facts.seats, 1.0)
        for promise in self.facts.pending():
            if promise.pledge.kind in (PledgeKind.LIE_LOW, PledgeKind.RESCUE):
                unbound[promise.seat] = 1 - reliability(self.facts.records[promise.seat])
        return unbound

    @cached_property
    def _sabotage(self) -> dict[Seat, tuple[float, float]]:
        """For each player, if left out: the chance that they spoil the roll, and that they send the best loot back."""
        facts, abilities, threats = self.facts, self.sight.book.abilities, {}
        calls, rerolls, cuts = (kind.name in abilities for kind in (CallTheCops, ForceAReroll, CaseTheLoot))
        for seat in facts.seats[1:]:
            record, holds = facts.records[seat], self.beliefs[seat]
            spite = min(1.0, (record.sabotages + 2) / ((facts.turn - record.heists) / 5 + 2))
            spoils = calls * holds[RoleName.THIEF] + rerolls * holds[RoleName.WHEELMAN]
            unbound = self._unbound[seat]
            threats[seat] = (unbound * spite * spoils * _ONE_PIP, unbound * cuts * holds[RoleName.SAFECRACKER])
        return threats

    @cached_property
    def meddlers(self) -> dict[Seat, float]:
        """For each player, the chance that they could do mischief from outside which `value` leaves out."""
        owners, kinds = self.sight.book.owners, (BorrowAnAbility, DiscardLoot, PickAPocket, TradeCards)
        roles = [owners[kind.name].name for kind in kinds if kind.name in owners]
        return {
            seat: self._unbound[seat] * sum([holds[role] for role in roles]) for seat, holds in self.beliefs.items()
        }

    def chance_of(self, role: RoleName, seats: Sequence[Seat]) -> float:
        """That one of these seats holds the role."""
        beliefs = self.beliefs
        return min(1.0, sum([beliefs[seat][role] for seat in seats]))

    def risk(self, team: Sequence[Seat]) -> float:
        """The chance that the getaway fails, unless a Wheelman rescues it."""
        members = frozenset(team)
        if members not in self._risks:
            spoilt = sum([threat[0] for seat, threat in self._sabotage.items() if seat not in members])
            self._risks[members] = min(1.0, float(self._pursuit.risk(self.facts, len(team))) + spoilt)
        return self._risks[members]

    def proposed(self, terms: Terms) -> Split:
        """The split that these terms would make."""
        team, claims = terms.team, self.facts.claims
        if terms.shares is not None:
            shares = dict(zip(team, terms.shares, strict=True))
            content = {seat for seat in team if price_is_met(claims.get(seat), 0, shares[seat])}
            return Split({**shares}, content, {})
        if (members := frozenset(team)) not in self._picks:
            self._picks[members] = self._values_after_the_cut(team)
        values = self._picks[members]
        content = {seat for pick, seat in enumerate(team, 1) if price_is_met(claims.get(seat), pick, None)}
        cuts, rescue_bonus = dict(zip(team, values, strict=True)), {}
        for promise in terms.conditions:
            seat, order = promise.seat, [member for member in team if member != promise.seat]
            order.insert(promise.pick - 1, seat)
            chance = self._chance_of_feat(seat, promise.feat, team)
            for member, value in zip(order, values, strict=True):
                cuts[member] += chance * (value - values[team.index(member)])
            if promise.feat == Feat.RESCUES_TEAM:
                rescue_bonus[seat] = values[promise.pick - 1] - cuts[seat]
            if price_is_met(claims.get(seat), promise.pick, None):
                content.add(seat)
        return Split(cuts, content, rescue_bonus)

    def _values_after_the_cut(self, team: Sequence[Seat]) -> Sequence[float]:
        values, seen = pick_values(self.sight, len(team)), self.sight.hand.loot
        if not seen:
            return values
        cut = min(1.0, sum([threat[1] for seat, threat in self._sabotage.items() if seat not in team]))
        return [value + cut * (worst - value) for value, worst in zip(values, seen[len(team) - 1 :: -1], strict=True)]

    def _chance_of_feat(self, seat: Seat, feat: Feat, team: Sequence[Seat]) -> float:
        occasion = 1.0
        if feat == Feat.RESCUES_TEAM:
            occasion = self.risk(team)
        elif feat == Feat.STOPS_COP:
            occasion = self.chance_of(RoleName.UNDERCOVER_COP, team)
        return occasion * self.beliefs[seat][self.feats[feat]]

    def locked(self, *, rescuer: Seat | None = None, discards: int = 0) -> Split:
        """The split that stands, with the promises that have come true so far."""
        facts = self.facts
        places, feats = list(facts.places), {Feat.RESCUES_TEAM: rescuer} | facts.feats
        for condition in facts.conditions:
            if feats.get(condition.feat) == condition.seat:
                place = next(place for place in places if place.owner == condition.seat)
                places.remove(place)
                places.insert(condition.pick - 1, place)
        values: Sequence[float] = [place.share or 0 for place in places]
        if not self.rules.shares:
            values = pick_values(self.sight, (facts.face_down or len(places)) - discards)
        cuts = dict.fromkeys([*facts.team, *(place.holder for place in places)], 0.0)
        for place, value in zip(places, values, strict=False):
            cuts[place.holder] += value
        return Split(cuts, {seat for seat in facts.team if self.is_content(seat)}, {})

    def is_content(self, member: Seat) -> bool:
        """Whether the locked terms meet this member's price, outright or on a condition."""
        facts = self.facts
        pick, place = next((pick, place) for pick, place in enumerate(facts.places, 1) if place.owner == member)
        promised = [condition.pick for condition in facts.conditions if condition.seat == member]
        return price_is_met(facts.claims.get(member), min([pick, *promised]), place.share)

    def success(self, cuts: Gains) -> float:
        """What a success is worth, before anybody's card has had its say."""
        stakes, worth = self.stakes, self.stakes.obligations(cuts)
        for seat, cut in cuts.items():
            worth += stakes.weights[seat] * stakes.progress(seat, cut, self.blur)
        return worth + stakes.staying * stakes.weights[self.facts.boss]

    def value(self, split: Split) -> float:
        """The expected worth of a heist on this split, if everyone looks after themselves."""
        stakes, beliefs, boss = self.stakes, self.beliefs, self.facts.boss
        team = list(split.cuts)
        gains, muscle = dict(split.cuts), 0.0
        for seat in team:
            bonus = self.settings.safe_pay * beliefs[seat][RoleName.SAFECRACKER]
            gains[seat] += bonus
            gains[boss] += bonus
            muscle += beliefs[seat][RoleName.MUSCLE]
        progress = {seat: stakes.progress(seat, gain, self.blur) for seat, gain in gains.items()}
        boss_takes, unguarded = progress[boss], max(0.0, 1 - muscle)
        progress[boss] += stakes.staying
        par, success = 0.0, stakes.obligations(gains)
        for seat, gain in progress.items():
            par += stakes.chances[seat] * gain
            success += stakes.weights[seat] * gain

        rescue = bust = bust_worth = 0.0
        for seat in team:
            if seat == boss:
                continue
            holds, weight = beliefs[seat], stakes.weights[seat]
            keenness = (progress[seat] - par) / (1 - stakes.chances[seat])  # what a success is worth to them
            fickle = self._unbound[seat] * (1 - self._credit[seat] if seat in split.content else 1.0)
            refuses = fickle * _leaning(-keenness - split.rescue_bonus.get(seat, 0))
            rescue += holds[RoleName.WHEELMAN] * (1 - refuses)
            pay = stakes.progress(seat, self.settings.bust_pay)
            unstopped = unguarded / (1.001 - holds[RoleName.MUSCLE])  # given that they are not the Muscle
            busts = holds[RoleName.UNDERCOVER_COP] * unstopped * fickle * _leaning(pay - keenness)
            bust, bust_worth = bust + busts, bust_worth + busts * weight * pay
            swing = boss_takes - progress[seat]
            doubles = holds[RoleName.BODY_DOUBLE] * fickle * _leaning(swing + stakes.boss_card)
            success += doubles * (weight - stakes.weights[boss]) * (swing + stakes.staying)
        escape = 1 - self.risk(team) * max(0.0, 1 - rescue)
        return escape * (max(0.0, 1 - bust) * success + bust_worth)
