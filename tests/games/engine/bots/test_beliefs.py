import pytest

from games.engine.bots.beliefs import read_the_table
from games.engine.bots.reputation import trust
from games.engine.rules.facts import Record
from tests.support.stories import BODY_DOUBLE, BOSS, MUSCLE, THIEF, UNDERCOVER_COP, WHEELMAN, deal


def chance(game, viewer, holder, role):
    return read_the_table(game.sight(viewer))[game.seat(holder)][role]


def facts():
    return deal(ana=BOSS, ben=WHEELMAN, cy=UNDERCOVER_COP, dee=THIEF, eve=BODY_DOUBLE)


def test_without_claims_every_unseen_card_is_as_likely_as_any_other():
    game = facts()
    assert chance(game, "ana", "ben", THIEF) == pytest.approx(2 / 9)
    assert chance(game, "dee", "ben", THIEF) == pytest.approx(1 / 8)
    assert chance(game, "dee", "dee", THIEF) == 1


def test_a_claim_is_evidence_and_a_rival_claim_weakens_it():
    game = facts().claim("ben", WHEELMAN)
    alone = chance(game, "ana", "ben", WHEELMAN)
    game.claim("cy", WHEELMAN)
    assert 1 / 9 < chance(game, "ana", "ben", WHEELMAN) < alone < 1


def test_the_holder_of_a_card_knows_that_a_claim_to_it_is_a_lie():
    game = facts().claim("cy", WHEELMAN)
    assert chance(game, "ben", "cy", WHEELMAN) == 0
    assert chance(game, "ben", "cy", UNDERCOVER_COP) > chance(game, "ben", "dee", UNDERCOVER_COP)


def test_somebody_caught_lying_is_believed_less_next_turn():
    game = facts().claim("cy", MUSCLE).lock_team("ana", "cy").roll(6).reveal("cy")
    game.claim("cy", WHEELMAN).claim("dee", WHEELMAN)
    assert game.boss == "ben"
    assert chance(game, "ben", "cy", WHEELMAN) < chance(game, "ben", "dee", WHEELMAN)


def test_one_lie_outweighs_several_truths():
    assert trust(Record(claims_backed=3, claims_exposed=1)) < trust(Record()) < trust(Record(claims_backed=3))
