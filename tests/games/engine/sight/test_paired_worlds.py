from collections import Counter
from contextlib import suppress
from functools import cache

import msgspec
import pytest

from games.engine.rules import events
from games.engine.rules.commands import USE
from games.engine.rules.prompts import Prompt
from games.engine.rules.refusals import Refusal
from games.engine.rules.roles.safecracker import CaseTheLoot
from games.engine.rules.steps.windows import WindowStep
from games.engine.rules.words import Order
from games.engine.sight import Sight, Sights, may_see
from tests.support.paired_worlds import paired_worlds
from tests.support.scripts import Game

EDITIONS = ("revised", "original")
SIZES = range(3, 11)
SEEDS = range(8)

pair_for = cache(paired_worlds)


def every_pair():
    return (pair_for(seed, edition, size) for seed in SEEDS for edition in EDITIONS for size in SIZES)


def received(game, move, viewer, sees):
    told = [event for event in game.replay(move) if sees(viewer, event)] if move else []
    if viewer is None:
        return msgspec.json.encode([told, game.sights.facts])
    sight = game.sights.of(viewer)
    return msgspec.json.encode([told, sight.facts, sight.hand, sight.prompt])


def first_difference(pair, sees=may_see):
    worlds = Game(pair.settings), Game(pair.settings)
    for step in pair.steps:
        one, other = (received(world, move, pair.viewer, sees) for world, move in zip(worlds, step, strict=True))
        if one != other:
            return step, one, other
    return None


@pytest.mark.parametrize("size", SIZES)
@pytest.mark.parametrize("edition", EDITIONS)
def test_a_viewer_cannot_tell_the_worlds_apart(edition, size):
    for seed in SEEDS:
        assert first_difference(pair_for(seed, edition, size)) is None, f"seed {seed}"


@pytest.mark.parametrize(
    "secret",
    [
        events.RoleDealt,
        events.RoleReceived,
        events.LootDrawn,
        events.LootSeen,
        events.LootCut,
        events.LootKept,
        events.AnswerSealed,
        events.UseDropped,
        events.DropRecalled,
        events.OrderGiven,
    ],
)
def test_any_secret_event_sent_to_the_wrong_viewer_is_caught(secret):
    def sees(viewer, event):
        return may_see(viewer, event) or type(event) is secret

    assert any(first_difference(pair, sees) for pair in every_pair())


def ask_only_those_who_have_a_use(monkeypatch):
    honest = WindowStep.open

    def open_window(step, turn, *, held_by):
        for event in honest(step, turn, held_by=held_by):
            if isinstance(event, events.WindowOpened):
                event.seats = [s for s in event.seats if step.choice_of(turn.book, turn.facts, s, turn.role(s))]
            yield event

    monkeypatch.setattr(WindowStep, "open", open_window)


def announce_answers(when):
    def plant(monkeypatch):
        honest = WindowStep.answer

        def answer(step, turn, question, given):
            if when(question, given):
                yield events.Notice(events.Happening.RESUMED)
            yield from honest(step, turn, question, given)

        monkeypatch.setattr(WindowStep, "answer", answer)

    return plant


def answer_for_play_in_public(monkeypatch):
    honest = WindowStep.follow_orders

    def follow_orders(step, turn, question):
        if any(turn.hands[seat].order == Order.PLAY for seat in question.seats):
            yield events.Notice(events.Happening.RESUMED)
        yield from honest(step, turn, question)

    monkeypatch.setattr(WindowStep, "follow_orders", follow_orders)


def list_the_cuts_options_in_public(monkeypatch):
    honest = CaseTheLoot.use

    def use(ability, turn, user):
        for effect in honest(ability, turn, user):
            if hasattr(effect, "options"):
                effect.options = turn.vault.drawn
            yield effect

    monkeypatch.setattr(CaseTheLoot, "use", use)


def number_prompts_by_position_in_the_log(monkeypatch):
    seen, see, prompt = Counter(), Sights.see, Sight.prompt.fget

    def count(sights, event):
        seen[sights] += 1
        see(sights, event)

    def numbered(sight):
        position = next(total for sights, total in reversed(seen.items()) if sights.facts is sight.facts)
        return (asked := prompt(sight)) and Prompt(str(position), asked.kind, asked.options)

    monkeypatch.setattr(Sights, "see", count)
    monkeypatch.setattr(Sight, "prompt", property(numbered))


LEAKS = {
    "asking only those who have a use": ask_only_those_who_have_a_use,
    "a sign of an answer in a countdown": announce_answers(lambda question, _: question.countdown),
    "a sign of a use": announce_answers(lambda _, answer: USE in answer.choice),
    "a sign of an order to play": answer_for_play_in_public,
    "the cut's options in public": list_the_cuts_options_in_public,
    "a log position in a prompt's id": number_prompts_by_position_in_the_log,
}


@pytest.mark.parametrize("leak", LEAKS)
def test_a_leak_planted_in_the_referee_is_caught(leak, monkeypatch):
    pairs = [pair_for(seed, "revised", 7) for seed in SEEDS]
    LEAKS[leak](monkeypatch)
    caught = False
    for pair in pairs:
        with suppress(Refusal, AssertionError):  # the leak can make a script unplayable before it shows
            caught = caught or bool(first_difference(pair))
    assert caught
