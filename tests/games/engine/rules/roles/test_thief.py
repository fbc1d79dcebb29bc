import pytest

from tests.support.stories import BOSS, MUSCLE, THIEF, WHEELMAN, deal


@pytest.mark.parametrize(
    ("roll", "callers", "outcome"),
    [
        (1, [], "caught"),
        (2, [], "success"),
        (2, ["cy"], "caught"),
        (3, ["cy"], "success"),
        (3, ["cy", "dee"], "caught"),
        (4, ["cy", "dee"], "success"),
        (1, ["cy", "dee"], "caught"),
    ],
)
def test_each_thief_subtracts_one_and_a_total_of_one_or_less_fails(roll, callers, outcome):
    game = deal(ana=BOSS, ben=MUSCLE, cy=THIEF, dee=THIEF)
    game.lock_team("ana", "ben").roll(roll).close_window(*callers).finish_turn()
    assert game.outcomes == [outcome]
    assert [event.value for event in game.happened("die_rolled")] == [roll]


def test_a_subtraction_opens_the_window_again_now_for_members_too():
    game = deal(ana=BOSS, ben=WHEELMAN, cy=THIEF, dee=THIEF)
    game.lock_team("ana", "ben").roll(2)
    assert game.asked == ["cy", "dee"]
    assert game.reveal("cy").asked == ["ben", "dee"]
    assert game.reveal("ben").finish_turn().outcomes == ["success"]


def test_a_subtraction_applies_to_a_later_reroll():
    game = deal(ana=BOSS, ben=MUSCLE, cy=THIEF, dee=WHEELMAN)
    game.lock_team("ana", "ben").roll(6).reveal("cy").reveal("dee", reroll=2).everyone_passes()
    assert game.outcomes == ["caught"]


def test_a_thief_on_the_team_has_nothing_to_use():
    game = deal(ana=BOSS, ben=THIEF, cy=MUSCLE)
    game.lock_team("ana", "ben").roll(1).close_window("ben")
    assert not game.happened("role_revealed")
    assert not game.happened("cops_called")


def test_a_thief_holds_the_countdown_takes_the_bribe_and_calls_the_cops_anyway():
    game = deal(ana=BOSS, ben=MUSCLE, cy=THIEF, cash={"ana": 2})
    game.lock_team("ana", "ben").roll(2).hold("cy").pay("ana", "cy", 2).reveal("cy").everyone_passes()
    assert game.cash == {"ana": 0, "ben": 0, "cy": 2}
    assert game.outcomes == ["caught"]
