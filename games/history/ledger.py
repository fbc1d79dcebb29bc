"""Folds a finished game's events into its ledger."""

from collections import Counter
from collections.abc import Sequence

from games.engine.rules import events as e
from games.engine.rules.state import State
from games.engine.rules.words import Outcome, PledgeKind, Reason, Seat
from games.history.claims import judge_claims
from games.history.folding import by_turn, fold
from games.history.game_rules import GameRules
from games.history.ledger_types import (
    AbilityChance,
    AgreedBargain,
    Dealing,
    Deed,
    JudgedFavour,
    Ledger,
    SeatLedger,
    TurnLedger,
)
from games.history.unused import passes

_DEEDS: dict[type[e.Event], Deed] = {
    e.CardsTraded: Deed.TRADED,
    e.AbilityBorrowed: Deed.EXPOSED,
    e.MemberRemoved: Deed.REMOVED,
    e.CopStopped: Deed.STOPPED,
}


def ledger(rules: GameRules, events: Sequence[e.Event]) -> Ledger:
    """`events` is a finished game's whole log."""
    stand_ins: set[Seat] = set()
    turns = [_TurnReader(rules, stand_ins).read(turn) for turn in by_turn(events)]
    known = {player.seat for player in turns[0].players}
    for turn in turns:
        turn.joined = [player.seat for player in turn.players if player.seat not in known]
        known.update(turn.joined)
    end = next(event for event in reversed(events) if isinstance(event, e.GameEnded))
    return Ledger(turns, end.winners, end.ending)


def _without(cards: list[int], taken: list[int]) -> list[int]:
    return sorted((Counter(cards) - Counter(taken)).elements())


class _TurnReader:
    state: State  # just after the event that is being read

    def __init__(self, rules: GameRules, stand_ins: set[Seat]) -> None:
        self.rules = rules
        self.stand_ins = stand_ins  # the seats that a bot is playing for a person, carried from turn to turn
        self.turn = TurnLedger(0, 0)

    def read(self, events: list[e.Event]) -> TurnLedger:
        for _index, event, state in fold(self.rules.book, events):
            self.state = state
            for note in (self._seats, self._loot, self._dealings, self._bargains, self._heist):
                note(event)
        turn, facts = self.turn, self.state.facts
        for player in turn.players:
            player.held = self.state.hands[player.seat].role or player.dealt
            player.cash, player.revealed = facts.cash[player.seat], player.seat in facts.cards
            player.on_team = player.seat in facts.team
        turn.claims = [claim for _index, claim in judge_claims(self.rules, events)]
        turn.unused = [chance for chance, last in passes(self.rules, events).items() if not last.meant_to_play]
        turn.calls, turn.pursuit_card = facts.calls, facts.pursuit_card
        turn.left = [seat for seat in facts.seats if seat not in facts.seating]
        return turn

    def _seats(self, event: e.Event) -> None:
        match event:
            case e.TurnStarted():
                self.turn = TurnLedger(event.turn, event.boss)
            case e.RoleDealt(seat, role):
                cash = self.state.facts.cash[seat]
                self.turn.players.append(SeatLedger(seat, role, role, cash, cash, stand_in=seat in self.stand_ins))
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
                dealings.append(Dealing(_DEEDS[type(event)], event.seat, event.target))

    def _bargains(self, event: e.Event) -> None:
        turn, bargains = self.turn, self.state.facts.bargains
        match event:
            case e.BargainAgreed():
                it = bargains[event.id]
                turn.bargains.append(AgreedBargain(it.id, it.by, it.to, it.give, it.get))
            case e.FavourJudged():
                price = bargains[event.id].promise_of(event.to).pledge
                paid = price.amount if price.kind == PledgeKind.CASH else 0
                turn.favours.append(JudgedFavour(event.id, event.seat, event.to, event.favour, event.kept, paid or 0))
            case e.CutPaid() if event.amount:
                turn.dealings.append(Dealing(Deed.CUT_IN, event.seat, event.to, event.amount))

    def _heist(self, event: e.Event) -> None:
        turn = self.turn
        match event:
            case e.TeamLocked():
                turn.team, turn.shares, turn.conditions = event.team, event.shares, event.conditions
            case e.AbilityUsed():
                turn.used.append(AbilityChance(event.seat, event.ability))
            case e.DieRolled():
                turn.rolls.append(event.value)
            case e.CashChanged(seat, amount, Reason.TAKINGS):
                turn.of(seat).takings = amount
            case e.HeistEnded():
                turn.outcome = event.outcome
            case e.TurnLost():
                turn.lost = event.why
