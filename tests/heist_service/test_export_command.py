import openpyxl
import pytest

from tests.support.record import stored_rows


@pytest.mark.slow
def test_export_writes_the_games_of_a_data_folder_and_names_one_that_has_none(heist, tmp_path):
    missing = heist("export", "--csv", tmp_path / "out", "--data-dir", tmp_path / "typo")
    assert (missing.returncode, "No games are kept in" in missing.stderr) == (1, True)

    heist("manage", "migrate")
    (tmp_path / "rows.json").write_text(stored_rows("revised-finished"))
    heist("manage", "loaddata", "--ignorenonexistent", tmp_path / "rows.json")
    both = heist("export", "--csv", tmp_path / "out", "--xlsx", tmp_path / "new/heist.xlsx")
    assert both.stdout.count("Wrote 1 finished game ") == 2
    assert openpyxl.load_workbook(tmp_path / "new/heist.xlsx")["turns"].max_row == 1 + 4 * 6
    assert len((tmp_path / "out/turns.csv").read_bytes().splitlines()) == 1 + 4 * 6
