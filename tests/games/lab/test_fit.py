import pytest

from games.lab.fit import least_squares


def test_least_squares_finds_the_line_through_noise_that_cancels():
    rows = [{"constant": 1, "x": x} for x in (0, 0, 1, 1, 4, 4)]
    values = [2 + 3 * row["x"] + noise for row, noise in zip(rows, (1, -1) * 3, strict=True)]
    assert least_squares(rows, values) == pytest.approx({"constant": 2, "x": 3})
