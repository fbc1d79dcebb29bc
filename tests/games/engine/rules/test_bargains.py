"""Offers, favours and cuts, as "Bargains" in the rule book has them."""

import pytest

from games.engine.rules import offers, refusals
from tests.support.stories import (
    BODY_DOUBLE,
    BOSS,
    MUSCLE,
    NARC,
    PICKPOCKET,
    SAFECRACKER,
    THIEF,
    UNDERCOVER_COP,
    WHEELMAN,
    deal,
)


def four(**scene):
    return deal(**{"ana": BOSS, "ben": WHEELMAN, "cy": THIEF, "dee": THIEF, "loot": [6, 4, 2, 1]} | scene)


def standoff(**scene):
    """Ana and Ben are one call from being caught."""
    return four(**scene).lock_team("ana", "ben").roll(2)


def judged(game):
    return [(game.names[it.seat], it.favour.kind, it.kept) for it in game.happened("favour_judged")]


def cuts(game):
    return [(game.names[it.seat], game.names[it.to], it.amount) for it in game.happened("cut_paid")]


def closings(game):
    return [bargain.closed for bargain in game.facts.bargains.values()]


# Offers


@pytest.mark.parametrize(
    ("offer", "refusal", "field"),
    [
        (("ben", "ben", "lie_low", "hire_next"), refusals.NoSuchPartner, "to"),
        (("ben", "ana", ("cash", 1), ("takings", 1)), refusals.MoneyForMoney, "get"),
        (("ben", "ana", "wreck", ("takings", 1)), refusals.CutForAWreck, "get"),
        (("ben", "ana", "takings", "hire"), refusals.BadAmount, "give"),
        (("ben", "ana", ("takings", 1000), "hire"), refusals.BadAmount, "give"),
        (("ben", "ana", "lie_low", ("hire", 2)), refusals.BadAmount, "get"),
        (("ben", "ana", "lie_low", "leave_out"), refusals.BadThirdPlayer, "get"),
        (("ben", "ana", "lie_low", ("leave_out", "ben")), refusals.BadThirdPlayer, "get"),
        (("ben", "ana", "lie_low", ("hire", "cy")), refusals.BadThirdPlayer, "get"),
        (("ben", "cy", "lie_low", "hire"), refusals.OnlyTheBossHires, "get"),
        (("ana", "cy", "lie_low", "hire_next"), refusals.BossHasNoCard, "give"),
        (("ben", "ana", ("cash", 4), "hire"), refusals.NotEnoughCash, "give"),
        (("ben", "ana", ("cash", 2), "hire"), refusals.PaymentWouldWin, "give"),
    ],
)
def test_a_bad_offer_is_refused_and_leaves_the_open_one(offer, refusal, field):
    game = four(cash={"ben": 3, "ana": 28}).offer("ana", "ben", "hire", "lie_low")
    with game.refused(refusal) as raised:
        game.offer(*offer)
    assert raised.value.field == field


def test_what_may_be_given_narrows_as_the_heist_goes_on():
    def kinds(game, name):
        return {kind.value for kind in offers.may_give(game.facts, game.seat(name))} - {"cash", "hire_next"}

    game = four()
    assert kinds(game, "ana") == {"takings", "hire", "leave_out"}
    assert kinds(game, "cy") == {"takings", "lie_low", "rescue", "wreck"}
    game.lock_team("ana", "ben")
    assert (kinds(game, "ana"), kinds(game, "cy")) == ({"takings"}, {"lie_low", "wreck"})
    assert kinds(game, "ben") == {"takings", "lie_low", "rescue", "wreck"}
    assert kinds(game.roll(6).close_window(), "ben") == {"takings", "lie_low", "wreck"}
    assert kinds(game.everyone_passes(), "ben") == {"takings", "lie_low"}


def test_cash_moves_on_the_handshake_and_only_once():
    game = four(cash={"ben": 3}).offer("ben", "ana", ("cash", 2), "hire")
    assert game.cash["ben"] == 3
    assert game.accept("ana").accept("ana").cash == {"ana": 2, "ben": 1, "cy": 0, "dee": 0}


def test_the_same_cash_offered_to_two_is_paid_once_and_the_second_is_told_why():
    game = four(cash={"ben": 3}).offer("ben", "cy", ("cash", 3), "lie_low").offer("ben", "dee", ("cash", 3), "lie_low")
    game.accept("cy", 1001)
    with game.refused(refusals.CashGone):
        game.accept("dee", 1002)


def test_no_cash_moves_on_a_handshake_while_a_pickpocket_chooses():
    game = four(cy=PICKPOCKET, cash={"ana": 2, "ben": 2}).lock_team("ana", "ben").reveal("cy")
    with game.offer("ana", "dee", ("cash", 2), "lie_low").refused(refusals.CashFrozen):
        game.accept("dee")


@pytest.mark.parametrize(
    ("meanwhile", "refusal"),
    [
        (lambda game: game.offer("ben", "ana", ("takings", 1), "hire"), refusals.OfferReplaced),
        (lambda game: game.offer("ana", "ben", "hire", "lie_low"), refusals.OfferReplaced),
        (lambda game: game.refuse("ben"), refusals.OfferWithdrawn),
        (lambda game: game.refuse("ana"), refusals.OfferRefused),
        (lambda game: game.lock_team("ana", "ben"), refusals.OfferLapsed),
        (lambda game: game.leave("ben"), refusals.OfferLapsed),
        (lambda game: game.lock_team("ana", "ben").finish_turn(), refusals.OfferFromAnotherTurn),
    ],
)
def test_nobody_shakes_on_an_offer_that_has_gone_and_they_are_told_how(meanwhile, refusal):
    game = meanwhile(four().offer("ben", "ana", ("takings", 3), "hire"))
    with game.refused(refusal):
        game.accept("ana", 1001)


def test_only_its_two_players_answer_an_offer_and_a_handshake_stands():
    game = four().offer("ben", "ana", "lie_low", "hire")
    for move in (lambda: game.accept("ben"), lambda: game.accept("cy"), lambda: game.refuse("cy")):
        with game.refused(refusals.NotYourOffer):
            move()
    with game.accept("ana").refused(refusals.AlreadyAgreed):
        game.refuse("ben")


def test_offers_have_a_limit_for_each_turn_and_a_double_tap_counts_once():
    game = four()
    for amount in range(1, offers.MOST_OFFERS + 1):
        game.offer("ben", "ana", "lie_low", ("takings", amount)).offer("ben", "ana", "lie_low", ("takings", amount))
    assert closings(game) == ["replaced"] * (offers.MOST_OFFERS - 1) + [None]
    with game.refused(refusals.TooManyOffers):
        game.offer("ben", "cy", "lie_low", "lie_low")
    assert game.lock_team("ana", "cy").finish_turn().offer("ben", "cy", "hire", "lie_low").facts.bargains.keys() == {
        2001
    }


# The standoff


def test_an_offer_holds_a_standoff_once_if_it_asks_either_player():
    game = standoff().passes("dee").offer("ana", "ben", ("takings", 1), "lie_low")
    assert not game.happened("countdown_held")
    game.offer("ana", "dee", ("takings", 1), "lie_low").offer("cy", "ana", "lie_low", ("takings", 2))
    assert len(game.happened("countdown_held")) == 1
    assert (game.asked, game.facts.standoff, game.facts.question.can_hold) == (["cy", "dee"], True, False)


def test_no_other_window_waits_for_an_offer():
    game = four().lock_team("ana", "ben").roll(5).offer("cy", "ana", "lie_low", ("takings", 2))
    assert game.facts.question.countdown


def test_giving_ones_word_discards_an_answer_and_an_order_and_leaves_the_others_alone():
    game = standoff().offer("cy", "ana", "lie_low", ("takings", 2)).order(cy="play").uses("cy").accept("ana")
    assert (game.asked, game.sight("cy").hand.order) == (["cy", "dee"], "ask")
    assert game.passes("cy", "dee").face_up == {}


def test_a_countdown_waits_for_somebody_who_has_just_given_their_word():
    game = four().lock_team("ana", "ben").roll(5).uses("cy").shake("cy", "ana", "lie_low", ("takings", 2)).expire()
    assert (game.window, game.asked, game.facts.question.countdown) == ("pursuit", ["cy"], False)


# Favours


@pytest.mark.parametrize("hired", ["ben", "cy"])
def test_a_place_and_an_exclusion_are_judged_at_the_lock(hired):
    game = four().shake("ana", "ben", "hire", "hire_next").shake("ana", "dee", ("leave_out", "cy"), "hire_next")
    kept = hired == "ben"
    assert judged(game.lock_team("ana", hired)) == [("ana", "hire", kept), ("ana", "leave_out", kept)]
    assert (game.facts.records[0].favours_kept, game.facts.records[0].favours_broken) == (2 * kept, 2 - 2 * kept)


@pytest.mark.parametrize("hired", ["ana", "dee"])
def test_next_time_is_the_first_team_that_the_giver_locks_in_a_later_turn(hired):
    game = four().shake("cy", "ana", "hire_next", "hire_next").lock_team("ana", "cy").finish_turn()
    assert judged(game.skip("ben")) == []
    assert judged(game.lock_team("cy", hired)) == [("cy", "hire_next", hired == "ana")]
    assert [promise.fate for promise in game.finish_turn().facts.promises].count("pending") == 1


def test_a_favour_lapses_if_either_leaves_or_the_turn_is_lost_and_cash_stays_paid():
    game = four(cash={"ben": 2}).shake("ben", "ana", ("cash", 2), "hire").shake("cy", "dee", "hire_next", "hire_next")
    game.leave("dee").skip("ana")
    assert (judged(game), game.facts.bargains, game.cash["ana"]) == ([], {}, 2)


@pytest.mark.parametrize(
    ("role", "team", "play", "kept"),
    [
        (THIEF, "dee", lambda game: game.roll(6).reveal("cy"), False),
        (THIEF, "dee", lambda game: game, True),
        (MUSCLE, "dee", lambda game: game.roll(6).close_window("cy"), True),
        (THIEF, "dee", lambda game: game.roll(6).reveal("ben", "cy", reroll=6), True),
        (SAFECRACKER, "cy", lambda game: game, True),
        (BODY_DOUBLE, "cy", lambda game: game.roll(6).pick("ana", 6).reveal("cy"), False),
    ],
    ids=["a call", "silence", "an empty use", "a dropped use", "an automatic ability", "a swap"],
)
def test_lying_low(role, team, play, kept):
    game = play(four(cy=role).shake("cy", "ana", "lie_low", "hire_next").lock_team("ana", team)).finish_turn()
    assert judged(game) == [("cy", "lie_low", kept)]


def test_a_rescue_is_no_breach_of_lying_low_but_a_bust_that_is_stopped_is():
    game = four(cy=UNDERCOVER_COP, dee=MUSCLE).shake("ben", "cy", "lie_low", "lie_low")
    game.lock_team("ana", "ben", "cy", "dee").roll(1).reveal("ben").reveal("cy").finish_turn()
    assert judged(game) == [("cy", "lie_low", False), ("ben", "lie_low", True)]


def test_lying_low_counts_for_nothing_if_no_window_has_asked_since():
    game = four().lock_team("ana", "ben").roll(6).everyone_passes().shake("cy", "ana", "lie_low", ("takings", 1))
    assert (judged(game.finish_turn()), cuts(game)) == ([], [("ana", "cy", 1)])


@pytest.mark.parametrize(
    ("giver", "roll", "rescues", "expected"),
    [
        ("ben", 1, True, [True]),
        ("ben", 1, False, [False]),
        ("cy", 1, True, []),
        ("ben", 6, False, []),
        ("dee", 1, False, []),
    ],
    ids=["rescues", "is caught", "another rescues", "no need", "off the team"],
)
def test_a_promised_rescue(giver, roll, rescues, expected):
    game = four().shake(giver, "ana", "rescue", "hire_next").lock_team("ana", "ben", "cy").roll(roll)
    (game.reveal("ben") if rescues else game).finish_turn()
    assert [kept for _name, _kind, kept in judged(game)] == expected


@pytest.mark.parametrize("roll", [1, 6])
def test_a_wreck_is_kept_by_whoevers_hand(roll):
    game = four().shake("cy", "dee", "wreck", "hire_next").lock_team("ana", "ben").roll(roll).finish_turn()
    assert judged(game) == [("cy", "wreck", roll == 1)]


# Cuts


def test_cuts_are_paid_in_the_order_agreed_as_far_as_the_givers_own_takings_go():
    game = four().offer("dee", "ana", "hire_next", ("takings", 4)).shake("cy", "ana", "hire_next", ("takings", 5))
    game.accept("ana", 1001).shake("ben", "ana", "hire_next", ("takings", 1))
    game.shake("cy", "dee", ("takings", 3), "hire_next").lock_team("ana", "ben").finish_turn()
    assert cuts(game) == [("ana", "cy", 5), ("ana", "dee", 1), ("ana", "ben", 0)]
    assert game.cash == {"ana": 0, "ben": 4, "cy": 5, "dee": 1}


def test_a_cut_that_is_received_is_not_takings():
    game = four().shake("ana", "ben", ("takings", 3), "hire_next").shake("ben", "cy", ("takings", 9), "hire_next")
    assert cuts(game.lock_team("ana", "ben").finish_turn()) == [("ana", "ben", 3), ("ben", "cy", 4)]


def test_a_cut_is_paid_after_the_body_doubles_swap():
    game = four(ben=BODY_DOUBLE, loot=[6, 1]).shake("ana", "cy", ("takings", 3), "hire_next")
    assert cuts(game.lock_team("ana", "ben").roll(6).pick("ana", 6).reveal("ben")) == [("ana", "cy", 1)]


def test_a_cut_can_cost_its_giver_the_win_and_never_brings_its_receiver_one():
    game = four(cash={"ana": 24, "ben": 23}).shake("ana", "ben", ("takings", 5), "hire_next")
    game.lock_team("ana", "ben").finish_turn()
    assert (game.cash["ana"], game.cash["ben"], game.winners) == (28, 29, None)


@pytest.mark.parametrize(
    "play",
    [lambda game: game.roll(1), lambda game: game.roll(6).reveal("cy"), lambda game: game.leave("cy")],
    ids=["a failed heist", "a broken favour", "a receiver who has left"],
)
def test_no_cut_is_paid_for(play):
    game = four().shake("cy", "ana", "lie_low", ("takings", 2)).lock_team("ana", "ben")
    assert cuts(play(game).finish_turn()) == []


def test_a_member_who_is_thrown_out_owes_no_cut_and_no_rescue():
    game = four(cy=NARC).shake("ben", "ana", ("takings", 2), "hire").shake("ben", "dee", "rescue", "hire_next")
    game.lock_team("ana", "ben", "cy").reveal("cy").reassign("ana").roll(1).finish_turn()
    assert (cuts(game), judged(game)) == ([], [("ana", "hire", True)])


def test_a_cut_comes_out_of_a_share_in_the_original_edition():
    game = deal(ana=BOSS, ben=THIEF, cy=THIEF, edition="original", role_order=[], loot=[8])
    game.shake("ben", "ana", ("takings", 2), "hire").lock_team(ana=3, ben=5).finish_turn()
    assert game.cash == {"ana": 5, "ben": 3, "cy": 0}
