"""What one side of a bargain is likely to bring each player, in dollars, if it is honoured."""

from collections.abc import Sequence
from functools import cached_property

from games.engine.bots.base import Terms
from games.engine.bots.forecast import Forecast
from games.engine.bots.loot import pick_values
from games.engine.bots.reputation import reliability
from games.engine.bots.stakes import Gains
from games.engine.rules.abilities import Ability
from games.engine.rules.bargains import Pledge
from games.engine.rules.roles.body_double import DoubleTheBoss
from games.engine.rules.roles.muscle import StopTheCop
from games.engine.rules.roles.thief import CallTheCops
from games.engine.rules.roles.undercover_cop import BustTheHeist
from games.engine.rules.roles.wheelman import ForceAReroll, RescueTheTeam
from games.engine.rules.words import PledgeKind, Seat

_TEMPTED = 0.6  # the chance that somebody who could spoil a heist does so, with no promise either way
_USUAL_TEAM = 4
_INCOME = 0.55  # what a leader gains in a turn, in mean loot cards


class Appraisal:
    """`draft` is the team that the Boss is showing. Until there is one, anybody is as likely to be on it as not."""

    def __init__(self, forecast: Forecast, draft: Terms | None) -> None:
        self.forecast, self.facts, self.stakes, self.draft = forecast, forecast.facts, forecast.stakes, draft
        self.team: Sequence[Seat] = self.facts.team or (draft.team if draft else ())
        self.pending = self.facts.pending()

    def gains(self, pledge: Pledge, giver: Seat, receiver: Seat, *, hired: bool = False) -> Gains:
        """`hired` says that the giver gets a place in return. A favour that is promised already adds nothing."""
        amount = pledge.amount or 0
        match pledge.kind:
            case PledgeKind.CASH:
                return {giver: -amount, receiver: amount}
            case PledgeKind.TAKINGS:
                cut = self._cut(amount, giver, hired=hired)
                return {giver: -cut, receiver: cut}
        if self.is_promised(pledge, giver, receiver):
            return {}
        match pledge.kind:
            case PledgeKind.HIRE:
                return self._hire(receiver)
            case PledgeKind.HIRE_NEXT:
                return self._hire_next(giver, receiver)
            case PledgeKind.LEAVE_OUT if pledge.seat is not None and pledge.seat in self.team:
                return self._change([seat for seat in self.team if seat != pledge.seat], pledge.seat, -1)
            case PledgeKind.LIE_LOW:
                return self._lie_low(giver)
            case PledgeKind.RESCUE:
                risk = float(self.facts.failing) if self.facts.close_call else self.forecast.risk(self.team) / 2
                return self._swing(risk * self._on_team(giver) * self.holds(giver, RescueTheTeam) * (1 - _TEMPTED))
            case PledgeKind.WRECK:
                return self._swing(-sum(self._threats(giver)) * (1 - _TEMPTED) / _TEMPTED)
        return {}

    def is_promised(self, pledge: Pledge, giver: Seat, receiver: Seat) -> bool:
        """A place is promised to one player, and any other favour is done for the whole table."""
        personal = pledge.kind in (PledgeKind.HIRE, PledgeKind.HIRE_NEXT)
        return any(
            (it.seat, it.pledge) == (giver, pledge) and (it.to == receiver or not personal) for it in self.pending
        )

    def holds(self, seat: Seat, ability: type[Ability]) -> float:
        """The chance that this player's card has the ability, and has not been played."""
        owner, card = self.forecast.sight.book.owners.get(ability.name), self.facts.cards.get(seat)
        return self.forecast.beliefs[seat][owner.name] if owner and not (card and card.spent) else 0.0

    @cached_property
    def odds(self) -> float:
        """Roughly the chance that the heist succeeds."""
        facts = self.facts
        if facts.outcome:
            return float(not facts.failed)
        if facts.failing:
            return 0.7 * self._aboard(RescueTheTeam)
        return 0.7 if facts.roll is None or facts.standoff else 0.85

    @cached_property
    def takings(self) -> Gains:
        """What each member gets on a success."""
        facts = self.facts
        if facts.team:
            return {seat: cut + facts.takings.get(seat, 0) for seat, cut in self._unpicked().items()}
        if self.draft and self.draft.shares:
            return dict(zip(self.draft.team, self.draft.shares, strict=True))
        return self._split(self.team or [facts.boss], len(self.team) or min(_USUAL_TEAM, len(facts.seats)))

    def _unpicked(self) -> Gains:
        if not self.facts.takings:
            return self.forecast.locked().cuts
        return dict.fromkeys(self.facts.team, 0.0)  # the picking has begun, so count only what has been taken

    def _split(self, team: Sequence[Seat], size: int) -> Gains:
        if not self.forecast.rules.shares:
            return dict(zip(team, pick_values(self.forecast.sight, size), strict=False))
        loot, boss = sum(self.facts.loot), self.facts.boss
        return {seat: loot / (size + 1) * (2 if seat == boss else 1) for seat in team}

    def _on_team(self, seat: Seat) -> float:
        return float(seat in self.team or seat == self.facts.boss) if self.team or seat == self.facts.boss else 0.5

    def _aboard(self, ability: type[Ability]) -> float:
        return min(1.0, sum([self.holds(seat, ability) for seat in self.team if seat != self.facts.boss]))

    def _cut(self, amount: int, giver: Seat, *, hired: bool) -> float:
        """A cut is paid only as far as the takings go, after any that the giver has promised already."""
        takings = self.takings.get(giver, (1.2 if hired else 0.8) * self.stakes.card)
        owed = [it.pledge.amount or 0 for it in self.pending if it.seat == giver]
        return (1 if hired else self._on_team(giver)) * self.odds * max(0, min(amount, takings - sum(owed)))

    def _swing(self, chance: float) -> dict[Seat, float]:
        """The gains from making a success this much likelier."""
        return {seat: chance * self.stakes.progress(seat, cut) for seat, cut in self.takings.items()}

    def _change(self, team: Sequence[Seat], seat: Seat, sign: int) -> Gains:
        """The gains from taking this team in place of the draft. With a `sign` of 1 it brings `seat` in."""
        before, after, progress = (
            self._split(self.team, len(self.team)),
            self._split(team, len(team)),
            self.stakes.progress,
        )
        gains = {
            it: self.odds * (progress(it, after.get(it, 0)) - progress(it, before.get(it, 0)))
            for it in {*self.team, *team}
        }
        # The Boss has weighed the cards and chosen the draft, so any other team is a little worse for them.
        roles, holds = self.forecast.sight.book.roles, self.forecast.beliefs[seat].items()
        appeal = sum([chance * roles[role].opinion.appeal_under(self.facts.settings) for role, chance in holds])
        extra_risk = self.forecast.risk(team) - self.forecast.risk(self.team)
        boss = self.facts.boss
        gains[boss] = min(-0.1, gains.get(boss, 0) + sign * appeal - extra_risk * before.get(boss, 0))
        return gains

    def _hire(self, seat: Seat) -> Gains:
        """A bot Boss lets whoever has a promise of a place pick next after it."""
        boss = self.facts.boss
        if not self.team:
            return {seat: 0.4 * self.odds * self.stakes.progress(seat, self.stakes.card), boss: -0.1}
        if seat in self.team:
            return {seat: 0.1 * self.stakes.card}
        return self._change([boss, seat, *(member for member in self.team if member != boss)], seat, 1)

    def _hire_next(self, giver: Seat, receiver: Seat) -> Gains:
        """It is worth less if the game may end first, or if the giver has promised places to others."""
        facts, card = self.facts, self.stakes.card
        wait = facts.seats.index(giver) or len(facts.seats)
        turns_left = 0 if facts.last_heist else self.stakes.to_go / (_INCOME * card)
        lasts = max(0.0, min(1.0, (turns_left - wait) / 4 + 0.5 * (not facts.last_heist)))
        rivals = sum(it.seat == giver and it.pledge.kind == PledgeKind.HIRE_NEXT for it in self.pending)
        place = 0.15 if self.forecast.rules.shares else 0.5
        return {receiver: lasts * place * card / (1 + rivals), giver: -lasts * 0.08 * card * (1 + rivals)}

    def _threats(self, seat: Seat) -> tuple[float, float]:
        """The chances that this player busts the heist, and that they spoil its getaway."""
        facts, on_team = self.facts, self._on_team(seat)
        if facts.outcome:
            return 0.0, 0.0
        busts = on_team * self.holds(seat, BustTheHeist) * _TEMPTED * (1 - self._aboard(StopTheCop))
        calls, rerolls = self.holds(seat, CallTheCops), self.holds(seat, ForceAReroll)
        if facts.getaway_over or facts.failing:
            spoils = 0.0
        elif facts.roll is None:
            spoils = (calls + rerolls) / 6
        else:
            spoils = rerolls / 6 + (facts.margin == 1) * self._believed(seat, calls)
        return busts, (1 - on_team) * spoils * (1 - 0.6 * self._aboard(RescueTheTeam))

    def _believed(self, seat: Seat, chance: float) -> float:
        """A threat makes a card likelier, unless the table has seen that it cannot be there."""
        if not chance or seat == self.forecast.sight.seat:
            return chance
        return chance + (1 - chance) * self.forecast.temperament.fear * reliability(self.facts.records[seat])

    def _lie_low(self, seat: Seat) -> Gains:
        busts, spoils = self._threats(seat)
        gains, boss = self._swing(busts + spoils), self.facts.boss
        lead = max(0, self.takings.get(boss, 0) - self.takings.get(seat, self.stakes.card))
        swaps = self._on_team(seat) * self.holds(seat, DoubleTheBoss) * self.odds * lead
        gains[boss] = gains.get(boss, 0) + swaps
        gains[seat] = gains.get(seat, 0) - swaps - busts * self.facts.settings.bust_pay
        return gains
