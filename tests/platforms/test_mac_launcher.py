"""start-mac.command is plain sh, so it runs here. Nothing in this file has run on a Mac."""

import contextlib
import os
import shutil
import signal
import subprocess
import sys
from pathlib import Path

import pytest

from heist_service import __version__
from tests.platforms.installing import UV, download
from tests.platforms.night import play_a_night
from tests.support.process import clean_environment
from tests.support.server import Server


class Launched(Server):
    def popen_options(self):
        return {**super().popen_options(), "start_new_session": True}

    def kill(self):
        """As closing its window would, this ends Python along with the script."""
        with contextlib.suppress(ProcessLookupError):
            os.killpg(self.pid, signal.SIGKILL)
        super().kill()


@pytest.fixture
def launcher(tmp_path):
    return download(tmp_path / "Zoë's Heist (1)") / "start-mac.command"


@pytest.fixture
def tool(tmp_path):
    """Puts a shell script first on the PATH of `launch`, in place of a real program."""
    (folder := tmp_path / "tools").mkdir()

    def add(name, script):
        (folder / name).write_text(f"#!/bin/sh\n{script}\n")
        (folder / name).chmod(0o700)

    add("curl", "exit 6")
    return add


def launch(launcher, *arguments):
    home = launcher.parents[1]
    path = f"{home / 'tools'}:{Path(sys.executable).resolve().parent}:{os.defpath}"
    env = {**clean_environment(), "PATH": path, "HOME": str(home), "XDG_DATA_HOME": ""}
    return subprocess.run([launcher, *arguments], env=env, input="\n", capture_output=True, text=True, timeout=600)


def test_the_first_start_fetches_uv_and_later_ones_fetch_nothing(launcher, tool):
    tool("curl", f"""echo 'ln -s "{UV}" "$UV_UNMANAGED_INSTALL/uv"'""")  # Stands in for uv's installer.
    assert launch(launcher, "--version").stdout.endswith(f"happens once.\nHeist {__version__}\n")

    tool("curl", "exit 6")
    home = launcher.parents[1]
    (home / ".local/share/heist-launcher/uv").unlink()
    moved = Path(shutil.move(launcher.parent, home / "Games")) / launcher.name
    with Launched({"HOME": str(home), "XDG_DATA_HOME": ""}, program=moved) as server:
        play_a_night(server)
        assert "Setting up" not in server.log

    with (moved.parent / "requirements.txt").open("a") as upgraded:
        upgraded.write("\n")
    tool("uv", "exit 2")
    assert "Setting up" in launch(moved, "--version").stdout


def test_with_no_internet_it_says_so_and_waits(launcher, tool):
    tool("uv", "exit 2")
    result = launch(launcher)
    assert result.returncode == 1
    assert result.stdout.splitlines()[1:] == [
        "Heist could not fetch Python, so connect to the internet and start again.",
        "Press Return to close this window. ",
    ]


def test_on_a_mac_uv_does_not_look_for_the_systems_python(launcher, tool):
    tool("uname", "echo Darwin")
    tool("uv", 'printf "%s\\n" "$@"; exit 2')
    arguments = launch(launcher).stdout.splitlines()
    assert "--managed-python" in arguments
    assert str(launcher.parents[1] / "Library/Application Support/heist-launcher/venv") in arguments
