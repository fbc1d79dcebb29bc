"""Sentences and scenes, over random games."""

from collections import Counter
from functools import cache

from games.engine.rules import events
from games.engine.rules.words import Reason
from games.engine.sight import Sights
from games.tables.story import heists
from games.tables.story.grouping import beat_contents
from games.tables.story.lines import word
from games.tables.story.sentences import BOOKKEEPING, line_for
from tests.support.random_play import RandomGame

NAMES = {seat: f"Player {seat}" for seat in range(100)}


@cache
def games():
    """Each game's rule book, and its public events move by move."""
    played = [RandomGame(seed, edition, 3 + seed % 8) for seed in range(40) for edition in ("revised", "original")]
    return [
        (game.book, [[it for it in move if isinstance(it, events.PublicEvent)] for move in game]) for game in played
    ]


def is_whole(text):
    return text[-1] in ".!?”" and not any(slip in text for slip in ("None", "%", "_", "  "))


def is_told_by_another(event, facts):
    """`CutPaid` tells a cut's cash, and a handshake the wait for its player. An offer that ends by itself is silent."""
    if isinstance(event, events.CountdownMissed):
        return {*event.seats} <= facts.question.asked_again
    return getattr(event, "reason", None) == Reason.CUT or getattr(event, "how", None) in ("replaced", "lapsed")


def events_and_facts():
    for book, moves in games():
        sights = Sights(book)
        for event in (event for move in moves for event in move):
            sights.see(event)
            yield event, sights.facts
    for what in events.Happening:
        notice = events.Notice(what, 0, 1)
        yield notice, sights.facts


def test_every_public_event_has_a_sentence_or_is_meant_to_be_silent():
    told = set()
    for event, facts in events_and_facts():
        line = line_for(event, facts)
        if line is None:
            is_the_payers_half = isinstance(event, events.CashChanged) and event.amount < 0 and event.other is not None
            assert isinstance(event, BOOKKEEPING) or is_the_payers_half or is_told_by_another(event, facts), event
        else:
            told.add(type(event))
            assert is_whole(word(line, NAMES)), line
    assert told == {kind for kind in events.KINDS.values() if issubclass(kind, events.PublicEvent)} - {*BOOKKEEPING}


def test_scenes_are_whole_sentences_and_show_every_card_and_every_dollar():
    for book, moves in games():
        sights = Sights(book)
        for move in moves:
            scenes = [content for content in beat_contents(sights, move, seed=len(moves)) if content.kind]
            for scene in scenes:
                assert is_whole(word(scene.line, NAMES)), scene
                assert word(scene.headline, NAMES)
            shown = {(card.seat, card.role) for scene in scenes for card in scene.cards}
            assert {(it.seat, it.role) for it in move if isinstance(it, events.RoleRevealed)} <= shown
            paid = [it for it in move if isinstance(it, events.CashChanged)]
            assert [it for scene in scenes for it in scene.cash] == [
                it for it in paid if it.reason not in (Reason.PAYMENT, Reason.NEWCOMER)
            ]


def test_a_card_and_what_it_does_are_one_scene_or_two_if_it_must_be_aimed():
    for book, moves in games():
        log = [event for move in moves for event in move]
        uses = Counter(type(event) for event in log)
        cards = [content for content in beat_contents(Sights(book), log) if content.kind in ("card", "bust")]
        aimed = sum(isinstance(event, events.Asked) and event.prompt == "target" for event in log)
        assert sum(not content.play for content in cards) == aimed
        unfinished = bool(cards and not cards[-1].play)
        assert len(cards) == uses[events.AbilityUsed] - uses[events.CopStopped] + aimed - unfinished


def test_every_heist_that_ends_has_a_record():
    for book, moves in games():
        log = [event for move in moves for event in move]
        outcomes = [event.outcome for event in log if isinstance(event, events.HeistEnded)]
        assert [record.outcome for record in heists.records(book, log)] == outcomes
