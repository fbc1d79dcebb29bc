import subprocess

import pytest

from tests.support.process import clean_environment
from tests.support.server import HEIST


@pytest.fixture
def heist(tmp_path):
    """Runs the command to its end, on the data folder `tmp_path / "data"`."""

    def run(*arguments, **env):
        env = {**clean_environment(), "HEIST_DATA_DIR": str(tmp_path / "data"), **env}
        return subprocess.run([HEIST, *map(str, arguments)], env=env, capture_output=True, text=True, timeout=60)

    return run
