import pytest

from games.engine.rules.words import Obstacle
from tests.support.stories import BOSS, MUSCLE, THIEF, WHEELMAN, deal


def test_the_wheelman_rescues_a_failing_getaway():
    game = deal(ana=BOSS, ben=WHEELMAN, cy=THIEF, loot=[6, 4])
    game.lock_team("ana", "ben").roll(1).reveal("ben").finish_turn()
    assert game.cash == {"ana": 6, "ben": 4, "cy": 0}


def test_the_wheelman_may_let_the_team_be_caught():
    game = deal(ana=BOSS, ben=WHEELMAN, cy=THIEF)
    assert game.lock_team("ana", "ben").roll(1).everyone_passes().outcomes == ["caught"]


def test_a_rescue_comes_after_the_thieves_and_is_final():
    game = deal(ana=BOSS, ben=WHEELMAN, cy=THIEF, dee=THIEF)
    game.lock_team("ana", "ben").roll(1).reveal("ben", "cy")
    assert [event.role for event in game.happened("role_revealed")] == [THIEF, WHEELMAN]
    assert game.window != "pursuit"
    assert game.finish_turn().outcomes == ["success"]


@pytest.mark.parametrize(("roll", "reroll", "outcome"), [(6, 1, "caught"), (1, 6, "success"), (3, 3, "success")])
def test_a_wheelman_off_the_team_forces_a_reroll_whatever_the_roll(roll, reroll, outcome):
    game = deal(ana=BOSS, ben=THIEF, cy=WHEELMAN, dee=THIEF)
    game.lock_team("ana", "ben").roll(roll).reveal("cy", reroll=reroll)
    assert [event.value for event in game.happened("die_rolled")] == [roll, reroll]
    assert game.window == "pursuit"
    assert "cy" not in game.asked
    assert game.finish_turn().outcomes == [outcome]


def test_a_reroll_drops_the_other_uses_which_stay_unspent():
    game = deal(ana=BOSS, ben=MUSCLE, cy=THIEF, dee=WHEELMAN)
    game.lock_team("ana", "ben").roll(2).reveal("cy", "dee", reroll=2)
    assert (game.face_up, game.facts.calls) == ({"dee": WHEELMAN}, 0)
    assert game.sight("cy").hand.dropped.why == Obstacle.REROLLED
    assert game.reveal("cy").outcomes == ["caught"]
