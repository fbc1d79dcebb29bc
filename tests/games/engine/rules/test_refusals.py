import pytest

from games.engine.rules import refusals
from games.engine.rules.commands import Answer
from tests.support.stories import BOSS, MUSCLE, SAFECRACKER, THIEF, WHEELMAN, deal


def four(**scene):
    return deal(ana=BOSS, ben=SAFECRACKER, cy=MUSCLE, dee=WHEELMAN, **scene)


@pytest.mark.parametrize(
    ("team", "refusal"),
    [
        ([], refusals.WrongCount),
        ([0], refusals.WrongCount),
        ([0, 1, 2, 3, 3], refusals.WrongCount),
        ([0, 1, 1], refusals.NotAnOption),
        ([0, 4], refusals.NotAnOption),
        ([0, "1"], refusals.NotAnOption),
        ([1, 2], refusals.BossNotOnTeam),
    ],
)
def test_a_wrong_team(team, refusal):
    game = four()
    with game.refused(refusal):
        game.answer("ana", *team)


@pytest.mark.parametrize(
    ("conditions", "refusal"),
    [
        ([("cy", "stops_cop", 1)], refusals.ConditionForOutsider),
        ([("ben", "stops_cop", 1), ("ben", "opens_safe", 2)], refusals.TwoConditions),
        ([("ben", "stops_cop", 0)], refusals.NoSuchPick),
        ([("ben", "stops_cop", 3)], refusals.NoSuchPick),
    ],
)
def test_a_wrong_condition(conditions, refusal):
    game = four()
    with game.refused(refusal):
        game.lock_team("ana", "ben", conditions=conditions)


@pytest.mark.parametrize(
    ("shares", "refusal"),
    [
        (None, refusals.SharesMissing),
        ([6], refusals.SharesMissing),
        ([2, 2, 2], refusals.SharesMissing),
        ([7, -1], refusals.SharesMissing),
        ([3, 2], refusals.SharesDoNotAddUp),
        ([3, 4], refusals.SharesDoNotAddUp),
    ],
)
def test_wrong_shares(shares, refusal):
    game = four(edition="original", loot=[6])
    with game.refused(refusal):
        game.answer("ana", 0, 1, shares=shares)


def test_terms_from_the_other_edition():
    revised, original = four(), four(edition="original", loot=[6])
    with revised.refused(refusals.SharesNotWanted):
        revised.lock_team(ana=3, ben=3)
    with original.refused(refusals.ConditionsNotWanted):
        original.lock_team(ana=3, ben=3, conditions=[("ben", "stops_cop", 1)])


def test_terms_with_any_other_answer():
    game = four().lock_team("ana", "ben", conditions=[("ben", "stops_cop", 1)])
    with game.refused(refusals.SharesNotWanted):
        game.answer("cy", "pass", shares=[1])
    with game.refused(refusals.ConditionsNotWanted):
        game.answer("cy", "pass", conditions=game.facts.conditions)


def test_somebody_elses_question():
    game = four()
    with game.refused(refusals.NotAsked):
        game.answer("ben", 0, 1)
    game.lock_team("ana", "ben")
    with game.refused(refusals.NotAsked):
        game.uses("ana")


def test_a_question_that_has_passed_even_if_this_turn_asks_its_like():
    game = four()
    old = game.sight("ana").prompt.id
    game.skip("ana")
    with game.refused(refusals.PromptPassed):
        game.do(Answer(1, old, [1, 2]))


def test_a_card_that_is_not_on_the_table():
    game = four(loot=[6, 4]).lock_team("ana", "ben").roll(4).everyone_passes()
    with game.refused(refusals.NotAnOption):
        game.pick("ana", 5)


def test_both_buttons_at_once():
    game = four().lock_team("ana", "ben")
    with game.refused(refusals.WrongCount):
        game.answer("cy", "use", "pass")


def test_too_few_players_to_start():
    with pytest.raises(refusals.TooFewPlayers, match="at least 3 players"):
        deal(ana=BOSS, ben=THIEF)


def test_a_refusal_has_a_stable_code_and_a_sentence_with_the_facts():
    game = four(edition="original", loot=[6])
    with game.refused(refusals.AgainstTheRules) as raised:
        game.lock_team(ana=3, ben=2)
    assert (raised.value.code, raised.value.field) == ("shares_do_not_add_up", "shares")
    assert str(raised.value) == "The shares add up to $5, but the loot is $6."
