from games.engine.rules.words import Obstacle
from tests.support.stories import BODY_DOUBLE, BOSS, MUSCLE, NARC, PICKPOCKET, SAFECRACKER, THIEF, UNDERCOVER_COP, deal


def test_the_body_double_trades_takings_with_the_boss_and_is_the_next_boss():
    game = deal(ana=BOSS, ben=THIEF, cy=BODY_DOUBLE, loot=[6, 1], cash={"ana": 10})
    game.lock_team("ana", "cy").roll(4).pick("ana", 6).reveal("cy")
    assert game.cash == {"ana": 11, "ben": 0, "cy": 6}
    assert game.boss == "cy"


def test_the_bosses_takings_include_the_safecrackers_bonus():
    game = deal(ana=BOSS, ben=SAFECRACKER, cy=BODY_DOUBLE, loot=[6, 4, 1])
    game.lock_team("ana", "ben", "cy").roll(4).pick("ana", 6).pick("ben", 4).reveal("cy")
    assert game.cash == {"ana": 1, "ben": 6, "cy": 8}


def test_a_boss_who_fears_a_body_double_may_take_the_worst_card():
    game = deal(ana=BOSS, ben=THIEF, cy=BODY_DOUBLE, loot=[6, 0])
    game.lock_team("ana", "cy").roll(4).pick("ana", 0).reveal("cy")
    assert game.cash == {"ana": 6, "ben": 0, "cy": 0}


def test_a_quiet_body_double_changes_nothing():
    game = deal(ana=BOSS, ben=THIEF, cy=BODY_DOUBLE, loot=[6, 1]).lock_team("ana", "cy").finish_turn()
    assert (game.cash, game.boss) == ({"ana": 6, "ben": 0, "cy": 1}, "ben")


def test_a_trade_moves_only_the_cards_and_the_card_taken_is_not_shown():
    game = deal(ana=BOSS, ben=UNDERCOVER_COP, cy=MUSCLE, dee=BODY_DOUBLE)
    game.lock_team("ben", "ana", "cy").reveal("dee")
    assert game.named(game.sight("dee").prompt.options) == ["ben", "cy"]
    game.target("ben")
    assert (game.team, game.picks) == (["ben", "ana", "cy"], ["ben", "ana", "cy"])
    assert game.face_up == {"ben": BODY_DOUBLE}
    assert (game.sight("dee").hand.role, game.sight("ben").hand.role) == (UNDERCOVER_COP, BODY_DOUBLE)


def test_the_target_of_a_trade_may_use_the_on_team_side():
    game = deal(ana=BOSS, ben=THIEF, cy=BODY_DOUBLE, loot=[6, 1])
    game.lock_team("ana", "ben").reveal("cy").roll(4).pick("ana", 6).reveal("ben")
    assert game.cash == {"ana": 1, "ben": 6, "cy": 0}


def test_the_trader_may_use_the_off_team_side_of_the_new_card():
    game = deal(ana=BOSS, ben=SAFECRACKER, cy=BODY_DOUBLE, loot=[6, 4, 1])
    game.lock_team("ana", "ben").reveal("cy").reveal("cy").send_back(6).finish_turn()
    assert game.cash == {"ana": 4, "ben": 1, "cy": 0}


def test_a_trader_who_took_the_cop_collects_the_reward():
    game = deal(ana=BOSS, ben=UNDERCOVER_COP, cy=BODY_DOUBLE)
    game.lock_team("ana", "ben").reveal("cy").roll(1).everyone_passes()
    assert game.cash == {"ana": 0, "ben": 0, "cy": 2}


def test_a_pickpocket_who_is_traded_away_is_never_paid():
    game = deal(ana=BOSS, ben=PICKPOCKET, cy=BODY_DOUBLE, cash={"ana": 1})
    assert game.lock_team("ana", "ben").reveal("cy").cash == {"ana": 1, "ben": 0, "cy": 0}
    assert game.reveal("cy").cash == {"ana": 0, "ben": 0, "cy": 1}


def test_a_narc_whose_card_is_taken_loses_the_use_and_the_trader_does_not_inherit_it():
    game = deal(ana=BOSS, ben=NARC, cy=THIEF, dee=BODY_DOUBLE)
    game.lock_team("ana", "ben", "cy").reveal("ben", "dee").target("ben")
    assert game.sight("ben").hand.dropped.why == Obstacle.CARD_GONE
    assert (game.team, game.face_up) == (["ana", "ben", "cy"], {"ben": BODY_DOUBLE})
    assert (game.window, game.asked) == ("forming", ["cy", "dee"])


def test_a_spent_side_stays_spent_in_new_hands():
    game = deal(ana=BOSS, ben=NARC, cy=THIEF, dee=BODY_DOUBLE)
    game.lock_team("ana", "ben", "cy").reveal("ben", "dee").target("cy").reassign("ana")
    assert game.face_up == {"ben": NARC, "cy": BODY_DOUBLE}
    assert game.asked == ["dee"]


def test_a_face_up_card_stays_face_up_when_it_is_taken():
    game = deal(ana=BOSS, ben=PICKPOCKET, cy=NARC, dee=BODY_DOUBLE)
    game.lock_team("ana", "ben").reveal("cy").target("dee").reveal("dee")
    assert game.face_up == {"ben": BODY_DOUBLE, "cy": NARC, "dee": PICKPOCKET}
