"""Scripted turns, and what the ledger makes of them."""

from games.engine.rules.events import Happening, Notice
from games.history.ledger_types import AbilityChance, Dealing, Deed, JudgedClaim, LootLedger
from tests.games.history.scripted import ledger_of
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

ANA, BEN, CY, DEE = range(4)


def first_turn(game):
    return ledger_of(game).turns[0]


def test_a_turn_with_every_card_face_up():
    game = deal(ana=BOSS, ben=UNDERCOVER_COP, cy=THIEF, loot=[5, 2, 6])
    turn = first_turn(game.lock_team("ben", "ana").roll(4).pick("ben", 5).everyone_passes())
    assert [(p.dealt, p.on_team, p.revealed, p.takings, p.cash) for p in turn.players] == [
        (BOSS, True, True, 2, 2),
        (UNDERCOVER_COP, True, False, 5, 5),
        (THIEF, False, False, 0, 0),
    ]
    assert turn.loot == LootLedger(seen=[2, 5, 6], sent_back=[6], played=[2, 5])
    assert (turn.team, turn.rolls, turn.outcome) == ([BEN, ANA], [4], "success")
    assert turn.unused == [AbilityChance(CY, "call_the_cops"), AbilityChance(BEN, "bust_the_heist")]


def test_the_loot_that_a_safecracker_sent_back_and_a_muscle_threw_away():
    game = deal(ana=BOSS, ben=THIEF, cy=SAFECRACKER, dee=MUSCLE, loot=[3, 1, 5, 6], cash={"dee": 1})
    game.lock_team("ana", "ben").reveal("cy").send_back(5, 6).roll(4).reveal("dee").finish_turn()
    assert first_turn(game).loot == LootLedger([1, 3, 5, 6], [5, 6], CY, discarded=[1], played=[3])


def test_who_paid_robbed_and_busted_whom():
    game = deal(ana=BOSS, ben=UNDERCOVER_COP, cy=PICKPOCKET, cash={"ana": 3})
    game.pay("ana", "ben", 2).lock_team("ana", "ben").reveal("cy").target("ben").roll(4).reveal("ben")
    assert first_turn(game).dealings == [
        Dealing(Deed.PAID, ANA, BEN, 2),
        Dealing(Deed.HIRED, ANA, BEN),
        Dealing(Deed.ROBBED, CY, BEN, 1),
        Dealing(Deed.BUSTED, BEN, ANA),
    ]


def test_a_late_bust_of_a_heist_that_was_caught_wrongs_nobody():
    game = deal(ana=BOSS, ben=UNDERCOVER_COP, cy=THIEF, late_reveals=True)
    turn = first_turn(game.lock_team("ana", "ben").roll(1).reveal("ben").everyone_passes())
    assert (turn.outcome, turn.deeds(Deed.BUSTED), turn.of(BEN).cash) == ("caught", [], 3)


def test_a_claim_is_judged_by_the_card_held_when_it_was_made():
    game = deal(ana=BOSS, ben=WHEELMAN, cy=BODY_DOUBLE)
    game.claim("ben", WHEELMAN).lock_team("ana", "ben").reveal("cy").claim("cy", WHEELMAN).finish_turn()
    turn = first_turn(game)
    assert (turn.of(BEN).dealt, turn.of(BEN).held, turn.of(CY).held) == (WHEELMAN, BODY_DOUBLE, WHEELMAN)
    assert turn.claims == [JudgedClaim(BEN, WHEELMAN, WHEELMAN, lie=False), JudgedClaim(CY, WHEELMAN, WHEELMAN, False)]


def test_a_lie_is_caught_when_its_card_turns_up_in_another_hand():
    game = deal(ana=BOSS, ben=THIEF, cy=BODY_DOUBLE)
    game.claim("ben", MUSCLE).lock_team("ana", "ben").reveal("cy").roll(6).reveal("cy").finish_turn()
    assert first_turn(game).claims == [JudgedClaim(BEN, MUSCLE, THIEF, lie=True, caught=True, verdict="lie")]


def test_a_lie_is_caught_when_the_real_card_turns_up_and_a_new_price_is_no_new_lie():
    game = deal(ana=BOSS, ben=THIEF, cy=WHEELMAN, dee=NARC)
    game.claim("ben", WHEELMAN, pick=1).claim("ben", WHEELMAN, pick=2).claim("dee", MUSCLE)
    game.lock_team("ana", "ben", "cy").roll(1).reveal("cy").finish_turn()
    assert first_turn(game).claims == [
        JudgedClaim(BEN, WHEELMAN, THIEF, lie=True, caught=True, verdict="lie"),
        JudgedClaim(DEE, MUSCLE, NARC, lie=True, caught=False),
    ]


def test_only_somebody_who_saw_the_loot_can_lie_about_it():
    def claims(loot):
        game = deal(ana=BOSS, ben=THIEF, cy=THIEF, loot=loot).claim("ana", best_loot=3).claim("ben", best_loot=1)
        return first_turn(game.lock_team("ana", "ben").finish_turn()).claims

    assert claims([1, 2, 6]) == [JudgedClaim(ANA, 3, 6, lie=True, caught=False)]
    assert claims([6, 2, 1]) == [JudgedClaim(ANA, 3, 6, lie=True, caught=True, verdict="lie")]
    assert claims([3, 2, 1]) == [JudgedClaim(ANA, 3, 3, lie=False)]


def test_an_ability_is_not_unused_if_it_was_tried_or_its_holder_was_skipped():
    game = deal(ana=BOSS, ben=MUSCLE, cy=WHEELMAN, dee=THIEF, window_seconds=None)
    game.lock_team("ana", "ben").roll(6).reveal("cy", "dee", reroll=5).finish_turn()
    assert first_turn(game).rolls == [6, 5]
    assert first_turn(game).used == [AbilityChance(CY, "force_a_reroll")]
    assert first_turn(game).unused == [AbilityChance(DEE, "call_the_cops")]  # asked again after the reroll

    game = deal(ana=BOSS, ben=MUSCLE, cy=THIEF, window_seconds=None)
    assert first_turn(game.lock_team("ana", "ben").roll(6).skip("cy").finish_turn()).unused == []


def test_comings_and_goings():
    game = deal(ana=BOSS, ben=THIEF, cy=THIEF, cash={"ana": 4, "ben": 2, "cy": 3}).join("dee")
    game.events.append(Notice(Happening.BOT_STOOD_IN, CY, ANA))
    game.skip("ana").leave("ana")
    game.events.append(Notice(Happening.TOOK_SEAT_BACK, CY, CY))
    found = ledger_of(game.skip("ben"))
    assert [(turn.lost, turn.joined, turn.left) for turn in found.turns] == [
        ("no_team", [], []),
        ("no_team", [DEE], [ANA]),
        (None, [], []),
    ]
    assert [turn.of(CY).stand_in for turn in found.turns] == [True, True, False]
    assert (found.cash, found.winners, found.ending) == ({ANA: 4, BEN: 2, CY: 3, DEE: 2}, [], "called_off")


def test_a_game_won_in_the_middle_of_a_turn():
    game = deal(ana=BOSS, ben=PICKPOCKET, cy=THIEF, cash={"ben": 29}).lock_team("ana", "ben").everyone_passes()
    found = ledger_of(game)
    assert (found.winners, found.ending, found.turns[0].outcome, found.cash[BEN]) == ([BEN], "target", None, 30)
