"""Random heists, against oracles that read the log by the rule book's tables and share no code with the referee.

RANDOM_HEISTS sets how many are played.
"""

import os
from collections import Counter
from itertools import count, cycle

from games.engine.rules import events as e
from tests.support.bargain_oracle import BargainOracle
from tests.support.random_play import RandomGame

HEISTS = int(os.environ.get("RANDOM_HEISTS", "400"))


class TalkativeGame(RandomGame):
    """The Boss is slow to lock a team, which leaves time for more claims and bargains."""

    def _answer(self):
        return None if self._choosing_a_team() and self.rng.random() < 0.7 else super()._answer()


class Oracle:
    """One turn. A card is named by the seat that it was dealt to."""

    def __init__(self, book, opening):
        self.boss, seats = opening.boss, [player.seat for player in opening.players]
        self.deck, self.revised = list(book.role_decks[len(seats)]), book.settings.edition == "revised"
        self.size, self.card_at = len(seats), {seat: seat for seat in seats if seat != self.boss}
        self.dealt, self.drawn, self.claims, self.locked = {}, [], {}, {}
        self.team, self.up, self.cannot_be, self.flipped = set(), {}, set(), None
        self.forming, self.later, self.given = False, [], {}

    def read(self, event):
        match event:
            case e.RoleDealt(seat, role):
                self.dealt[seat] = role
            case e.LootDrawn(cards):
                self.drawn = cards
            case e.ClaimPosted(seat, claim):
                self.claims[seat] = claim
            case e.TeamLocked(team):
                self.team, self.locked, self.forming = set(team), dict(self.claims), True
            case e.RoleRevealed(seat, role):
                self.up[self.card_at[seat]] = role
            case e.CardsTraded(seat, target):
                self.card_at[seat], self.card_at[target] = self.card_at[target], self.card_at[seat]
            case e.LootFlipped(cards) if self.revised:
                self.flipped = cards
            case e.ClaimJudged(seat, verdict):
                assert seat not in self.given, "two verdicts on one player"
                self.given[seat] = verdict
            case e.GetawayEnded(escaped=False) if self.revised:
                self.rule_out("undercover_cop", on_team=False)
            case e.HeistBusted():
                self.rule_out("muscle", on_team=True)
            case e.HeistSucceeded():
                self.rule_out("safecracker", on_team=True)
        if self.forming and self.revised and self.is_past_the_pickpocket(event):
            self.forming = False
            self.rule_out("pickpocket", on_team=True)
        if isinstance(event, e.MemberRemoved):
            self.team.remove(event.target)

    def is_past_the_pickpocket(self, event):
        """Only a trade comes before it, so it is past at any other card, a second window or the laying of the loot."""
        if isinstance(event, e.WindowClosed):
            self.later = [e.WindowOpened]
        used = isinstance(event, e.AbilityUsed) and event.ability != "trade_cards"
        return used or isinstance(event, (e.LootLaid, *self.later))

    def rule_out(self, role, *, on_team):
        """It holds for a card that stays face down. One that turns up for the ability is judged by its face."""
        self.cannot_be |= {(card, role) for seat, card in self.card_at.items() if (seat in self.team) == on_team}

    def provable(self):
        found = {}
        for seat, claim in self.locked.items():
            if seat == self.boss:
                found[seat] = self.on_the_loot(claim.best_loot)
            elif claim.role and seat in self.up:
                found[seat] = "true" if self.up[seat] == claim.role else "lie"
            elif claim.role:
                all_up = list(self.up.values()).count(claim.role) == self.deck.count(claim.role)
                found[seat] = "lie" if all_up or (seat, claim.role) in self.cannot_be else None
        return {seat: verdict for seat, verdict in found.items() if verdict}

    def on_the_loot(self, said):
        if said is None or not self.flipped:
            return None
        if len(self.flipped) == self.size:
            return "true" if max(self.flipped) == said else "lie"
        return "lie" if max(self.flipped) > said else None

    def check(self):
        assert self.given == self.provable()
        for seat, verdict in self.given.items():
            claim = self.locked[seat]
            honest = claim.best_loot == max(self.drawn) if seat == self.boss else claim.role == self.dealt[seat]
            assert honest == (verdict == "true")


def audit(game, seen):
    """Verdicts are checked whenever the game stops or a turn ends, so one that is early or late fails too."""
    oracle, bank, cash, words = None, 0, Counter(), Counter()
    bargains = BargainOracle(game.book.settings.target)
    for move in game:
        for event in move:
            if isinstance(event, e.TurnStarted):
                if oracle:
                    oracle.check()
                oracle = Oracle(game.book, event)
                assert all(player.cash == cash[player.seat] for player in event.players)
            oracle.read(event)
            bargains.read(event)
            match event:
                case e.CashChanged(seat, amount, _reason, other):
                    cash[seat] += amount
                    bank -= amount if other is None else 0
                    assert cash[seat] >= 0
                case e.ClaimJudged(seat, verdict):
                    words[seat, verdict] += 1
                    seen[verdict, event.proof, event.ability] += 1
                case e.FavourJudged(_id, seat, kept):
                    words[seat, kept] += 1
                    seen[event.favour.kind, kept] += 1
                case e.HeistEnded() | e.CutPaid():
                    seen[event.kind] += 1
        oracle.check()
        bargains.check(game.facts)
        assert bank + cash.total() == 0
        assert all(cash[seat] == held for seat, held in game.facts.cash.items())
    for seat, it in game.facts.records.items():
        tally = (it.claims_backed, it.claims_exposed, it.favours_kept, it.favours_broken)
        assert tally == tuple(words[seat, entry] for entry in ("true", "lie", True, False))


def test_every_verdict_favour_and_cut_is_as_the_rule_book_says_and_cash_is_conserved():
    seen, seeds, editions = Counter(), count(1000), cycle(["revised", "revised", "original"])
    while seen["heist_ended"] < HEISTS:
        seed = next(seeds)
        audit(TalkativeGame(seed, next(editions), 3 + seed % 8), seen)
    print(*sorted(map(str, seen.items())), sep="\n")
    assert {key[1] for key in seen if key[0] == "lie"} == {"card", "all_seen", "no_show", "loot"}
    assert seen["true", "card", None]
    assert seen["cut_paid"]
    assert all(seen[favour, False] for favour in ("hire", "leave_out", "hire_next", "lie_low", "rescue", "wreck"))
