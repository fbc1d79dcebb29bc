import pytest

from tests.support.record import STORED


@pytest.mark.slow
def test_export_writes_the_games_of_a_data_folder_and_names_one_that_has_none(heist, tmp_path):
    missing = heist("export", "--csv", tmp_path / "out", "--data-dir", tmp_path / "typo")
    assert (missing.returncode, "No games are kept in" in missing.stderr) == (1, True)

    heist("manage", "migrate")
    heist("manage", "loaddata", "--ignorenonexistent", STORED / "revised-finished.json.xz")
    assert "Wrote 1 finished game " in heist("export", "--csv", tmp_path / "out").stdout
    assert len((tmp_path / "out/turns.csv").read_bytes().splitlines()) == 1 + 4 * 6
