"""Whatever people do, these things stay true after every move."""

from collections import Counter
from functools import cache

import msgspec
import pytest

from games.engine.rules import events
from games.engine.rules.state import State, evolve, rebuild
from games.engine.rules.words import Ending, Loss, Obstacle, Outcome, Reason, RoleName
from tests.support.random_play import RandomGame
from tests.support.scripts import Game, contents

EDITIONS = ("revised", "original")
SIZES = range(3, 11)
SEEDS = range(8)


def from_the_bank(settings):
    return {
        Reason.BUST: settings.bust_pay,
        Reason.REWARD: settings.caught_pay,
        Reason.DISCARD: -settings.discard_price,
        Reason.PICKPOCKET: settings.pickpocket_take,
    }


def stored_and_read(event):
    return msgspec.json.decode(msgspec.json.encode(event), type=events.KINDS[event.kind])


class Auditor:
    """Keeps its own books from the stored log, and holds the referee to them."""

    def __init__(self, game):
        self.game, self.book = game, game.book
        self.from_the_log = State(game.book)
        self.this_turn, self.cash, self.dealt = [], {}, Counter()

    def check(self, move):
        for event in map(stored_and_read, move):
            self.enter(event)
            evolve(self.from_the_log, event)
        self.cash_is_accounted_for(move)
        self.no_role_is_lost_or_doubled()
        self.no_loot_is_lost_or_doubled()
        self.the_team_holds_every_place()
        self.somebody_present_can_move()
        self.the_log_rebuilds_the_state()
        self.sights_agree_with_the_state()

    def so_far(self, kind):
        return [event for event in self.this_turn if isinstance(event, kind)]

    def enter(self, event):
        match event:
            case events.TurnStarted(players=players):
                assert not self.this_turn or len(self.so_far(events.HeistEnded | events.TurnLost)) == 1
                self.cash = {player.seat: self.cash.get(player.seat, 0) for player in players}
                self.this_turn, self.dealt = [], Counter()
            case events.RoleDealt(role=role):
                self.dealt[role] += 1
            case events.CashChanged(seat, amount, reason, other):
                self.cash[seat] += amount
                assert amount != 0
                assert self.cash[seat] >= 0
                if other is None and reason in from_the_bank(self.book.settings):
                    assert amount == from_the_bank(self.book.settings)[reason]
                # People who wait for more players are between turns, and may still pay each other.
                between_turns = reason == Reason.PAYMENT and self.so_far(events.GameWaiting)
                assert between_turns or not self.so_far(events.HeistEnded)
            case events.HeistEnded(outcome):
                paid = sum(e.amount for e in self.so_far(events.CashChanged) if e.reason == Reason.TAKINGS)
                assert paid == (self.won() if outcome == Outcome.SUCCESS else 0)
            case events.AbilityUsed(ability=ability, borrowed=borrowed) if ability != "call_the_cops":
                assert (ability, borrowed) not in [(e.ability, e.borrowed) for e in self.so_far(events.AbilityUsed)]
            case events.GameEnded(winners, ending) if ending != Ending.CALLED_OFF:
                present = {seat: self.cash[seat] for seat in self.from_the_log.facts.present}
                assert set(winners) == {seat for seat in present if present[seat] == max(present.values())}
        self.this_turn.append(event)

    def won(self):
        loot = sum(sum(flip.cards) for flip in self.so_far(events.LootFlipped))
        return loot + 2 * self.book.settings.safe_pay * len(self.so_far(events.SafeOpened))

    def cash_is_accounted_for(self, move):
        facts = self.game.facts
        assert facts.cash == self.cash
        assert sum(e.amount for e in move if isinstance(e, events.CashChanged) and e.other is not None) == 0
        reached = any(facts.cash[seat] >= self.book.settings.target for seat in facts.present)
        assert reached == (facts.over and move[-1].ending == Ending.TARGET)

    def no_role_is_lost_or_doubled(self):
        facts, hands = self.game.facts, self.game.state.hands
        assert Counter(hands[seat].role for seat in facts.seats) == self.dealt
        assert self.dealt - Counter(self.book.role_decks[len(facts.seats)]) == {RoleName.BOSS: 1}
        assert hands[facts.boss].role == RoleName.BOSS
        assert all(card.role == hands[seat].role for seat, card in facts.cards.items())

    def no_loot_is_lost_or_doubled(self):
        facts, vault, deck = self.game.facts, self.game.state.vault, Counter(self.book.loot_deck)
        flipped = Counter(card for flip in self.so_far(events.LootFlipped) for card in flip.cards)
        assert Counter(vault.kept) <= Counter(vault.drawn) <= deck
        assert flipped + Counter(facts.decks.loot) <= deck
        if self.so_far(events.LootLaid):
            assert len(vault.kept) == len(facts.places) - len(self.so_far(events.LootDiscarded))
            assert flipped == Counter(vault.kept) or facts.face_down == len(vault.kept)
        if not self.so_far(events.SharesTaken):
            assert Counter(facts.loot + [taken.value for taken in self.so_far(events.LootTaken)]) == flipped

    def the_team_holds_every_place(self):
        facts = self.game.facts
        for locked in self.so_far(events.TeamLocked):
            assert sorted(place.owner for place in facts.places) == sorted(locked.team)
            assert facts.boss in facts.team
        if facts.outcome:
            assert {place.holder for place in facts.places} <= set(facts.team)

    def somebody_present_can_move(self):
        facts = self.game.facts
        asked = {seat for seat in facts.seats if self.game.sights.of(seat).prompt}
        waiting = facts.heir is not None and len(facts.seating) < self.book.min_players
        assert [bool(asked), waiting, facts.over].count(True) == 1
        assert asked <= set(facts.seating)

    def the_log_rebuilds_the_state(self):
        assert contents(self.from_the_log) == contents(self.game.state)
        assert contents(rebuild(self.book, self.this_turn)) == contents(self.game.state)

    def sights_agree_with_the_state(self):
        game = self.game
        assert game.sights.facts == game.facts
        assert all(game.sights.of(seat).hand == game.state.hands[seat] for seat in game.facts.seating)


@cache
def audited(seed, edition, size):
    game = RandomGame(seed, edition, size)
    auditor = Auditor(game)
    for count, move in enumerate(game):
        auditor.check(move)
        assert count < 5000, "the game does not end"
    return game


@pytest.mark.parametrize("size", SIZES)
@pytest.mark.parametrize("edition", EDITIONS)
def test_random_games_keep_every_invariant_to_the_end(edition, size):
    assert all(audited(seed, edition, size).facts.over for seed in SEEDS)


def test_the_random_games_reach_everything_that_can_happen():
    games = [audited(seed, edition, size) for seed in SEEDS for edition in EDITIONS for size in SIZES]
    log = [event for game in games for event in game.events]

    def values(kind, field):
        return {getattr(event, field) for event in log if isinstance(event, kind)}

    not_from_these_rules = {"notice", "standing_pass_set", "secret_shown"}  # the service's, an old one, a new role's
    assert set(events.KINDS) - values(events.Event, "kind") <= not_from_these_rules
    assert values(events.AbilityUsed, "ability") == set(games[0].book.abilities)
    assert values(events.CashChanged, "reason") >= set(Reason) - {Reason.ABILITY}  # which is for a new role
    assert values(events.HeistEnded, "outcome") == set(Outcome)
    assert values(events.TurnLost, "why") == set(Loss)
    assert values(events.GameEnded, "ending") == set(Ending)
    assert values(events.UseDropped, "why") >= {Obstacle.CARD_GONE, Obstacle.HEIST_OVER, Obstacle.REROLLED}


@pytest.mark.parametrize("edition", EDITIONS)
def test_a_game_goes_on_the_same_from_a_state_that_is_rebuilt_before_every_move(edition):
    played = audited(0, edition, 6)
    again, chance = Game(played.book.settings), played.script.chance()
    for move in played.script.moves:
        again.state = rebuild(again.book, map(stored_and_read, again.events))
        again.play(move.command, chance, move.now)
    assert again.events == played.events
