import contextlib
import re
import site
import socket
import sqlite3
import subprocess
import sys
import venv
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import psutil
import pytest

from heist_service import __version__
from heist_service.command import ports, welcome
from tests.support.process import clean_environment, free_port
from tests.support.server import HEIST, Runserver, Server, only_sentence
from tests.support.waiting import eventually

pytestmark = pytest.mark.slow

ROOT = Path(__file__).parents[2]


@pytest.fixture(scope="module")
def home():
    with Server() as running:
        yield running


def test_it_prints_the_address_and_a_qr_code(home):
    eventually(lambda: "Ctrl+C" in home.log)
    assert f"Heist is ready at {home.url}/" in home.log
    assert "█" in home.log


def test_the_version_is_in_the_banner_and_can_be_asked_for(heist, home):
    assert heist("--version").stdout == f"Heist {__version__}\n"
    eventually(lambda: f"Heist {__version__}\n" in home.log)


def test_the_qr_code_brings_its_own_colours_to_a_terminal(monkeypatch, capsys):
    for name, value in {"FORCE_COLOR": "1", "COLORTERM": "truecolor", "TERM": "xterm", "NO_COLOR": ""}.items():
        monkeypatch.setenv(name, value)
    welcome.print_banner("127.0.0.1", 8000)
    rows = [line for line in capsys.readouterr().out.splitlines() if "█" in line]
    assert rows
    assert all(row.startswith("\x1b[38;2;255;255;255;48;2;0;0;0m") for row in rows)


def test_with_the_usual_port_taken_it_uses_another(tmp_path):
    class AnyPort(Server):
        def command(self):
            return [self.program, "--host", "127.0.0.1", "--no-browser"]

        def ready(self):
            return "Ctrl+C" in self.log

    with contextlib.ExitStack() as stack:
        with contextlib.suppress(OSError):  # Something else may have it already, which does as well.
            stack.enter_context(socket.create_server(("127.0.0.1", ports.USUAL_PORT)))
        server = stack.enter_context(AnyPort())
        url = re.search(r"ready at (\S+)", server.log)[1]
        assert f":{ports.USUAL_PORT}/" not in url
        assert server.http.get(f"{url}healthz").status_code == 200


def test_a_game_at_home_does_not_load_the_postgresql_driver(home):
    assert not [it.path for it in psutil.Process(home.pid).memory_maps() if "psycopg" in it.path]


def test_a_port_in_use_is_one_sentence_and_touches_no_data(heist, home, tmp_path):
    assert f"Port {home.port} is in use" in only_sentence(heist("--host", "127.0.0.1", "--port", home.port))
    assert not (tmp_path / "data").exists()


def test_a_folder_that_cannot_be_written_is_one_sentence(heist, tmp_path):
    (tmp_path / "file").touch()
    result = heist("serve", "--host", "127.0.0.1", "--port", 0, "--data-dir", tmp_path / "file" / "data")
    assert f"cannot write to {tmp_path}/file/data" in only_sentence(result)


def test_a_database_that_is_down_is_one_sentence_without_its_password(heist):
    url = f"postgres://heist:swordfish@127.0.0.1:{free_port()}/heist"
    sentence = only_sentence(heist("--host", "127.0.0.1", "--port", 0, DATABASE_URL=url))
    assert "DATABASE_URL" in sentence
    assert "swordfish" not in sentence


def test_the_worker_needs_redis(heist):
    assert "REDIS_URL" in only_sentence(heist("worker"))


def test_simulate_touches_no_data(heist, tmp_path):
    assert "--games" in heist("simulate", "--help").stdout
    assert not (tmp_path / "data").exists()


@pytest.mark.parametrize("options", [[], ["--json"]])
def test_a_reader_who_stops_early_causes_no_traceback(options):
    command = [HEIST, "simulate", "--games", "1", "--cores", "1", *options]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True) as simulation:
        simulation.stdout.close()
        assert "Error" not in simulation.stderr.read()


def test_hsts_binds_this_host_alone(heist):
    fetch = (
        "from django.test import Client; print(Client().get('/rules/', secure=True, SERVER_NAME='heist.test').headers)"
    )
    result = heist("manage", "shell", "--command", fetch, HEIST_PUBLIC_URL="https://heist.test")
    assert "'Strict-Transport-Security': 'max-age=31536000'" in result.stdout


def test_an_https_address_passes_djangos_deployment_checks(heist):
    result = heist("manage", "check", "--deploy", "--fail-level", "WARNING", HEIST_PUBLIC_URL="https://heist.test")
    assert result.returncode == 0, result.stderr


def test_a_backup_is_taken_while_serving_and_never_overwrites(heist, home, tmp_path):
    file = tmp_path / "backup.sqlite3"
    assert heist("manage", "backup", file, "--data-dir", home.data_dir).returncode == 0
    assert "exists" in only_sentence(heist("manage", "backup", file, HEIST_DATA_DIR=str(home.data_dir)))
    assert sqlite3.connect(file).execute("SELECT count(*) FROM accounts_user").fetchone() == (0,)


def test_processes_that_start_together_share_one_key(heist, tmp_path):
    def key(_):
        return heist(
            "manage", "shell", "-v0", "-c", "from django.conf import settings; print(settings.SECRET_KEY)"
        ).stdout

    with ThreadPoolExecutor() as pool:
        keys = {*pool.map(key, range(2)), key(None)}
    file = tmp_path / "data" / "secret-key"
    assert keys == {f"{file.read_text()}\n"}
    assert file.stat().st_mode & 0o077 == 0


def test_it_opens_the_start_page_and_a_second_start_points_to_the_first(heist, tmp_path):
    browser = tmp_path / "browser"
    browser.write_text(f'#!/bin/sh\necho "$1" >> {tmp_path}/opened\n')
    browser.chmod(0o700)
    (opened := tmp_path / "opened").touch()

    class Desktop(Server):
        def command(self):
            return super().command()[:-1]

    with Desktop({"BROWSER": str(browser)}, data_dir=tmp_path / "data") as first:
        start_page = f"{first.url}/#{first.laptop_token}\n"
        assert eventually(opened.read_text) == start_page
        second = heist("--host", "127.0.0.1", "--port", 0, BROWSER=str(browser))
        assert f"already running at {first.url}/" in only_sentence(second)
        assert opened.read_text() == start_page * 2
        first.kill()
        first.start()  # A Heist that was killed leaves no lock behind.


def test_a_built_wheel_serves_pages_outside_the_checkout(tmp_path):
    def run(*command):
        subprocess.run(command, check=True, capture_output=True, cwd=tmp_path, env=clean_environment())

    run(sys.executable, "-m", "build", "--wheel", "--no-isolation", "--outdir", tmp_path, ROOT)
    venv.create(tmp_path / "venv", symlinks=True)
    python = tmp_path / "venv/bin/python"
    run(sys.executable, "-m", "pip", "--python", python, "install", "--no-deps", "--no-index", *tmp_path.glob("*.whl"))
    # Borrow our libraries. A path added this way has its own .pth files ignored, so the checkout stays out of reach.
    (packages,) = tmp_path.glob("venv/lib/*/site-packages")
    (packages / "libraries.pth").write_text(site.getsitepackages()[0])

    with Server({"PYTHONPATH": ""}, program=python.with_name("heist")) as server:
        for path in ("/", "/api/v1/docs/", "/static/heist/css/base.css", "/static/heist/fonts/heist-cut.woff2"):
            assert server.http.get(path).status_code == 200, path
    made_by_lint = {Path("games/shared/types.d.ts")}  # It is for tsc alone, and is never shipped.
    for app in ("accounts", "games", "gangs", "heist_service"):
        for kind in ("static", "templates"):
            assert files_in(packages / app / kind) == files_in(ROOT / app / kind) - made_by_lint


def files_in(folder):
    return {path.relative_to(folder) for path in folder.rglob("*")}


def test_a_folder_of_translations_adds_a_language(start_server, tmp_path):
    (folder := tmp_path / "it/LC_MESSAGES").mkdir(parents=True)
    catalogue = 'msgid "Wrong door"\nmsgstr "Porta sbagliata"\n'
    subprocess.run(["msgfmt", "-o", folder / "django.mo", "-"], input=catalogue, text=True, check=True)
    server = start_server(HEIST_LOCALE_DIR=str(tmp_path))
    assert "Porta sbagliata" in server.http.get("/nowhere/", headers={"Accept-Language": "it-CH"}).text
    assert '<html lang="en"' in server.http.get("/nowhere/", headers={"Accept-Language": "nl"}).text


def test_runserver_serves_static_files_without_debug():
    with Runserver() as server:
        assert server.http.get("/static/heist/css/base.css").status_code == 200
