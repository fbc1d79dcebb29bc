import pytest

from games.engine.rules import refusals
from games.engine.rules.facts import Claim, Record
from tests.support.stories import BODY_DOUBLE, BOSS, MUSCLE, NARC, PICKPOCKET, THIEF, WHEELMAN, deal


def three(**scene):
    return deal(ana=BOSS, ben=WHEELMAN, cy=THIEF, loot=[6, 4], **scene)


def test_anybody_may_pay_anybody_in_any_phase():
    game = three(cash={"cy": 5}).pay("cy", "ana", 1)
    game.lock_team("ana", "ben").pay("cy", "ben", 1).everyone_passes().pay("cy", "ben", 1)
    game.roll(4).pay("cy", "ana", 1).everyone_passes().pay("cy", "ana", 1)
    assert game.cash == {"ana": 3, "ben": 2, "cy": 0}


def test_a_payment_is_public_and_names_both_parties():
    game = three(cash={"cy": 5}).pay("cy", "ana", 2)
    assert [(e.seat, e.amount, e.reason, e.other) for e in game.seen_by(None)[-2:]] == [
        (2, -2, "payment", 0),
        (0, 2, "payment", 2),
    ]


def test_a_payment_leaves_a_countdown_and_its_answers_alone():
    game = three(cash={"ana": 1}).lock_team("ana", "ben", "cy").roll(1).uses("ben").pay("ana", "cy", 1).expire()
    assert game.face_up == {"ben": WHEELMAN}


@pytest.mark.parametrize("amount", [-1, 0, 6])
def test_a_payment_is_a_sum_that_the_payer_has(amount):
    game = three(cash={"cy": 5})
    with game.refused(refusals.CannotPay):
        game.pay("cy", "ana", amount)


def test_a_payment_may_not_take_its_receiver_to_the_target():
    game = three(cash={"ana": 25, "cy": 9})
    with game.refused(refusals.PaymentWouldWin):
        game.pay("cy", "ana", 5)
    assert game.pay("cy", "ana", 4).cash["ana"] == 29


@pytest.mark.parametrize("payee", ["ana", "dee", "eve"], ids=["oneself", "gone", "not yet dealt in"])
def test_a_payment_goes_to_another_player_in_this_turn(payee):
    game = three(dee=THIEF, cash={"ana": 5}).leave("dee").join("eve")
    with game.refused(refusals.NoSuchPayee):
        game.pay("ana", payee, 1)


def test_takings_cannot_be_spent_before_they_are_paid():
    game = three().lock_team("ana", "ben").roll(4).pick("ana", 6)
    with game.refused(refusals.CannotPay):
        game.pay("ana", "ben", 1)


def test_claims_are_public_and_never_checked():
    game = three().claim("ben", MUSCLE, pick=1).claim("cy", MUSCLE, pick=1).claim("ana", best_loot=99)
    assert game.sights.facts.claims == {0: Claim(best_loot=99), 1: Claim(MUSCLE, 1), 2: Claim(MUSCLE, 1)}


def test_a_claim_can_be_changed_and_each_change_is_logged_once():
    game = three().claim("ben", MUSCLE).claim("ben", MUSCLE).claim("ben", NARC).claim("ben")
    assert [event.claim.role for event in game.happened("claim_posted")] == [MUSCLE, NARC, None]


def test_claims_close_with_the_forming_phase_and_are_cleared_with_the_turn():
    game = three().lock_team("ana", "ben").claim("cy", NARC).everyone_passes()
    with game.refused(refusals.TeamFormed):
        game.claim("ben", MUSCLE)
    assert game.finish_turn().facts.claims == {}


def test_a_card_that_turns_up_backs_or_exposes_a_claim_in_the_public_record():
    game = three().claim("ben", WHEELMAN).claim("cy", MUSCLE).lock_team("ana", "ben").roll(1).reveal("cy", "ben")
    assert game.facts.claims[2].role == MUSCLE
    assert game.finish_turn().facts.records == {
        0: Record(heists=1),
        1: Record(heists=1, claims=1, claims_backed=1),
        2: Record(sabotages=1, claims=1, claims_exposed=1),
    }


def test_a_claim_is_judged_by_the_card_that_it_was_about_whoever_turns_it_up():
    game = deal(ana=BOSS, ben=THIEF, cy=BODY_DOUBLE).claim("ben", THIEF)
    game.lock_team("ana", "ben").reveal("cy").roll(6).reveal("cy").finish_turn()
    assert game.facts.records[1] == Record(heists=1, claims=1, claims_backed=1)


def test_only_the_claim_that_stands_at_the_lock_is_counted_as_true_or_a_lie():
    game = three().claim("ben", MUSCLE).claim("ben", WHEELMAN, pick=1).claim("ben", WHEELMAN, pick=2)
    game.lock_team("ana", "ben").roll(1).reveal("ben").finish_turn()
    assert game.facts.records[1] == Record(heists=1, claims=2, claims_backed=1)


def test_the_table_remembers_this_turns_payments_and_not_its_thefts():
    game = deal(ana=BOSS, ben=THIEF, cy=PICKPOCKET, cash={"ana": 5}).pay("ana", "cy", 2)
    assert game.lock_team("ana", "ben").reveal("cy").facts.payments == [(0, 2, 2)]


def test_a_narc_can_be_bribed_while_choosing_a_target():
    game = deal(ana=BOSS, ben=THIEF, cy=NARC, dee=THIEF, cash={"ben": 1}).lock_team("ana", "ben").reveal("cy")
    assert game.pay("ben", "cy", 1).target("dee").cash["cy"] == 1


def test_only_a_role_claimed_for_a_face_down_card_enters_the_record():
    game = three().claim("ana", MUSCLE).claim("ben", pick=1)
    assert set(game.facts.records.values()) == {Record()}
