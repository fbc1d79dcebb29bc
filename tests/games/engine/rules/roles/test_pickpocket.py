from games.engine.rules import refusals
from games.engine.rules.words import Obstacle
from tests.support.stories import BOSS, MUSCLE, NARC, PICKPOCKET, THIEF, deal


def test_a_pickpocket_on_the_team_gains_a_dollar_though_everyone_passes():
    game = deal(ana=BOSS, ben=PICKPOCKET, cy=THIEF).lock_team("ana", "ben")
    assert (game.cash["ben"], game.face_up) == (0, {})
    game.everyone_passes()
    assert (game.cash["ben"], game.face_up) == (1, {"ben": PICKPOCKET})
    assert game.roll(1).everyone_passes().cash["ben"] == 1


def test_a_pickpocket_on_the_team_is_paid_when_everyone_who_was_asked_has_left():
    game = deal(ana=BOSS, ben=PICKPOCKET, cy=THIEF, dee=NARC)
    game.lock_team("ana", "ben").leave("cy", "dee")
    assert game.cash["ben"] == 1


def test_a_pickpocket_on_the_team_is_paid_once_however_often_the_window_opens():
    game = deal(ana=BOSS, ben=PICKPOCKET, cy=NARC, dee=THIEF)
    game.lock_team("ana", "ben").reveal("cy").target("dee").everyone_passes()
    assert game.cash["ben"] == 1


def test_a_pickpocket_off_the_team_chooses_among_members_with_cash_the_boss_included():
    cash = {"ana": 2, "ben": 1, "eve": 5}
    game = deal(ana=BOSS, ben=THIEF, cy=MUSCLE, dee=PICKPOCKET, eve=THIEF, cash=cash)
    game.lock_team("ana", "ben", "cy").reveal("dee")
    assert game.face_up == {"dee": PICKPOCKET}
    assert game.named(game.sight("dee").prompt.options) == ["ana", "ben"]
    assert game.target("ana").cash == {"ana": 1, "ben": 1, "cy": 0, "dee": 1, "eve": 5}


def test_a_single_victim_is_not_asked_for():
    game = deal(ana=BOSS, ben=THIEF, cy=PICKPOCKET, cash={"ben": 1})
    assert game.lock_team("ana", "ben").reveal("cy").cash == {"ana": 0, "ben": 0, "cy": 1}


def test_with_nobody_to_rob_the_card_stays_face_down():
    game = deal(ana=BOSS, ben=THIEF, cy=PICKPOCKET)
    assert game.lock_team("ana", "ben").reveal("cy").face_up == {}
    assert game.sight("cy").hand.dropped.why == Obstacle.NO_TARGET


def test_nobody_pays_while_the_victim_is_chosen():
    game = deal(ana=BOSS, ben=THIEF, cy=PICKPOCKET, cash={"ana": 2, "ben": 2})
    game.lock_team("ana", "ben").reveal("cy")
    with game.refused(refusals.CashFrozen):
        game.pay("ben", "ana", 2)
    assert game.target("ben").pay("ben", "ana", 1).cash == {"ana": 3, "ben": 0, "cy": 1}
