"""start-windows.bat under Wine, with Windows' own builds of uv, Python and the pinned libraries."""

import subprocess
import threading

import pytest

from heist_service import __version__
from tests.platforms.installing import ROOT, UV, conda_python, download, run
from tests.platforms.night import play_a_night
from tests.support.process import clean_environment
from tests.support.server import Server
from tests.support.waiting import eventually

LAUNCHER = ["wine", "cmd", "/c", r".\start-windows.bat"]
# Programs written in Rust, uv among them, want this function. Wine 8 has it only under its older name.
RANDOM_BYTES = "LIBRARY bcryptprimitives.dll\nEXPORTS\nProcessPrng = advapi32.SystemFunction036\n"


class Windows:
    def __init__(self, folder):
        self.drive = folder / "wine/drive_c"
        self.env = {
            "WINEPREFIX": str(folder / "wine"),
            "WINEDEBUG": "-all",
            "WINEDLLOVERRIDES": "mscoree,mshtml,winemenubuilder.exe=",
            "DISPLAY": "",
        }

    def install(self):
        run("wine", "winecfg", "-v", "win10", env=self.env)
        (exports := self.drive / "exports.def").write_text(RANDOM_BYTES)
        library = self.drive / "windows/system32/bcryptprimitives.dll"
        if not library.exists():
            run("x86_64-w64-mingw32-ld", "--shared", "--entry", "0", "--output", library, exports)
        conda_python(self.drive / "python", "3.12", "win-64")
        (self.drive / "python/DLLs/_wmi.pyd").unlink()  # It hangs under Wine, and Python does without it.
        run(UV, "pip", "install", "--python-platform", "windows", "--target", self.drive / "uv", "uv>=0.13,<0.14")

    def launch(self, folder, *arguments, path=""):
        env = {**clean_environment(), **self.env, "WINEPATH": path}
        return subprocess.run(
            [*LAUNCHER, *arguments], cwd=folder, env=env, input="\n", capture_output=True, text=True, timeout=600
        )

    def shut_down(self):
        """Ends every program in this one prefix, and waits until they have gone."""
        for option in ("--kill", "--wait"):
            subprocess.run(["wineserver", option], env={**clean_environment(), **self.env}, timeout=60)


class Launched(Server):
    """It keeps its games in the usual place, and has neither uv nor Python on its PATH."""

    def __init__(self, windows, download):
        super().__init__(windows.env)
        self.windows, self.download = windows, download

    def command(self):
        return [*LAUNCHER, *super().command()[1:]]

    def start(self):
        """Under this Wine, Python's standard streams have to be pipes."""
        env = {name: value for name, value in self.environment.items() if name != "HEIST_DATA_DIR"}
        streams = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
        self.process = subprocess.Popen(list(map(str, self.command())), cwd=self.download, env=env, **streams)
        threading.Thread(target=self._keep_log, args=[self.process.stdout], daemon=True).start()
        eventually(lambda: not self.running or self.ready(), 240)  # Wine makes a first start slow.
        return self.wait()

    def kill(self):
        self.windows.shut_down()
        super().kill()

    def _keep_log(self, output):
        with self._log.open("ab", buffering=0) as log:
            log.writelines(output)


@pytest.fixture(scope="module")
def windows(tmp_path_factory):
    computer = Windows(tmp_path_factory.mktemp("windows"))
    try:
        computer.install()
        yield computer
    finally:
        computer.shut_down()


def test_the_launcher_installs_once_then_serves_a_game_and_restores_it(windows):
    folder = download(windows.drive / "Downloads/Heist (1)")
    first = windows.launch(folder, "--version", path=r"C:\uv\bin;C:\python")
    assert first.stdout.endswith(f"happens once.\nHeist {__version__}\n"), first.stderr
    assert list(windows.drive.glob("users/*/AppData/Local/heist-launcher/venv/installed.txt"))
    assert not list(folder.rglob("pyvenv.cfg"))  # Heist's own folder may be under OneDrive.

    with Launched(windows, folder) as server:
        play_a_night(server)
        assert f"Heist is ready at {server.url}/" in server.log
        assert "Setting up" not in server.log
        assert f"already running at {server.url}/" in windows.launch(folder, "--no-browser").stderr
        assert windows.launch(folder, "manage", "backup", "copy.sqlite3").returncode == 0

    (database,) = windows.drive.glob("users/*/AppData/Local/heist/heist.sqlite3")
    database.with_name("heist.sqlite3-wal").unlink(missing_ok=True)
    database.write_bytes(b"Not a database at all.")
    refused = windows.launch(folder, "--host", "127.0.0.1", "--no-browser")
    assert r'"C:\Downloads\Heist (1)\start-windows.bat" restore' in refused.stderr
    assert "Press any key" in refused.stdout
    assert "Restored" in windows.launch(folder, "restore", "copy.sqlite3").stdout


def test_it_says_what_is_missing_and_waits(windows):
    folder = download(windows.drive / "Downloads/Offline")
    with (folder / "requirements.txt").open("a") as upgraded:  # so that an earlier test's environment will not do
        upgraded.write("\n")
    # Wine's PowerShell does nothing, so it fetches no uv, as if there were no internet.
    assert "could not fetch uv. Any message above says why." in windows.launch(folder).stdout
    (folder / "requirements.txt").unlink()  # Explorer unpacks only the file that was double-clicked.
    advice, waiting = windows.launch(folder).stdout.splitlines()
    assert "choose Extract All" in advice
    assert "Press any key" in waiting


def test_the_installer_runs_without_powershell_7s_modules_and_shows_its_errors():
    """Wine has no PowerShell, so this reads the launcher."""
    before, _, after = (ROOT / "start-windows.bat").read_text().partition("found powershell")
    assert 'set "PSModulePath="' in before
    assert "2>" not in after.splitlines()[0]
