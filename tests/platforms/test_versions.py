"""Both ends of what pyproject.toml allows."""

from tests.platforms.installing import ROOT, conda_python, new_environment, run
from tests.platforms.night import play_a_night
from tests.support.server import Server, Worker

THREE_WAY_TIE = """
from accounts.skill import after_game, points
print(*(points(mu) for mu, _ in after_game({1: 1, 2: 1, 3: 1}, {}).values()))
"""


def test_the_oldest_libraries_play_at_home_and_hosted(tmp_path, postgres, redis):
    programs = new_environment(
        tmp_path / "venv", "--resolution", "lowest-direct", "--requirements", ROOT / "pyproject.toml", ROOT
    )
    with Server(program=programs / "heist") as server:
        play_a_night(server)
    assert run(programs / "python", "-I", "-c", THREE_WAY_TIE).split() == ["1000"] * 3

    env = {"DATABASE_URL": postgres.new_database(), "REDIS_URL": redis.url, "SECRET_KEY": "k" * 50}
    with Server(env, program=programs / "heist") as server, Worker(env, program=programs / "heist") as worker:
        play_a_night(server)
        assert "Traceback" not in worker.log


def test_the_newest_python_plays_on_the_newest_libraries(tmp_path):
    conda_python(tmp_path / "python", "3.15")
    programs = new_environment(tmp_path / "venv", ROOT, python=tmp_path / "python/bin/python")
    with Server(program=programs / "heist") as server:
        play_a_night(server)
