"""A set of rules travels as a link and as a file, to the lobby and to the lab."""

import json
from random import Random

import pytest
from msgspec.structs import replace

from games.engine.rules.rule_sets import query_for, read_rule_set
from games.engine.rules.settings import Settings
from games.engine.rules.settings_reader import BadSettings, read_settings
from games.lab.command import main
from games.tables.guide.rule_files import rule_file
from tests.support.party import call, ok
from tests.support.random_play import random_settings

FRIDAY = {"name": "Zoë's <b>#1</b> & co", "target": 15, "roles": ["narc", "body_double"], "late_reveals": True}


@pytest.mark.parametrize("edition", ["revised", "original"])
def test_any_settings_come_back_from_their_link_and_play_the_same_from_their_file(edition):
    for seed in range(40):
        settings = replace(random_settings(Random(seed), edition, 6), name=FRIDAY["name"])
        assert read_rule_set(f"http://192.168.1.5:8000/rules/?{query_for(settings)}") == settings
        if edition == "original":  # which has no card for these, so its file leaves them out
            settings = replace(settings, caught_pay=Settings().caught_pay, discard_price=Settings().discard_price)
        assert read_rule_set(rule_file(settings)) == settings


@pytest.mark.parametrize(
    "text",
    [
        "\ufeffTarget: $15\r\n\r\nLate reveals = Yes  # for once\r\nroles = Narc; Body Double\r\n",
        "  target=15\rlate-reveals = “true”\rroles = [narc, body_double]\rtarget = 15",
        'target = 15\nlate_reveals = true\nroles = ["narc", "body double"]',
        " heist.example/rules/?target=15&late_reveals=true&roles=narc%2Cbody_double&utm_source=chat#top\n",
        "Try these:\nhttp://heist.example/rules/?target=15&late_reveals=true&roles=narc,body_double tonight!",
        "# from http://heist.example/rules/?target=9\ntarget: 15\nlate reveals: on\nroles: narc, body double",
    ],
)
def test_rules_as_people_save_and_send_them(text):
    assert read_rule_set(text) == read_settings(FRIDAY | {"name": ""})


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("target = 500", "target: Must be a whole sum from 5 to 100."),
        ("traget = 15", "traget: There is no such setting. Did you mean target?"),
        ("target = 15\ntarget = 20", "target: It is set twice, to different values."),
        ("target = 15\nfifteen", "rules: Line 2 is not a setting."),
        ("Come to http://heist.example/play/KXWB/", "rules: That link is not to a set of rules."),
        ("# nothing", "rules: There is no setting in it."),
        ("target = 15".encode("utf-16").decode(errors="replace"), "rules: That is not plain UTF-8 text."),
        ("{\\rtf1 target = 15}", "rules: That is rich text."),
        ("#" * 10_001, "rules: That is too long"),
        ("\ufffdPNG\r\n\x1a\n\0" * 5000, "rules: That is not a rules file."),
    ],
    ids=range(10),
)
def test_a_mistake_names_the_setting_and_the_cause(text, message):
    with pytest.raises(BadSettings) as raised:
        read_rule_set(text)
    assert str(raised.value).startswith(message)


@pytest.mark.parametrize(
    "pasted", ["{},", "({})", "<{}>", "{} #heist", "#heist {}", "“{}”!", "_{}_", "[{0}]({0})", "<{}|our rules>"]
)
def test_a_link_loads_whatever_is_round_it(pasted):
    link = "http://heist.example/rules/?name=(Us)&safe_pay=5"
    assert read_rule_set(pasted.format(link)) == Settings(name="(Us)", safe_pay=5)


@pytest.mark.parametrize("name", ['"The Job"', "“Us” and “Them”", "'Tis Sam's"])
def test_a_name_keeps_its_quotes_in_a_file(name):
    assert read_rule_set(rule_file(Settings(name=name))).name == name


def test_a_tables_rules_reach_another_table_and_the_lab(gather, tmp_path, capsys):
    night = gather(**FRIDAY)
    http, rules = night.http, night.do(None, "GET", "rules/")
    assert rules["lines"][1] == f"Name: {FRIDAY['name']}"
    page = http.get(rules["link"]).text
    assert "Zoë&#x27;s &lt;b&gt;#1" in page
    assert "<b>#1" not in page
    saved = http.get(rules["link"].replace("?", "file/?"))
    assert saved["Content-Disposition"].startswith("attachment")
    for text in (rules["link"], saved.text):
        assert ok(call(http, "POST", "rule-sets/", {"text": text})) == night.view()["settings"]

    (tmp_path / "friday.txt").write_bytes(saved.content)
    assert main(["--rules", str(tmp_path / "friday.txt"), "--games", "1", "--bots", "random", "--json"]) == 0
    assert json.loads(capsys.readouterr().out)["settings"] == night.view()["settings"]


def test_a_mistake_is_told_by_the_api_the_page_and_the_lab(db, client, tmp_path, capsys):
    reply = call(client, "POST", "rule-sets/", {"text": "loot_deck = 1 2 3"})
    assert (reply.status_code, reply.json()["fields"]) == (400, {"loot_deck": ["That is 3 cards, and you need 10."]})
    page = client.get("/rules/?target=1")
    assert (page.status_code, "target: Must be a whole sum" in page.text) == (400, True)
    assert main(["--rules", str(tmp_path / "missing.txt")]) == main(["--rules", "/rules/?target=1"]) == 2
    assert "target: Must be a whole sum" in capsys.readouterr().err


def test_rules_that_differ_from_the_last_games_are_marked_as_changed(night):
    night.start().do(0, "POST", "call-off/")
    night.do(0, "PATCH", "", {"settings": {"pace": "brisk"}})
    assert not night.do(None, "GET", "rules/")["changed"]
    night.do(0, "PATCH", "", {"settings": {"bust_pay": 9}})
    assert night.do(None, "GET", "rules/")["changed"]


def test_changing_the_pace_leaves_the_offer_of_a_first_night(night):
    night.do(0, "PATCH", "", {"settings": {"pace": "brisk"}})
    assert night.do(None, "GET", "rules/")["offer"]["name"] == "first_night"


def test_a_rematch_that_is_called_off_has_not_taught_its_roles(night):
    def accept_the_offer():
        night.do(0, "PATCH", "", {"settings": night.do(None, "GET", "rules/")["offer"]["settings"]})
        return night.do(None, "GET", "rules/")

    accept_the_offer()
    night.start().do(0, "POST", "end/")
    before = accept_the_offer()
    night.wait(60)
    night.start().do(0, "POST", "call-off/")
    after = night.do(None, "GET", "rules/")
    assert (after["offer"], after["changed"], after["new_roles"]) == (None, True, before["new_roles"])


@pytest.mark.parametrize(
    ("first", "targets"),
    [
        ({"target": "20"}, [20, 20]),
        ({"target": 30}, [30, 30]),
        ({}, [20, 30]),
        ({"edition": "original", "target": 20}, [20, 30]),
    ],
)
def test_a_typed_target_stays_and_any_other_follows_the_edition(night, first, targets):
    night.do(0, "PATCH", "", {"settings": first})
    views = [night.do(0, "PATCH", "", {"settings": {"edition": it}}) for it in ("original", "revised")]
    assert [view["settings"]["target"] for view in views] == targets
