"""The odds, found by playing every way that the referee's own draws can fall."""

from collections import Counter
from fractions import Fraction
from functools import cache
from itertools import combinations
from random import Random

import pytest

from games.engine.rules.commands import PASS, ROLL, USE, Answer, Start
from games.engine.rules.editions import rulebook_for
from games.engine.rules.prompts import question_id
from games.engine.rules.referee import decide
from games.engine.rules.settings_reader import read_settings
from games.engine.rules.state import State
from games.engine.rules.words import Outcome, PromptKind, RoleName
from games.engine.sight.odds import chance_of_success
from tests.support.scripts import Chance

REVISED = dict(enumerate(map(Fraction, ["41/54", "19/27", "337/504", "124/189", "505/756"]), start=2))
ORIGINAL = dict(enumerate(map(Fraction, ["13/21", "1/2", "47/105", "19/42", "11/21"]), start=2))


@cache
def hands(deck, size):
    """Each different hand of this size, with its chance."""
    counts = Counter(combinations(sorted(deck), size))
    return [(list(hand), Fraction(count, counts.total())) for hand, count in counts.items()]


class EveryWay(Chance):
    """Iterating goes through every combination of the first turn's draws once. `chance` is the current one's.

    Roles vary for the first `members` seats after the Boss, and the loot only if `members` is 0.
    """

    def __init__(self, members=0):
        super().__init__(0)
        self.members, self.path = members, []

    def __iter__(self):
        while True:
            self.chance, self.depth, self.deals = Fraction(1), 0, 0
            yield self
            while self.path and len(self.path[-1]) == 1:
                self.path.pop()
            if not self.path:
                return
            self.path[-1] = self.path[-1][1:]

    def draw(self, method, *arguments):
        self.deals += method == "sample" and isinstance(arguments[0][0], RoleName)
        if self.deals != 1:  # who is Boss first, and the next turn's cards
            return list(arguments[0][: arguments[1]]) if method == "sample" else 0
        if self.depth == len(self.path):
            self.path.append(self.ways(method, *arguments))
        value, chance = self.path[self.depth][0]
        self.depth += 1
        self.chance *= chance
        return value

    def ways(self, method, first, second=None):
        if method == "sample" and isinstance(first[0], RoleName):
            return [
                ([*team, *(Counter(first) - Counter(team)).elements()][:second], chance)
                for team, chance in hands(tuple(first), self.members)
            ]
        if method == "sample":
            return [(list(first[:second]), 1)] if self.members else hands(tuple(first), second)
        if method == "randrange":
            return [(0, 1)]
        faces = range(first, second + 1) if method == "randint" else first
        return [(face, Fraction(1, len(faces))) for face in faces]


def heist(book, players, size, rng, *, keen=(RoleName.UNDERCOVER_COP, RoleName.WHEELMAN)):
    """The events of a first heist, in which members with a `keen` role use it and everyone else passes."""
    state = State(book)
    yield from decide(state, Start(range(players)), rng)
    while True:
        facts = state.facts
        question = facts.question
        seat = next(seat for seat in question.seats if state.hands[seat].answered != question.number)
        answer = Answer(seat, question_id(facts), [ROLL])
        if question.kind == PromptKind.TEAM:
            answer.choice = list(range(size))
            answer.shares = facts.loot and facts.loot + [0] * (size - 1)
        elif question.kind == PromptKind.WINDOW:
            answer.choice = [USE if seat in facts.team and state.hands[seat].role in keen else PASS]
        elif question.kind == PromptKind.PICK:
            answer.choice = [max(question.options)]
        yield from decide(state, answer, rng)


def success(book, players, size):
    total = Fraction(0)
    for way in EveryWay(members=size - 1):
        ended = next(event for event in heist(book, players, size, way) if event.kind == "heist_ended")
        total += way.chance * (ended.outcome == Outcome.SUCCESS)
    return total


def quoted(book, players, size):
    state = State(book)
    decide(state, Start(range(players)), Random(0))
    return chance_of_success(book, state.facts, size)


def book_for(**settings):
    return rulebook_for(read_settings(settings))


@pytest.mark.parametrize(("players", "size"), [*((6, size) for size in REVISED), (3, 2), (3, 3), (10, 2), (10, 3)])
def test_the_revised_editions_chance_of_success(players, size):
    assert success(book_for(), players, size) == REVISED[size]


@pytest.mark.parametrize("size", ORIGINAL)
def test_the_original_editions_chance_of_success_for_six_players(size):
    assert success(book_for(edition="original"), 6, size) == ORIGINAL[size]


def test_the_odds_that_players_are_shown_are_the_same():
    for size, odds in REVISED.items():
        assert {quoted(book_for(), players, size) for players in range(max(size, 3), 11)} == {odds}
    assert {size: quoted(book_for(edition="original"), 6, size) for size in ORIGINAL} == ORIGINAL


@pytest.mark.parametrize(
    "variant", [{}, {"skewed_pursuit": True}, {"role_order": "narc, cop"}, {"role_order": "wheelman muscle"}]
)
@pytest.mark.parametrize("size", [2, 3, 4])
def test_the_odds_that_players_are_shown_follow_the_variants(variant, size):
    book = book_for(edition="original", **variant)
    assert quoted(book, 4, size) == success(book, 4, size)


@cache
def loot(size):
    """The chance of each set of cards that a team of this size turns over."""
    chances = Counter()
    for way in EveryWay():
        turn = heist(book_for(), max(size, 3), size, way, keen=())
        if (
            last := next(event for event in turn if event.kind in ("loot_flipped", "heist_ended"))
        ).kind != "heist_ended":
            chances[tuple(last.cards)] += way.chance
    return {cards: chance / chances.total() for cards, chance in chances.items()}


def test_the_mean_and_variance_of_a_revised_loot_card():
    def mean(power):
        return sum(chance * sum(card**power for card in cards) / 2 for cards, chance in loot(2).items())

    assert (mean(1), mean(2) - mean(1) ** 2) == (Fraction(14, 5), Fraction(143, 50))


@pytest.mark.parametrize(("size", "mean"), [(2, "362/95"), (3, "4931/1140"), (4, "22528/4845")])
def test_the_mean_of_the_best_card(size, mean):
    assert sum(chance * max(cards) for cards, chance in loot(size).items()) == Fraction(mean)
