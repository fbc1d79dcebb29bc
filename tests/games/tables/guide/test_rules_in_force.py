"""The words follow the rules in force."""

import re

import msgspec
import pytest

from games.engine.rules.editions import rulebook_for, special_roles
from games.engine.rules.settings import Edition, Settings
from games.engine.rules.settings_reader import read_settings
from games.tables.guide.rules_in_force import rules_in_force
from games.tables.guide.setting_texts import setting_texts
from tests.support.rigging import with_the_usual_deck

SUMS = {"bust_pay": 17, "caught_pay": 13, "safe_pay": 11, "pickpocket_take": 9, "discard_price": 7}


def guide(players=6, **settings):
    return rules_in_force(rulebook_for(read_settings(settings)), players)


def words(rules):
    """All that is said about a turn and about the cards in play."""
    return msgspec.json.encode([rules.steps, [role for role in rules.roles if role.count]]).decode()


def test_every_sum_on_a_card_or_in_a_hint_is_one_in_force():
    assert set(map(int, re.findall(r"\$(\d+)", words(guide(**with_the_usual_deck(SUMS)))))) == set(SUMS.values())


def test_the_steps_and_the_hints_follow_the_failing_roll():
    said = words(guide(failing_roll=3))
    assert "on a total of 3 or less" in said
    assert "the die shows 4" in said


@pytest.mark.parametrize("role", special_roles(Edition.REVISED).values(), ids=lambda role: role.name)
def test_a_role_that_is_left_out_is_not_spoken_of(role):
    # The Muscle's card says what it does to a Cop, so it goes when the Cop does.
    out = {role.name, "muscle"} if role.name == "undercover_cop" else {role.name}
    rules = guide(roles=[name for name in special_roles(Edition.REVISED) if name not in out])
    assert role.title.removeprefix("Undercover ") not in words(rules)


def test_the_steps_give_the_boss_limit():
    assert "The Boss stays after a success" in words(guide(edition="original"))
    limited = words(guide(edition="original", boss_limit=2))
    assert "The Boss stays after a success" not in limited
    assert "A Boss leads 2 heists in a row at most" in limited


def test_the_lines_name_the_house_rules_that_apply():
    assert guide(roles=[], bust_pay=5, failing_roll=2).lines[1:] == ["Roles: Only Thieves", "Failing roll: 2"]
    assert guide(roles="cop, narc", bust_pay=5).lines[1:] == ["Roles: Undercover Cop, Narc", "Pay for a bust: $5"]
    assert guide(edition="original", discard_price=4).lines[1:] == []


def test_every_setting_has_a_control_with_its_limits_editions_and_card():
    controls = {text.name: text for text in setting_texts()}
    assert set(controls) == set(Settings.__struct_fields__)
    price = controls["discard_price"]
    assert (price.min, price.max, price.editions, price.role) == (0, 10, ["revised"], "muscle")
    assert controls["bust_pay"].editions == ["revised", "original"]
