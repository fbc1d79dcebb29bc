"""Each proof in "Lies come out", at the moment when the table has it."""

import pytest

from games.engine.rules.state import rebuild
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


def verdicts(game):
    return [(game.names[it.seat], it.verdict, it.proof) for it in game.happened("claim_judged")]


def test_a_cop_who_claimed_the_wheelman_is_a_liar_as_the_heist_is_busted():
    game = deal(ana=BOSS, ben=UNDERCOVER_COP, cy=THIEF).claim("ben", WHEELMAN).lock_team("ana", "ben").roll(4)
    assert verdicts(game) == []
    (judged,) = game.reveal("ben").happened("claim_judged")
    assert (judged.verdict, judged.claim.role, judged.role) == ("lie", WHEELMAN, UNDERCOVER_COP)
    kinds = [event.kind for event in game.events]
    assert kinds.index("heist_busted") < kinds.index("claim_judged") < kinds.index("heist_ended")
    assert game.facts.records[1].claims_exposed == 1


def test_a_verdict_comes_before_the_cards_target_is_asked_for():
    game = deal(ana=BOSS, ben=NARC, cy=THIEF, dee=THIEF).claim("ben", NARC).lock_team("ana", "cy").reveal("ben")
    assert [event.kind for event in game.events[-2:]] == ["claim_judged", "asked"]


def test_a_rival_is_a_liar_only_once_every_card_of_the_role_is_up():
    game = deal(ana=BOSS, ben=THIEF, cy=THIEF, dee=MUSCLE).claim("dee", THIEF).lock_team("ana", "dee").roll(6)
    assert verdicts(game.reveal("ben")) == []
    assert verdicts(game.reveal("cy")) == [("dee", "lie", "all_seen")]


def test_a_role_that_is_not_in_play_is_a_lie_at_the_lock_and_no_sooner():
    game = deal(ana=BOSS, ben=THIEF, cy=THIEF, roles=["muscle"]).claim("ben", NARC)
    assert verdicts(game) == []
    assert verdicts(game.lock_team("ana", "cy")) == [("ben", "lie", "all_seen")]


NO_SHOWS = {
    "no safe opens": (SAFECRACKER, "ben", lambda game: game.roll(6).everyone_passes()),
    "no Muscle stops the Cop": (MUSCLE, "ben", lambda game: game.roll(6).reveal("cy")),
    "no Pickpocket collects": (PICKPOCKET, "ben", lambda game: game.everyone_passes()),
    "no Cop collects": (UNDERCOVER_COP, "dee", lambda game: game.roll(1).everyone_passes()),
}


@pytest.mark.parametrize("case", NO_SHOWS)
@pytest.mark.parametrize("speaker", ["ben", "dee"], ids=["on the team", "off it"])
def test_an_automatic_ability_that_does_not_show_exposes_a_claim_on_its_side_alone(case, speaker):
    role, exposed, play = NO_SHOWS[case]
    game = deal(ana=BOSS, ben=THIEF, cy=UNDERCOVER_COP, dee=THIEF, safe_pay=0, caught_pay=0)
    play(game.claim(speaker, role).lock_team("ana", "ben", "cy"))
    assert verdicts(game) == [(speaker, "lie", "no_show")] * (speaker == exposed)


def test_the_original_pickpocket_gains_nothing_on_the_team_and_so_proves_nothing():
    game = deal(ana=BOSS, ben=THIEF, cy=PICKPOCKET, edition="original", role_order=[PICKPOCKET], loot=[4])
    game.claim("ben", PICKPOCKET)
    assert verdicts(game.lock_team(ana=2, ben=2).finish_turn()) == []


def test_an_honest_safecracker_whose_card_is_traded_off_the_team_is_no_liar():
    game = deal(ana=BOSS, ben=SAFECRACKER, cy=BODY_DOUBLE).claim("ben", SAFECRACKER)
    assert verdicts(game.lock_team("ana", "ben").reveal("cy").finish_turn()) == []


def test_a_lie_follows_its_card_through_a_trade():
    game = deal(ana=BOSS, ben=THIEF, cy=BODY_DOUBLE).claim("ben", UNDERCOVER_COP).lock_team("ana", "ben")
    assert verdicts(game.reveal("cy").roll(1).everyone_passes()) == [("ben", "lie", "no_show")]


def test_claims_before_and_after_the_one_at_the_lock_get_no_verdict_at_the_table():
    game = deal(ana=BOSS, ben=THIEF, cy=MUSCLE).claim("ben", NARC).claim("ben").lock_team("ana", "cy")
    game.claim("ben", WHEELMAN).roll(6).reveal("ben")
    assert verdicts(game) == []
    assert [statement.verdict for statement in game.facts.judge.statements] == ["lie", "lie"]


@pytest.mark.parametrize(
    ("said", "team", "verdict"),
    [(4, 2, "lie"), (5, 2, None), (6, 2, None), (9, 2, None), (6, 3, "true"), (9, 3, "lie"), (5, 3, "lie")],
)
def test_the_bosss_word_on_the_loot(said, team, verdict):
    game = deal(ana=BOSS, ben=THIEF, cy=THIEF, loot=[5, 1, 6]).claim("ana", best_loot=said).claim("ben", best_loot=0)
    game.lock_team(*game.names[:team]).finish_turn()
    assert verdicts(game) == [("ana", verdict, "loot")] * bool(verdict)


@pytest.mark.parametrize("draft", [False, True])
def test_loot_claims_are_not_judged_in_the_original_edition(draft):
    game = deal(ana=BOSS, ben=THIEF, cy=THIEF, edition="original", role_order=[], loot_draft=draft, loot=[4, 3])
    game.claim("ana", best_loot=0)
    game.lock_team("ana", "ben") if draft else game.lock_team(ana=2, ben=2)
    assert verdicts(game.finish_turn()) == []


def test_a_turn_that_began_before_there_were_verdicts_gives_each_one_once():
    game = deal(ana=BOSS, ben=THIEF, cy=THIEF).claim("ben", WHEELMAN).lock_team("ana", "cy").roll(6).reveal("ben")
    game.events = [event for event in game.events if event.kind != "claim_judged"]
    game.state = game.rigged.state = rebuild(game.book, game.events)
    assert verdicts(game.finish_turn()) == [("ben", "lie", "card")]
    assert game.facts.records[1].claims_exposed == 1
