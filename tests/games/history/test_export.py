"""Real games and simulated ones, as spreadsheets."""

import csv
import io
import re
from datetime import datetime

import openpyxl
import pytest

from games.history import export, workbook
from games.lab.command import main as simulate
from games.models import Game, Player
from tests.accounts.archive import one_heist, store
from tests.games.history.scripted import a_cut_and_a_broken_promise
from tests.support.stories import BOSS, THIEF, UNDERCOVER_COP, WHEELMAN, deal


def sheet(folder, name):
    content = (folder / f"{name}.csv").read_bytes()
    assert content.startswith(b"\xef\xbb\xbf")
    return list(csv.DictReader(content.decode("utf-8-sig").splitlines()))


def test_each_players_turn_is_a_row(db, tmp_path):
    story = deal(ana=BOSS, ben=UNDERCOVER_COP, cy=THIEF, target=5, cash={"ben": 2}).claim("ben", WHEELMAN)
    store(story.lock_team("ben", "ana").roll(4).reveal("ben"), bots=["cy"])
    assert export.write_folder(Game.objects.all(), tmp_path / "new") == 1
    (game,) = sheet(tmp_path / "new", "games")
    assert [game[it] for it in ("source", "players", "bots", "winners", "winning_cash")] == [
        "table",
        "3",
        "1",
        "ben",
        "5",
    ]
    columns = ("name", "played_by", "role", "place", "claim", "lied", "ability_used", "gain", "cash", "finish")
    assert [[row[it] for it in columns] for row in sheet(tmp_path / "new", "turns")] == [
        ["ana", "person", "boss", "2", "", "0", "", "0", "0", "2"],
        ["ben", "person", "undercover_cop", "1", "wheelman", "1", "bust_the_heist", "3", "5", "1"],
        ["cy", "bot", "thief", "", "", "0", "", "0", "0", "2"],
    ]


def test_the_rows_know_verdicts_and_bargains(db, tmp_path):
    store(a_cut_and_a_broken_promise())
    export.write_folder(Game.objects.all(), tmp_path)
    columns = ("verdict", "promised", "favours_kept", "favours_broken", "cuts")
    assert [[row[it] for it in columns] for row in sheet(tmp_path, "turns")][:3] == [
        ["", "hire cash", "1", "0", "1"],
        ["", "takings", "0", "0", "-1"],
        ["lie", "lie_low", "0", "1", "0"],
    ]
    (game,) = sheet(tmp_path, "games")
    assert [game[it] for it in ("lies_caught", "bargains", "favours_kept", "favours_broken")] == ["1", "2", "1", "1"]


@pytest.mark.parametrize("name", ["=1+1", "+1", "-1", "@SUM(A1)"])
def test_a_name_is_never_a_formula(db, tmp_path, name):
    store(one_heist("ana", "ben", "cy"))
    Player.objects.filter(name="ana").update(name=name)
    Player.objects.filter(name="ben").update(name='Zoë, "Z"')
    export.write_folder(Game.objects.all(), tmp_path)
    assert sheet(tmp_path, "games")[0]["winners"] == f"'{name}"
    assert [row["name"] for row in sheet(tmp_path, "turns")][:2] == [f"'{name}", 'Zoë, "Z"']


RISKY_NAMES = ["x;=1+1;", "x,=1+1,", 'x;"=1+1"', "x; +1", "x;@A1;-1", "{=1+1}", "http://heist.test"]


def store_a_game_with(name):
    store(one_heist("ana", "ben", "cy"))
    Player.objects.filter(name="ana").update(name=name)


def read_workbook():
    export.write_xlsx(Game.objects.all(), file := io.BytesIO())
    return openpyxl.load_workbook(file)


@pytest.mark.parametrize("name", RISKY_NAMES)
def test_a_name_is_text_wherever_a_spreadsheet_splits_the_line(db, name):
    store_a_game_with(name)
    text = "".join([*export.games_csv(Game.objects.all()), *export.turns_csv(Game.objects.all())])
    assert [cell for cell in re.split("[,;]", text) if cell.lstrip('" ').startswith(tuple("=+-@"))] == []


@pytest.mark.parametrize("name", ["=1+1", "007", *RISKY_NAMES])
def test_the_workbook_holds_a_name_as_it_was_typed(db, name):
    store_a_game_with(name)
    cell = read_workbook()["turns"]["E2"]
    assert (cell.value, cell.data_type, cell.hyperlink) == (name, "s", None)


def test_the_workbook_has_the_rows_of_the_csv_files_and_continues_a_full_sheet(db, tmp_path, monkeypatch):
    monkeypatch.setattr(workbook, "MOST_ROWS", 3)
    store_a_game_with("Zoë")
    export.write_folder(Game.objects.all(), tmp_path)
    book = read_workbook()
    assert book.sheetnames == ["games", "turns", "turns 2"]
    rows = {"games": [], "turns": []}
    for page in book:
        columns, *values = page.values
        rows[page.title.split()[0]] += [dict(zip(columns, row, strict=True)) for row in values]
    assert isinstance(rows["games"][0]["finished_utc"], datetime)
    assert isinstance(rows["turns"][0]["cash"], int)
    for name, found in rows.items():
        assert [{key: "" if it is None else str(it) for key, it in row.items()} for row in found] == sheet(
            tmp_path, name
        )


def test_every_finished_game_is_written_once_and_no_other(night, tmp_path, monkeypatch):
    monkeypatch.setattr(export, "BATCH", 2)
    night.start()
    finished = {str(store(one_heist("ana", "ben", "cy")).pk) for _ in range(5)}  # all at the same instant
    export.write_folder(Game.objects.all(), tmp_path)
    assert sorted(row["game"] for row in sheet(tmp_path, "games")) == sorted(finished)
    assert "".join(export.games_csv(Game.objects.all())).encode() == (tmp_path / "games.csv").read_bytes()
    assert "".join(export.turns_csv(Game.objects.all())).encode() == (tmp_path / "turns.csv").read_bytes()


def test_the_lab_writes_the_same_columns(db, tmp_path):
    store(one_heist("ana", "ben", "cy"))
    export.write_folder(Game.objects.all(), tmp_path / "people")
    options = "--games 3 --players 3 --cores 1 --json --set target=6 --compare edition=original"
    assert simulate([*options.split(), "--csv", str(tmp_path / "bots")]) == 0
    for name in ("games", "turns"):
        assert list(sheet(tmp_path / "bots", name)[0]) == list(sheet(tmp_path / "people", name)[0])
    games = sheet(tmp_path / "bots", "games")
    assert [game["edition"] for game in games] == ["revised"] * 3 + ["original"] * 3
    assert len({game["game"] for game in games}) == 6
    assert len(sheet(tmp_path / "bots", "turns")) == sum(3 * int(game["turns"]) for game in games)


def test_the_lab_names_a_folder_that_it_cannot_write(tmp_path, capsys):
    (tmp_path / "file").touch()
    assert simulate(["--games", "1", "--csv", str(tmp_path / "file")]) == 2
    assert "Cannot write" in capsys.readouterr().err
