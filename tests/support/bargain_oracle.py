"""What should come of each bargain, read from a game's log by the rule book. It shares no code with the referee."""

from collections import Counter
from dataclasses import dataclass

from games.engine.rules import events as e

HARMLESS = {"pocket_a_dollar", "collect_the_reward", "stop_the_cop", "open_the_safe", "rescue_the_team"}


@dataclass
class Owed:
    id: int
    seat: int
    to: int
    kind: str
    amount: int | None
    third: int | None
    turn: int
    asked: bool


class BargainOracle:
    """One game. `expected` and `logged` hold the favours judged and the cuts paid, by the oracle and by the referee."""

    def __init__(self, target):
        self.target, self.offers, self.owed, self.broken = target, {}, [], set()
        self.expected, self.logged = Counter(), Counter()

    def read(self, event):
        self.follow_the_table(event)
        match event:
            case e.BargainOffered():
                self.offers[event.id] = event
            case e.BargainAgreed():
                offer = self.offers[event.id]
                for seat, to, it in ((offer.by, offer.to, offer.give), (offer.to, offer.by, offer.get)):
                    self.owed.append(Owed(offer.id, seat, to, it.kind, it.amount, it.seat, self.turn, False))
            case e.TeamLocked(team):
                self.judge("hire", lambda it: it.to in team)
                self.judge("leave_out", lambda it: it.third not in team)
                self.judge(
                    "hire_next", lambda it: it.to in team if it.seat == self.boss and it.turn < self.turn else None
                )
            case e.AbilityUsed(seat, ability) if ability not in HARMLESS:
                self.judge("lie_low", lambda it: False if it.seat == seat else None)
            case e.TeamRescued(seat):
                self.judge("rescue", lambda it: it.seat == seat or None)
            case e.GetawayEnded(escaped=False):
                self.judge("rescue", lambda _it: False)
                self.judge("wreck", lambda _it: True)
            case e.HeistBusted() | e.HeistSucceeded():
                self.judge("wreck", lambda _it: self.failed)
            case e.HeistEnded():
                self.judge("lie_low", lambda it: it.asked or None)
                self.pay_cuts()
            case e.FavourJudged(bargain, seat, kept):
                self.logged["favour", bargain, seat, kept] += 1
            case e.CutPaid(bargain, seat, to, _promised, amount):
                self.logged["cut", bargain, seat, to, amount] += 1
        self.owed = [it for it in self.owed if not self.lapses(it, event)]
        for it in self.owed:
            it.asked |= it.seat in self.window

    def follow_the_table(self, event):
        """`cash` leaves out this turn's cuts, and `takings` are as they were paid, after any swap."""
        match event:
            case e.TurnStarted():
                self.turn, self.boss, self.cash = event.turn, event.boss, {it.seat: it.cash for it in event.players}
                self.here, self.team, self.window, self.takings, self.failed = (
                    set(self.cash),
                    None,
                    (),
                    Counter(),
                    False,
                )
            case e.SeatingChanged(seats):
                self.here = set(seats)
            case e.TeamLocked(team):
                self.team = set(team)
            case e.MemberRemoved():
                self.team.remove(event.target)
            case e.WindowOpened():
                self.window = event.seats
            case e.WindowClosed() | e.CountdownHeld():
                self.window = ()
            case e.GetawayEnded(escaped=False) | e.HeistBusted():
                self.failed = True
            case e.CashChanged(seat, amount, reason) if reason != "cut":
                self.cash[seat] += amount
                self.takings[seat] += amount if reason == "takings" else 0

    def judge(self, kind, kept):
        """`kept` gives None for a promise that this event does not settle."""
        for it in [it for it in self.owed if it.kind == kind and kept(it) is not None]:
            self.owed.remove(it)
            self.expected["favour", it.id, it.seat, kept(it)] += 1
            if not kept(it):
                self.broken.add(it.id)

    def lapses(self, it, event):
        left_out = self.team is not None and it.seat not in self.team
        if it.kind == "cash" or it.to not in self.here or isinstance(event, e.GameEnded):
            return True
        if isinstance(event, e.HeistEnded | e.TurnLost) and it.kind != "hire_next":
            return True
        if it.kind == "takings":
            return left_out or self.failed or it.id in self.broken
        return it.seat not in self.here or (it.kind == "rescue" and (left_out or isinstance(event, e.GetawayEnded)))

    def pay_cuts(self):
        for it in self.owed:
            if it.kind == "takings":
                amount = max(0, min(it.amount, self.takings[it.seat], self.target - 1 - self.cash[it.to]))
                self.expected["cut", it.id, it.seat, it.to, amount] += 1
                self.takings[it.seat] -= amount
                self.cash[it.seat] -= amount
                self.cash[it.to] += amount

    def check(self, facts):
        """After each move, so that a judgement which is early or late fails too."""
        assert self.logged == self.expected
        assert [(it.id, it.seat) for it in facts.pending()] == [(it.id, it.seat) for it in self.owed]
        assert facts.cash == self.cash
