"""Folds a finished game's events into its digest. Plain Python: it reads outcomes, and never runs an ability."""

from collections import Counter
from collections.abc import Iterable, Sequence

from games.recap.claims import Judge
from games.recap.record import AbilityChance, Dealing, Deed, Digest, SeatDigest, TurnDigest
from games.rules import events as e
from games.rules.rulebook import Rulebook
from games.rules.state import State, evolve
from games.rules.steps.windows import WindowStep
from games.rules.words import Outcome, Reason, RoleName, Seat

_AIMED: dict[type[e.Event], Deed] = {
    e.CardsTraded: Deed.TRADED,
    e.AbilityBorrowed: Deed.EXPOSED,
    e.MemberRemoved: Deed.REMOVED,
    e.CopStopped: Deed.STOPPED,
}


def digest(book: Rulebook, events: Sequence[e.Event]) -> Digest:
    """`events` is a finished game's whole log."""
    stand_ins: set[Seat] = set()
    turns = [_TurnReader(book, stand_ins).read(turn) for turn in by_turn(events)]
    known = {player.seat for player in turns[0].players}
    for turn in turns:
        turn.joined = [player.seat for player in turn.players if player.seat not in known]
        known.update(turn.joined)
    end = next(event for event in reversed(events) if isinstance(event, e.GameEnded))
    return Digest(turns, end.winners, end.ending)


def by_turn(events: Iterable[e.Event]) -> list[list[e.Event]]:
    turns: list[list[e.Event]] = []
    for event in events:
        if isinstance(event, e.TurnStarted):
            turns.append([])
        if turns:
            turns[-1].append(event)
    return turns


def _without(cards: list[int], taken: list[int]) -> list[int]:
    return sorted((Counter(cards) - Counter(taken)).elements())


class _TurnReader:
    def __init__(self, book: Rulebook, stand_ins: set[Seat]) -> None:
        self.state, self.judge = State(book), Judge()
        self.stand_ins = stand_ins  # outlives the turn
        self.turn = TurnDigest(0, 0)
        self.chances: dict[Seat, AbilityChance] = {}  # in the open window

    def read(self, events: list[e.Event]) -> TurnDigest:
        for event in events:
            evolve(self.state, event)
            self.judge.hear(event, self.state)
            for note in (self._seats, self._loot, self._abilities, self._dealings, self._heist):
                note(event)
        turn, facts = self.turn, self.state.facts
        for player in turn.players:
            player.held = self.state.hands[player.seat].role or player.dealt
            player.cash, player.revealed = facts.cash[player.seat], player.seat in facts.cards
            player.on_team = player.seat in facts.team
        turn.claims, turn.calls, turn.pursuit_card = self.judge.claims, facts.calls, facts.pursuit_card
        turn.left = [seat for seat in facts.seats if seat not in facts.seating]
        return turn

    def _seats(self, event: e.Event) -> None:
        match event:
            case e.TurnStarted():
                self.turn = TurnDigest(event.turn, event.boss)
            case e.RoleDealt(seat, role):
                cash = self.state.facts.cash[seat]
                self.turn.players.append(SeatDigest(seat, role, role, cash, cash, stand_in=seat in self.stand_ins))
            case e.AbilityBorrowed():
                self.turn.of(event.seat).borrowed = event.role
            case e.Notice(e.Happening.BOT_STOOD_IN, int(seat)):
                self.stand_ins.add(seat)
                if seat in self.state.facts.seats:
                    self.turn.of(seat).stand_in = True
            case e.Notice(e.Happening.TOOK_SEAT_BACK, int(seat)):
                self.stand_ins.discard(seat)

    def _loot(self, event: e.Event) -> None:
        loot, kept = self.turn.loot, self.state.vault.kept or []
        match event:
            case e.LootDrawn():
                loot.seen = event.cards
            case e.LootCut():
                loot.sent_back, loot.sent_back_by = event.cards, event.seat
            case e.LootLaid():
                loot.played, loot.sent_back = kept, _without(loot.seen, kept)
            case e.LootDiscarded():
                loot.discarded = sorted(loot.discarded + _without(loot.played, kept))
                loot.played = kept
            case e.LootFlipped():
                loot.played = event.cards

    def _abilities(self, event: e.Event) -> None:
        turn = self.turn
        match event:
            case e.WindowOpened():
                self.chances = {seat: chance for seat in event.seats if (chance := self._chance(event.step, seat))}
            case e.PlayerSkipped():
                self.chances.pop(event.seat, None)
            case e.AnswerSealed(seat, _, str()):
                self.chances.pop(seat, None)
            case e.WindowClosed():
                here, noted = self.state.facts.seating, turn.unused + turn.used
                turn.unused += [c for c in self.chances.values() if c.seat in here and c not in noted]
            case e.AbilityUsed() | e.UseDropped() if not isinstance(event, e.DropRecalled):
                tried = AbilityChance(event.seat, event.ability)
                turn.unused = [chance for chance in turn.unused if chance != tried]
                if isinstance(event, e.AbilityUsed):
                    turn.used.append(tried)

    def _chance(self, step: str, seat: Seat) -> AbilityChance | None:
        """What the window offered this seat, given the card that it really held."""
        book, facts = self.state.book, self.state.facts
        window = book.step(step)
        assert isinstance(window, WindowStep)
        ability = window.choice_of(book, facts, seat, self.state.hands[seat].role or RoleName.BOSS)
        return AbilityChance(seat, ability.name) if ability and not ability.obstacle(facts, seat) else None

    def _dealings(self, event: e.Event) -> None:
        facts, dealings = self.state.facts, self.turn.dealings
        match event:
            case e.TeamLocked():
                dealings += [Dealing(Deed.HIRED, facts.boss, seat) for seat in event.team if seat != facts.boss]
            case e.CashChanged(seat, amount, Reason.PAYMENT, int(payer)) if amount > 0:
                dealings.append(Dealing(Deed.PAID, payer, seat, amount))
            case e.CashChanged(seat, amount, Reason.PICKPOCKET, int(victim)) if amount > 0:
                dealings.append(Dealing(Deed.ROBBED, seat, victim, amount))
            case e.HeistBusted(cop) if facts.outcome == Outcome.BUSTED:
                dealings += [Dealing(Deed.BUSTED, cop, seat) for seat in facts.team if seat != cop]
            case e.BossDoubled(seat):
                gain = facts.takings[seat] - facts.takings[facts.boss]
                dealings.append(Dealing(Deed.DOUBLED, seat, facts.boss, gain))
            case e.CardsTraded() | e.AbilityBorrowed() | e.MemberRemoved() | e.CopStopped():
                dealings.append(Dealing(_AIMED[type(event)], event.seat, event.target))

    def _heist(self, event: e.Event) -> None:
        turn = self.turn
        match event:
            case e.TeamLocked():
                turn.team, turn.shares, turn.conditions = event.team, event.shares, event.conditions
            case e.DieRolled():
                turn.rolls.append(event.value)
            case e.CashChanged(seat, amount, Reason.TAKINGS):
                turn.of(seat).takings = amount
            case e.HeistEnded():
                turn.outcome = event.outcome
            case e.TurnLost():
                turn.lost = event.why
