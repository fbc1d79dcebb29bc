from games.engine.rules.words import Obstacle
from tests.support.stories import BOSS, MUSCLE, NARC, THIEF, UNDERCOVER_COP, deal


def test_the_muscle_takes_the_pick_of_a_cop_they_stop():
    game = deal(ana=BOSS, ben=UNDERCOVER_COP, cy=MUSCLE, loot=[6, 4, 1])
    game.lock_team("ben", "ana", "cy").roll(4).reveal("ben")
    assert game.face_up == {"ben": UNDERCOVER_COP, "cy": MUSCLE}
    game.pick("cy", 6).pick("ana", 4).everyone_passes()
    assert game.cash == {"ana": 4, "ben": 0, "cy": 7}


def test_the_muscle_takes_every_pick_that_the_cop_held():
    game = deal(ana=BOSS, ben=UNDERCOVER_COP, cy=MUSCLE, dee=NARC, eve=THIEF)
    game.lock_team("eve", "ana", "ben", "dee", "cy").reveal("dee").target("eve").reassign("ben")
    game.roll(4).reveal("ben")
    assert game.picks == ["cy", "ana", "cy", "dee", "cy"]


def test_a_muscle_off_the_team_stops_nobody():
    game = deal(ana=BOSS, ben=UNDERCOVER_COP, cy=MUSCLE)
    assert game.lock_team("ana", "ben").roll(4).reveal("ben").outcomes == ["busted"]


def test_a_muscle_off_the_team_pays_to_discard_and_the_last_pick_gets_nothing():
    game = deal(ana=BOSS, ben=THIEF, cy=THIEF, dee=MUSCLE, loot=[6, 4, 1], cash={"dee": 1})
    game.lock_team("ben", "cy", "ana").roll(4).reveal("dee")
    assert game.facts.loot == [4, 6]
    game.pick("ben", 6).everyone_passes()
    assert game.cash == {"ana": 0, "ben": 6, "cy": 4, "dee": 0}
    assert game.outcomes == ["success"]


def test_a_muscle_who_cannot_pay_is_not_asked():
    game = deal(ana=BOSS, ben=THIEF, cy=MUSCLE, dee=THIEF, cash={"dee": 1})
    game.lock_team("ana", "ben").roll(4).close_window()
    assert (game.window, game.asked) == ("double_cross", ["ben", "dee"])


def test_a_muscle_who_gives_their_last_dollar_away_stays_face_down():
    game = deal(ana=BOSS, ben=THIEF, cy=MUSCLE, cash={"cy": 1})
    game.lock_team("ana", "ben").roll(4).close_window().uses("cy").pay("cy", "ben", 1).passes("ben")
    assert (game.face_up, len(game.facts.loot)) == ({}, 2)
    assert game.sight("cy").hand.dropped.why == Obstacle.NO_CASH


def test_a_discard_after_a_bust_is_dropped_and_its_owner_is_still_told_in_the_next_turn():
    game = deal(ana=BOSS, ben=UNDERCOVER_COP, cy=MUSCLE, cash={"cy": 1})
    game.lock_team("ana", "ben").roll(4).reveal("ben", "cy")
    assert (game.facts.turn, game.cash["cy"]) == (2, 1)
    assert game.sight("cy").hand.dropped.why == Obstacle.HEIST_OVER
    game.lock_team("ben", "ana").finish_turn()
    assert game.sight("cy").hand.dropped is None
