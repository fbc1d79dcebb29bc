from collections import Counter
from random import Random

import pytest

from games.lab.estimates import Figure, Ratio, median


def summed(games):
    ratio = Ratio()
    for total, count in games:
        ratio.add(Ratio.of_one_game(total, count))
    return ratio


def test_a_mean_has_the_textbook_interval():
    figure = summed((value, 1) for value in (2, 4, 4, 4, 5, 5, 7, 9)).mean()
    assert (figure.value, figure.high - 5) == (5, pytest.approx(1.96 * (32 / 7 / 8) ** 0.5, abs=1e-3))


def test_a_share_has_wilsons_interval_even_when_it_is_nothing():
    never, some = summed([(0, 1)] * 100).share(), summed([(1, 1)] * 200 + [(0, 1)] * 800).share()
    assert (never.low, never.high) == pytest.approx((0, 0.0370), abs=1e-4)
    assert (some.low, some.high) == pytest.approx((0.1764, 0.2259), abs=1e-4)


def test_intervals_cover_the_truth_95_times_in_100_though_a_games_turns_are_alike():
    rng, covered = Random(1), 0
    for _ in range(400):
        games = [(rng.randint(5, 15), rng.choice((0.1, 0.7))) for _ in range(60)]
        figure = summed((sum(rng.random() < luck for _ in range(turns)), turns) for turns, luck in games).share()
        covered += figure.low < 0.4 < figure.high
    assert 0.92 < covered / 400 < 0.98


def test_the_median_of_a_hundred_lies_between_the_40th_and_the_61st():
    assert median(Counter(range(1, 101))) == Figure(50.5, 40, 61)


def test_one_game_gives_no_interval():
    assert median(Counter([7])) == summed([(7, 1)]).mean() == Figure(7, None, None)
