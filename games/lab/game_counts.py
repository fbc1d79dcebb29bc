"""Counts what the report's topics need from one game's events."""

from collections import Counter
from collections.abc import Iterable, Sequence
from math import lcm

from games.engine.rules import events
from games.engine.rules.rulebook import Rulebook
from games.engine.rules.words import MAX_PLAYERS, Loss, Outcome, RoleName, Seat, Side, Verdict, Window
from games.lab.play import TURN_LIMIT, Player

Key = tuple[str, str]  # a topic and a row

FIRST_BOT: Key = ("first_bot", "wins")
_WHOLE_WIN = lcm(*range(1, MAX_PLAYERS + 1))  # a win is split into this many parts, so any share of one is whole


class GameCounts:
    """For each key, a total and the count that it is to be divided by."""

    def __init__(self, book: Rulebook, players: int) -> None:
        self.totals: Counter[Key] = Counter()
        self.counts: Counter[Key] = Counter()
        self.turns = 0
        self.book, self.target = book, book.settings.target
        self.cash = [0] * players
        self.winners: list[Seat] = []
        self.bosses: dict[Seat, None] = {}  # in the order in which they first led
        self.windows: Counter[Window] = Counter()
        self.swings = Counter(longest_run=0, lead_changes=0, boss_change_cards=0)
        self.talk = Counter(offers=0, bargains=0, favours_kept=0, favours_broken=0, lies_caught=0)
        self.leader: Seat | None = None
        self.halfway_leader: Seat | None = None
        self.runaways: set[Seat] = set()
        self.boss = self.run = self.cash_before_run = 0
        self.cash_before_turn = list(self.cash)
        self.roles: dict[Seat, RoleName] = {}
        self.team: list[Seat] = []

    def add(self, topic: str, row: object, total: int, count: int = 1) -> None:
        key = (topic, str(row))
        self.totals[key] += total
        self.counts[key] += count

    def follow(self, game: Iterable[events.Event]) -> None:
        for event in game:
            match event:
                case events.TurnStarted():
                    self._start_turn(event)
                case events.RoleDealt():
                    self.roles[event.seat] = event.role
                case events.TeamLocked():
                    self.team = event.team
                case events.WindowOpened():
                    self.windows[event.window] += 1
                case events.CashChanged():
                    self.cash[event.seat] += event.amount
                case events.BargainOffered():
                    self.talk["offers"] += 1
                case events.BargainAgreed():
                    self.talk["bargains"] += 1
                case events.ClaimJudged():
                    self.talk["lies_caught"] += event.verdict == Verdict.LIE
                case events.FavourJudged():
                    self.talk["favours_kept" if event.kept else "favours_broken"] += 1
                case events.TurnLost():
                    self.swings["boss_change_cards"] += event.why == Loss.BOSS_CHANGE
                case events.HeistEnded():
                    self._count_heist(event)
                case events.GameEnded():
                    self.winners = event.winners

    def _start_turn(self, event: events.TurnStarted) -> None:
        self.turns = min(event.turn, TURN_LIMIT)
        self.boss, self.run, self.cash_before_turn = event.boss, event.run, list(self.cash)
        self.bosses[event.boss] = None
        if event.run == 1:
            self.cash_before_run = self.cash[event.boss]

    def _count_heist(self, event: events.HeistEnded) -> None:
        size, gains = len(self.team), [now - then for now, then in zip(self.cash, self.cash_before_turn, strict=True)]
        for possible in range(2, len(self.cash) + 1):
            self.add("team_sizes", possible, possible == size)
        for outcome in Outcome:
            self.add(f"{outcome}_by_team_size", size, outcome == event.outcome)
        self.add("boss_gain_by_team_size", size, gains[self.boss])
        for seat, role in self.roles.items():
            self.add("role_worth", role, gains[seat])
            self.add("role_worth_on_team" if seat in self.team else "role_worth_off_team", role, gains[seat])
            if seat != self.boss:
                self.add("role_chosen", role, seat in self.team)
                self._count_hand(role, Side.ON_TEAM if seat in self.team else Side.OFF_TEAM)
        self._follow_the_race()

    def _count_hand(self, role: RoleName, side: Side) -> None:
        ability = self.book.roles[role].ability(side)
        kind = "nothing" if ability is None else "automatic" if ability.automatic else "choice"
        for row in ("choice", "automatic", "nothing"):
            self.add("hands", row, row == kind)

    def _follow_the_race(self) -> None:
        self.swings["longest_run"] = max(self.swings["longest_run"], self.run)
        if 4 * (self.cash[self.boss] - self.cash_before_run) >= 3 * self.target:
            self.runaways.add(self.boss)
        most = max(self.cash)
        if self.cash.count(most) == 1:
            leader = self.cash.index(most)
            self.swings["lead_changes"] += self.leader not in (None, leader)
            self.leader = leader
            if self.halfway_leader is None and 2 * most >= self.target:
                self.halfway_leader = leader

    def close(self, seated: Sequence[Player], first_bot: Seat) -> None:
        """Count what is known only at the end."""
        self.add("length", "mean", self.turns)
        self.add("windows", "all", self.windows.total(), self.turns)
        for window in Window:
            self.add("windows", window, self.windows[window], self.turns)
        for row, total in self.talk.items():
            self.add("talk", row, total, self.turns)
        for row, total in self.swings.items():
            self.add("swings", row, total)
        self.add("swings", "never_boss", len(seated) - len(self.bosses))
        self.add("race", "unfinished", not self.winners)
        if not self.winners:
            return
        runner_up, best = sorted(self.cash)[-2:]
        self.add("swings", "margin", best - runner_up)
        self.add("race", "runaway", not self.runaways.isdisjoint(self.winners))
        if self.halfway_leader is not None:
            self.add("race", "leader_overtaken", self.halfway_leader not in self.winners)
        first_boss = next(iter(self.bosses))
        for seat, player in enumerate(seated):
            won = _WHOLE_WIN // len(self.winners) if seat in self.winners else 0
            self.add("wins_by_seat", (seat - first_boss) % len(seated) + 1, won, _WHOLE_WIN)
            self.add("wins_by_bot", player, won, _WHOLE_WIN)
            if seat == first_bot:
                self.add(*FIRST_BOT, won, _WHOLE_WIN)
