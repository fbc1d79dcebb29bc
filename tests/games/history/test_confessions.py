"""Each kind of confession, and how the best are chosen."""

from itertools import pairwise

import pytest

from games.engine.rules.roles.safecracker import CaseTheLoot
from games.history.confession_text import TurnedCard
from games.history.finished import FinishedGame
from games.history.reel import reel_of
from tests.accounts.archive import store
from tests.games.history.scripted import confessions_of
from tests.support.stories import (
    BODY_DOUBLE,
    BOSS,
    MUSCLE,
    NARC,
    SAFECRACKER,
    THIEF,
    UNDERCOVER_COP,
    WHEELMAN,
    deal,
)


def confessions(game):
    return {confession.kind: confession for confession in confessions_of(game)}


def test_the_cop_who_rode_along_and_the_six_that_the_boss_saw():
    game = deal(ana=BOSS, ben=UNDERCOVER_COP, cy=NARC, loot=[4, 2, 6]).lock_team("ben", "ana").finish_turn()
    found = confessions(game)
    assert found["quiet_cop"].text == (
        "Ben was the Undercover Cop, rode along with Ana and kept the badge hidden. Ben walked away with $4."
    )
    assert found["quiet_cop"].cards == [TurnedCard(1, UNDERCOVER_COP, "Undercover Cop", None)]
    assert found["best_left_behind"].text == "Ana saw $6 on one card. It never reached the table."
    assert found["best_left_behind"].loot == [2, 4, 6]


def test_a_cop_beside_the_muscle_turns_both_cards():
    game = deal(ana=BOSS, ben=UNDERCOVER_COP, cy=MUSCLE).lock_team("ana", "ben", "cy").finish_turn()
    assert [card.role for card in confessions(game)["cop_beside_muscle"].cards] == [UNDERCOVER_COP, MUSCLE]


def test_the_wheelman_who_was_a_thief_and_the_real_one_left_at_home():
    game = deal(ana=BOSS, ben=THIEF, cy=WHEELMAN, loot=[5, 4, 1]).claim("ben", WHEELMAN)
    found = confessions(game.lock_team("ana", "ben").roll(1).everyone_passes())
    assert found["role_lie"].text == "“I am the Wheelman,” said Ben, holding the Thief."
    assert found["role_lie"].cards == [TurnedCard(1, THIEF, "Thief", claimed="Wheelman")]
    assert found["wheelman_left_off"].seat == 2
    assert found["lost_haul"].text == "The heist that Ana led went wrong with $9 lying face down on the table."


def test_a_lie_shows_the_card_that_a_trade_has_since_taken():
    game = deal(ana=BOSS, ben=NARC, cy=BODY_DOUBLE).claim("ben", MUSCLE)
    game.lock_team("ana", "ben").reveal("cy").call_off()
    assert confessions(game)["role_lie"].cards == [TurnedCard(1, NARC, "Narc", claimed="Muscle")]


def test_the_six_that_the_boss_swore_was_not_there():
    game = deal(ana=BOSS, ben=THIEF, cy=NARC, loot=[1, 2, 6]).claim("ana", best_loot=2)
    found = confessions(game.lock_team("ana", "ben").finish_turn())
    assert found["loot_lie"].text == "Ana swore that the best card was $2, and knew that it was $6."
    assert "best_left_behind" not in found  # the same story twice


def test_the_safecracker_who_sent_the_best_back_and_the_call_that_was_not_made():
    game = deal(ana=BOSS, ben=NARC, cy=SAFECRACKER, dee=THIEF, loot=[1, 2, 5, 6])
    found = confessions(game.lock_team("ana", "ben").reveal("cy").send_back(5, 6).roll(2).finish_turn())
    assert found["best_sent_back"].text == "Cy had a look at the loot, and quietly sent the $6 back."
    assert found["near_miss"].seat == 3


def test_a_roll_with_room_to_spare_is_no_near_miss():
    game = deal(ana=BOSS, ben=NARC, cy=THIEF).lock_team("ana", "ben").roll(3).finish_turn()
    assert "near_miss" not in confessions(game)


def test_the_muscle_who_was_not_hired():
    game = deal(ana=BOSS, ben=UNDERCOVER_COP, cy=MUSCLE, edition="original", loot=[8])
    found = confessions(game.lock_team(ana=5, ben=3).roll(3).reveal("ben"))
    assert {kind: confession.seat for kind, confession in found.items()} == {"muscle_left_off": 2}


def test_the_wheelman_who_let_the_police_win():
    game = deal(ana=BOSS, ben=WHEELMAN, cy=NARC).lock_team("ana", "ben").roll(1).everyone_passes()
    assert confessions(game)["wheelman_idle"].seat == 1


def test_the_body_double_who_held_back():
    game = deal(ana=BOSS, ben=BODY_DOUBLE, cy=NARC, loot=[6, 1, 0]).lock_team("ana", "ben").finish_turn()
    assert "let Ana keep $5" in confessions(game)["double_held_back"].text


def test_the_best_card_thrown_in_the_river():
    game = deal(ana=BOSS, ben=THIEF, cy=MUSCLE, loot=[1, 5, 2], cash={"cy": 1})
    game.lock_team("ana", "ben").roll(4).reveal("cy").finish_turn()
    assert confessions(game)["best_discarded"].loot == [5]


def test_one_player_doing_one_thing_does_not_fill_the_reel():
    """Dee rides along as the Cop three times. That is told once, beside lesser stories about the others."""
    game = deal(ana=BOSS, ben=THIEF, cy=NARC, dee=UNDERCOVER_COP, loot=[3, 3, 1, 1])
    game.next_deal(ana=THIEF, cy=NARC, dee=UNDERCOVER_COP, loot=[3, 3, 1, 6])
    game.next_deal(ana=THIEF, ben=NARC, dee=UNDERCOVER_COP, loot=[3, 3, 1, 1])
    game.claim("cy", MUSCLE).lock_team("ana", "dee").finish_turn()
    game.lock_team("ben", "dee").finish_turn()
    game.lock_team("cy", "dee").roll(2).finish_turn()
    chosen = confessions_of(game)
    assert sorted((confession.seat, confession.kind) for confession in chosen) == [
        (0, "near_miss"),
        (1, "best_left_behind"),
        (2, "role_lie"),
        (3, "quiet_cop"),
    ]
    assert [confession.turn for confession in chosen] == [1, 2, 3, 3]


def test_a_game_called_off_at_once_has_nothing_to_confess():
    assert confessions(deal(ana=BOSS, ben=THIEF, cy=NARC)) == {}


def test_a_card_that_the_table_saw_is_no_confession():
    game = deal(ana=BOSS, ben=UNDERCOVER_COP, cy=NARC, dee=THIEF, loot=[3, 3, 3, 3]).claim("ben", MUSCLE)
    assert confessions(game.lock_team("ana", "ben").reveal("cy").target("ben").finish_turn()) == {}

    game = deal(ana=BOSS, ben=BODY_DOUBLE, cy=NARC, dee=THIEF, loot=[6, 1, 0, 0])
    assert confessions(game.lock_team("ana", "ben").reveal("cy").target("ben").finish_turn()) == {}


def test_a_confession_is_whole_without_its_cards():
    game = deal(ana=BOSS, ben=NARC, cy=THIEF, loot=[3, 3, 3]).lock_team("ana", "ben", "cy").finish_turn()
    crew = confessions(game)["crew"]
    assert crew.heading == "Heist 1: The usual suspects"
    assert crew.text == "This is who Ana really hired. Ben was the Narc. Cy was the Thief."


def test_an_ability_can_bring_its_own_confession(monkeypatch):
    monkeypatch.setattr(CaseTheLoot, "confession", "%(seat)s never looked.")
    game = deal(ana=BOSS, ben=NARC, cy=SAFECRACKER).lock_team("ana", "ben").finish_turn()
    assert confessions(game)["held_back"].text == "Cy never looked."


def test_the_best_betrayal_is_in_the_reel_whatever_else_happened():
    game = deal(ana=BOSS, ben=THIEF, cy=WHEELMAN, dee=UNDERCOVER_COP, loot=[1, 2, 5, 6], cash={"ana": 3})
    game.claim("ana", best_loot=1).shake("ben", "ana", "lie_low", ("cash", 2)).shake("ana", "cy", "hire", "lie_low")
    found = confessions(game.lock_team("ana", "dee").roll(4).reveal("ben").finish_turn())
    assert found["broken_word"].text == "Ben promised Ana to lie low, and broke that promise. Ana had paid $2 for it."
    assert found["broken_word"].cards == [TurnedCard(1, THIEF, "Thief", None)]


def test_a_cop_who_was_hired_as_the_wheelman_and_busts_is_a_betrayal():
    game = deal(ana=BOSS, ben=UNDERCOVER_COP, cy=THIEF).claim("ben", WHEELMAN)
    confession = confessions(game.lock_team("ana", "ben").roll(4).reveal("ben"))["turncoat"]
    assert confession.text == "“I am the Wheelman,” said Ben, then turned on Ana with the Undercover Cop."


def test_a_confession_lasts_as_long_as_its_text_needs_and_waits_for_its_cards(db):
    game = deal(ana=BOSS, ben=NARC, cy=THIEF, loot=[3, 3, 3]).claim("cy", MUSCLE)
    reel = reel_of(FinishedGame(store(game.lock_team("ana", "ben", "cy").finish_turn().call_off())))
    seconds = [after.at - cue.at for cue, after in pairwise(reel.cues) if cue.show == "moment"]
    assert [confession.text_at for confession in reel.moments] == [1.6, 2.1]
    assert seconds == pytest.approx([it.text_at + len(it.text) / 14 + 1.5 for it in reel.moments], abs=0.1)
