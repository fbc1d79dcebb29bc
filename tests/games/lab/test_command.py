import json
import subprocess
import sys
from xml.etree import ElementTree

import pytest

from games.lab import play
from games.lab.command import main
from games.lab.topics import TOPICS

SHORT = ["--set", "target=6", "--cores", "1"]


@pytest.fixture
def simulate(capsys):
    def as_json(*arguments):
        assert main([*SHORT, "--json", *arguments]) == 0
        return json.loads(capsys.readouterr().out)

    return as_json


def test_the_same_seed_gives_the_same_result_on_any_number_of_cores(simulate):
    alone = simulate("--games", "25", "--seed", "7")
    assert simulate("--games", "25", "--seed", "7", "--cores", "3") == alone
    assert simulate("--games", "25", "--seed", "8")["figures"] != alone["figures"]


def test_every_topic_is_reported_and_every_figure_has_its_interval(simulate):
    report = simulate("--games", "40", "--players", "3", "--deviate")
    assert (report["games"], report["median_turns"]) == (40, report["figures"]["length"]["median"]["value"])
    assert list(report["figures"]) == list(TOPICS)
    assert list(report["figures"]["gain_by_team_size"]) == ["2", "3", "free"]
    assert sum(seat["value"] for seat in report["figures"]["wins_by_seat"].values()) == pytest.approx(1)
    for topic in report["figures"].values():
        assert all(figure["low"] <= figure["value"] <= figure["high"] for figure in topic.values())


def test_a_comparison_is_the_same_as_a_run_on_its_own(simulate):
    both = simulate("--games", "5", "--compare", "Edition= Original", "players=4", "bots=Shark:2, simple")
    alone = simulate("--games", "5", "--set", "edition=original", "--players", "4", "--bots", "shark:2,simple")
    (column,) = both["comparisons"]
    assert column["figures"] == alone["figures"]
    assert column["label"] == "edition=original players=4 bots=shark:2,simple,simple,simple"


def test_a_game_that_cannot_end_is_stopped_and_counted(simulate, monkeypatch, capsys):
    monkeypatch.setattr(play, "TURN_LIMIT", 20)
    endless = ["--games", "2", "--set", "edition=original", "target=100", "role_order=", "loot_deck=1" + ",0" * 59]
    figures = simulate(*endless)["figures"]
    assert (figures["race"]["unfinished"]["value"], "wins_by_seat" in figures) == (1, False)
    assert main([*SHORT, *endless]) == 0
    assert "Some games were stopped" in capsys.readouterr().out


def test_the_tables_go_to_stdout_and_the_progress_bar_to_stderr(capsys):
    assert main([*SHORT, "--games", "3", "--compare", "min_team=3"]) == 0
    out, err = capsys.readouterr()
    assert all(words in out for words in ("Win rate by seat", "min_team=2", "min_team=3", "games between bots"))
    assert "6/6" in err


def test_the_page_holds_its_charts_and_fetches_nothing(simulate, tmp_path):
    page, chart = tmp_path / "<b>.html", tmp_path / "seats.svg"
    report = simulate("--games", "1", "--html", str(page), "--chart", f"wins_by_seat={chart}")
    html = page.read_text(encoding="utf-8")
    assert html.count("<svg") == html.count("<table") == len(report["figures"])
    assert not any(words in html for words in ("<b>", "<script", "src=", "url(", 'href="http'))
    assert {"Seat 1", "Seat 6"} <= set(ElementTree.parse(chart).getroot().itertext())


@pytest.mark.parametrize(
    ("arguments", "named"),
    [
        ("--set colour=red", "colour"),
        ("--set target=4", "target"),
        ("--set target", "target"),
        ("--set boss_limit=2", "boss_limit"),
        ("--compare min_team=7", "min_team"),
        ("--players 11", "players"),
        ("--players six", "players"),
        ("--players 3 --set edition=original min_team=3", "players"),
        ("--games 0", "--games"),
        ("--cores none", "--cores"),
        ("--seed 1.5", "--seed"),
        ("--bots whale", "whale"),
        ("--bots shark:7", "shark:7"),
        ("--bots ,", "bots"),
        ("--players 3 --bots liar,liar,liar,liar", "bots"),
        ("--chart luck=luck.svg", "luck"),
        ("--chart gain_by_team_size=gain.svg", "--deviate"),
        ("--html no/such/folder.html", "folder.html"),
    ],
)
def test_a_mistake_exits_with_2_and_a_sentence_that_names_it(arguments, named, capsys, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert main(arguments.split()) == 2
    out, err = capsys.readouterr()
    assert (out, list(tmp_path.iterdir())) == ("", [])
    assert named in err.splitlines()[-1]


def test_the_lab_does_not_load_django():
    check = "import sys, games.lab.command, games.lab.fit; sys.exit('django' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", check], check=False).returncode == 0
