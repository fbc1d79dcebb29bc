import msgspec
import pytest

from games.engine.rules.settings import Settings
from games.engine.rules.settings_reader import BadSettings, read_settings

DECK = (0, 1, 2, 3, 4, 5, 6, 7, 8, 99)


def original(**chosen):
    return read_settings({"edition": "original", **chosen})


def reasons(chosen):
    with pytest.raises(BadSettings) as raised:
        read_settings(chosen)
    return raised.value.reasons


def test_the_defaults():
    assert msgspec.json.decode(msgspec.json.encode(read_settings({}))) == {
        "edition": "revised",
        "target": 30,
        "window_seconds": 6,
        "late_reveals": False,
        "loot_deck": None,
        "min_team": 2,
        "role_order": ["undercover_cop", "muscle", "wheelman", "safecracker", "narc", "body_double", "pickpocket"],
        "skewed_pursuit": False,
        "boss_limit": None,
        "loot_draft": False,
        "boss_change_card": False,
        "roles": None,
        "bust_pay": 3,
        "caught_pay": 2,
        "safe_pay": 2,
        "pickpocket_take": 1,
        "discard_price": 1,
        "failing_roll": 1,
        "name": "",
        "pace": "normal",
    }
    assert original() == Settings(edition="original", target=20)


@pytest.mark.parametrize(
    ("name", "typed", "value"),
    [
        ("edition", " Revised\n", "revised"),
        ("target", 5, 5),
        ("target", 100, 100),
        ("target", " $15 ", 15),
        ("target", "１５", 15),
        ("window_seconds", 3, 3),
        ("window_seconds", "30", 30),
        ("window_seconds", None, None),
        ("window_seconds", "NULL", None),
        ("late_reveals", "True", True),
        ("late_reveals", "false", False),
        ("min_team", "3", 3),
        ("boss_limit", "2", 2),
        ("boss_limit", "null", None),
        ("loot_deck", list(DECK), DECK),
        ("loot_deck", "0,1,2,3,4,5,6,7,8,99", DECK),
        ("loot_deck", " $0; $1;2\r\n3\t4 , 5,,6  $ 7 8$ 99,\n", DECK),
        ("loot_deck", "0，1，2，3，4，5，6，7，8，＄99", DECK),
        ("loot_deck", [f" ${value}" for value in DECK], DECK),
        ("loot_deck", [1] * 60, (1,) * 60),
        ("loot_deck", " ", None),
        ("loot_deck", "00 01 02 03 04 05 06 07 08 99.", DECK),
        ("target", "015.", 15),
        ("late_reveals", "Yes", True),
        ("window_seconds", "off", None),
        ("name", " Friday\u202e\n rules #2. ", "Friday rules #2."),
        ("role_order", ["narc", "Body Double"], ("narc", "body_double")),
        ("role_order", "Cop, body-double;\nNARC,", ("undercover_cop", "body_double", "narc")),
        ("role_order", "Undercover Cop muscle  body double", ("undercover_cop", "muscle", "body_double")),
        ("role_order", [], ()),
        ("role_order", " ", Settings().role_order),
    ],
)
def test_values_as_people_type_them(name, typed, value):
    assert getattr(original(**{name: typed}), name) == value


@pytest.mark.parametrize(
    ("name", "typed"),
    [
        *(("edition", value) for value in ("deluxe", None, 1, [])),
        *(("target", value) for value in (4, 101, 7.5, True, None, "", "lots", "1 5", "\ud800", "nan", 10**30, {})),
        *(("window_seconds", value) for value in (0, 2, 31, False)),
        *(("late_reveals", value) for value in (2, "perhaps", None)),
        *(("min_team", value) for value in (1, 4, True, None)),
        *(("boss_limit", value) for value in (0, 1, 4)),
        *(("loot_deck", [*DECK[1:], value]) for value in (-1, 100, 1.5, "x", None, True, [1])),
        *(("loot_deck", value) for value in ([], [1] * 9, [1] * 61, [0] * 10, "1.5 " * 10, "-1 " * 10, 5, {})),
        *(("role_order", value) for value in ("boss", "thief", "cop, undercover cop", "driver", [1], [[]], None, 3)),
        *((name, value) for name in ("bust_pay", "caught_pay", "safe_pay") for value in (-1, 21, None, 1.5, True)),
        *(("pickpocket_take", value) for value in (0, 11)),
        *(("discard_price", value) for value in (-1, 11)),
        ("colour", "red"),
    ],
    ids=ascii,
)
def test_a_bad_value_is_refused_by_name(name, typed):
    assert list(reasons({"edition": "original", name: typed})) == [name]


@pytest.mark.parametrize(
    ("name", "typed", "reason"),
    [
        ("loot_deck", "1 2 3 4 5 6 7 8 9", "That is 9 cards, and you need 10."),
        ("loot_deck", "1 " * 61, "That is 61 cards, and a deck has 60 at most."),
        ("loot_deck", "1 2 3 4 5 6 7 8 9 100", "A card is worth $0 to $99, so 100 cannot be one."),
        ("loot_deck", "1 2 3 4 5 6 7 8 9 1O", "“1O” is not a number."),
        ("loot_deck", "1.5 " * 10, "“1.5” is not a whole number."),
        ("loot_deck", "0 " * 10, "Every card is $0. At least one must be worth something."),
        ("roles", "cop, Undercover Cop", "“undercover_cop” is listed twice."),
        ("roles", "thief", "The Boss and the Thieves need no listing. List only the other roles."),
        ("bustpay", 4, "There is no such setting. Did you mean bust_pay?"),
    ],
)
def test_each_mistake_has_its_own_reason(name, typed, reason):
    assert reasons({name: typed}) == {name: reason}


def test_every_setting_at_fault_is_named_with_what_it_should_be():
    assert reasons({"target": 1, "min_team": 9}) == {
        "target": "Must be a whole sum from 5 to 100.",
        "min_team": "Must be 2 or 3.",
    }


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("role_order", ["narc"]),
        ("skewed_pursuit", True),
        ("boss_limit", 2),
        ("loot_draft", True),
        ("boss_change_card", True),
    ],
)
def test_the_revised_edition_refuses_the_originals_variants(name, value):
    assert reasons({name: value}) == {name: "Works only in the original edition."}


@pytest.mark.parametrize(
    ("typed", "roles"),
    [("Cop; body double", ("undercover_cop", "body_double")), ([], ()), (" None", ()), ("", None), (None, None)],
)
def test_the_roles_in_play_as_people_type_them(typed, roles):
    assert read_settings({"roles": typed}).roles == roles


@pytest.mark.parametrize(
    "chosen", [{"roles": ["boss"]}, {"roles": "thief"}, {"roles": "narc narc"}, {"roles": 3}, {"failing_roll": 5}]
)
def test_a_bad_house_rule_is_refused_by_name(chosen):
    assert list(reasons(chosen)) == list(chosen)


@pytest.mark.parametrize(("name", "value"), [("roles", []), ("failing_roll", 2)])
def test_the_original_edition_refuses_the_revised_ones_house_rules(name, value):
    assert reasons({"edition": "original", name: value}) == {name: "Works only in the revised edition."}


def test_the_boss_change_card_does_not_go_with_the_loot_draft():
    chosen = {"edition": "original", "loot_draft": True, "boss_change_card": True}
    assert "the loot draft" in reasons(chosen)["boss_change_card"]


@pytest.mark.parametrize("settings", [Settings(), original(loot_deck=DECK, boss_limit=3, window_seconds=None)])
def test_stored_settings_are_read_back_unchanged(settings):
    assert read_settings(msgspec.json.decode(msgspec.json.encode(settings))) == settings
