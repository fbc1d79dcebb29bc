import site
import sqlite3
import subprocess
import sys
import venv
from pathlib import Path

import psutil
import pytest

from tests.support.process import clean_environment, free_port
from tests.support.server import HEIST, Server
from tests.support.waiting import eventually

ROOT = Path(__file__).parents[2]


@pytest.fixture
def heist(tmp_path):
    def run(*arguments, **env):
        env = {**clean_environment(), "HEIST_DATA_DIR": str(tmp_path / "data"), **env}
        return subprocess.run([HEIST, *map(str, arguments)], env=env, capture_output=True, text=True, timeout=60)

    return run


@pytest.fixture(scope="module")
def home():
    with Server() as running:
        yield running


def only_sentence(result):
    assert (result.returncode, result.stdout) == (1, "")
    (sentence,) = result.stderr.splitlines()
    return sentence


def test_it_prints_the_address_and_a_qr_code(home):
    eventually(lambda: "Ctrl+C" in home.log)
    assert f"Heist is ready at {home.url}/" in home.log
    assert "█" in home.log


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


def test_an_https_address_passes_djangos_deployment_checks(heist):
    result = heist("manage", "check", "--deploy", "--fail-level", "WARNING", HEIST_PUBLIC_URL="https://heist.test")
    assert result.returncode == 0, result.stderr


def test_a_backup_is_taken_while_serving_and_never_overwrites(heist, home, tmp_path):
    file = tmp_path / "backup.sqlite3"
    assert heist("manage", "backup", file, HEIST_DATA_DIR=str(home.data_dir)).returncode == 0
    assert "exists" in only_sentence(heist("manage", "backup", file, HEIST_DATA_DIR=str(home.data_dir)))
    assert sqlite3.connect(file).execute("SELECT count(*) FROM accounts_user").fetchone() == (0,)


def test_processes_that_start_together_share_one_key_and_open_the_start_page(tmp_path):
    browser = tmp_path / "browser"
    browser.write_text(f'#!/bin/sh\necho "$1" >> {tmp_path}/opened\n')
    browser.chmod(0o700)
    (opened := tmp_path / "opened").touch()

    class Desktop(Server):
        def command(self):
            return super().command()[:-1]

    servers = [kind({"BROWSER": str(browser)}, data_dir=tmp_path / "data") for kind in (Desktop, Server)]
    try:
        for server in servers:
            server.start(wait=False)
        for server in servers:
            server.wait()
        assert eventually(opened.read_text) == f"{servers[0].url}/\n"
        key = tmp_path / "data" / "secret-key"
        first = key.read_text()
        servers[1].kill()
        servers[1].start()
        assert key.read_text() == first
        assert key.stat().st_mode & 0o077 == 0
    finally:
        for server in servers:
            server.close()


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
    for app in ("accounts", "games", "heist_service"):
        for kind in ("static", "templates"):
            assert files_in(packages / app / kind) == files_in(ROOT / app / kind)


def files_in(folder):
    return {path.relative_to(folder) for path in folder.rglob("*")}


def test_a_folder_of_translations_adds_a_language(start_server, tmp_path):
    (folder := tmp_path / "de/LC_MESSAGES").mkdir(parents=True)
    catalogue = 'msgid "Wrong door"\nmsgstr "Falsche Tuer"\n'
    subprocess.run(["msgfmt", "-o", folder / "django.mo", "-"], input=catalogue, text=True, check=True)
    server = start_server(HEIST_LOCALE_DIR=str(tmp_path))
    assert "Falsche Tuer" in server.http.get("/nowhere/", headers={"Accept-Language": "de-AT"}).text
    assert '<html lang="en"' in server.http.get("/nowhere/", headers={"Accept-Language": "fr"}).text


def test_runserver_serves_static_files_without_debug():
    class Runserver(Server):
        def command(self):
            return [sys.executable, ROOT / "manage.py", "runserver", f"127.0.0.1:{self.port}", "--noreload"]

    with Runserver() as server:
        assert server.http.get("/static/heist/css/base.css").status_code == 200
