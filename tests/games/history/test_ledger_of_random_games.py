"""Whatever was played, the ledger agrees with the referee, and can be told."""

from collections import Counter

import msgspec
import pytest

from games.engine.rules.words import Outcome
from games.history.confession_text import word_confession
from games.history.narrative import narrate
from games.history.replay import word_account
from games.history.summary import Recap
from tests.games.history.scripted import recap_of
from tests.support.random_play import RandomGame
from tests.support.stories import BOSS, MUSCLE, THIEF, deal


def played(seed, edition):
    game = RandomGame(seed, edition, 3 + seed % 8)
    for _ in game:
        pass
    return game


@pytest.mark.parametrize("edition", ["revised", "original"])
def test_the_ledger_adds_up(edition):
    seen = set()
    for seed in range(32):
        game = played(seed, edition)
        recap = recap_of(game)
        found = recap.ledger
        assert msgspec.json.decode(msgspec.json.encode(recap), type=Recap) == recap
        assert (found.winners, found.ending) == (game.facts.winners, game.facts.ending)
        assert [turn.turn for turn in found.turns] == list(range(1, game.facts.turn + 1))

        cash = Counter()
        for event in game.events:
            if event.kind == "cash_changed":
                cash[event.seat] += event.amount
        assert Counter(found.cash) == cash
        assert [turn.outcome for turn in found.turns if turn.outcome] == [
            event.outcome for event in game.events if event.kind == "heist_ended"
        ]
        check_telling(game, recap)
        for turn in found.turns:
            check(turn, game.book.settings)
            seen |= {name for name in ("lost", "joined", "left", "unused", "claims") if getattr(turn, name)}
        if not found.turns[-1].outcome:
            seen.add("cut short")
    assert seen == {"lost", "joined", "left", "unused", "claims", "cut short"}


def test_a_game_that_ends_in_a_reopened_window_still_names_who_kept_quiet():
    game = deal(ana=BOSS, ben=MUSCLE, cy=THIEF, dee=THIEF).lock_team("ana", "ben").roll(6).reveal("cy")
    recap = recap_of(game)
    assert (game.events[-2].kind, len(recap.ledger.turns[-1].unused)) == ("window_opened", 1)
    check_telling(game, recap)


def check(turn, settings):
    loot = turn.loot
    assert (turn.players[0].seat, turn.players[0].held) == (turn.boss, "boss")
    assert sorted(player.dealt for player in turn.players) == sorted(player.held for player in turn.players)
    assert not any(chance in turn.used for chance in turn.unused)
    assert all(claim.lie for claim in turn.claims if claim.caught)
    if loot.seen and turn.outcome:
        assert sorted(loot.sent_back + loot.discarded + loot.played) == loot.seen
    takings = sum(player.takings for player in turn.players)
    safe = 2 * settings.safe_pay * any(use.ability == "open_the_safe" for use in turn.used)
    assert takings == (sum(loot.played) + safe if turn.outcome == Outcome.SUCCESS else 0)


def check_telling(game, recap):
    found = recap.ledger
    names = {seat: f"P{seat}" for seat in range(100)}
    for turn, account in zip(found.turns, narrate(recap, game.events).accounts, strict=True):
        lines = word_account(account, names)
        assert sum(line.text.endswith(("keeps quiet.", "try again.")) for line in lines) == len(turn.unused)
        assert sum(line.text.startswith("A lie") for line in lines) == sum(claim.lie for claim in turn.claims)
    confessions = [word_confession(confession, recap.settings, names) for confession in recap.confessions]
    assert len(confessions) <= 4
    assert len(confessions) >= 3 or sum(bool(turn.outcome) for turn in found.turns) < 5
    assert all(names[confession.seat] in confession.text and confession.cards for confession in confessions)
    holders = [award.seat for award in recap.awards]
    assert len(set(holders)) == len(holders)
