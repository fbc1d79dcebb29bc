"""The programs that the tests start. Needs only the standard library.

`python -m tests.support.programs` installs those that are missing, on Debian or Ubuntu. Given names, it installs
those packages. A test whose program is still missing is left out, and conftest.py lists what was.
"""

import errno
import os
import platform
import shutil
import subprocess
import sys
from pathlib import Path

# Each program's Debian package.
PACKAGES = {
    "caddy": "caddy",
    "chromium": "chromium",
    "initdb": "postgresql",
    "msgfmt": "gettext",
    "npm": "npm",
    "redis-server": "redis-server",
}


def postgres_program(name: str) -> str:
    return _found(name, _find(name))


def chromium_program(playwright) -> str:
    """The system's own, or else the one that Playwright downloads."""
    return _found("chromium", _find("chromium") or shutil.which(playwright.chromium.executable_path))


def missing_program(error: BaseException) -> str | None:
    """The program whose absence caused this error, if that is what did."""
    if not isinstance(error, FileNotFoundError) or not error.filename:
        return None
    name = "npm" if "node_modules" in str(error.filename) else str(error.filename)
    return name if name in PACKAGES and not _find(name) else None


def apt_install(*packages: str) -> None:
    """Install those that apt has, where there is apt. It asks for a password if sudo needs one."""
    sudo = [] if os.geteuid() == 0 else ["sudo"]
    if not all(map(shutil.which, [*sudo, "apt-get"])):
        return
    if not (packages := tuple(package for package in packages if not _is_installed(package))):
        return
    print("Installing", *packages, flush=True)
    apt_get = [*sudo, "env", "DEBIAN_FRONTEND=noninteractive", "apt-get", "-qq", "-o", "DPkg::Lock::Timeout=300"]
    subprocess.run([*apt_get, "update"], check=False)
    offered = [it for it in packages if subprocess.run(["apt-cache", "show", it], capture_output=True).returncode == 0]
    subprocess.run([*apt_get, "install", "--yes", "--no-install-recommends", *offered], stdout=subprocess.DEVNULL)


def install_missing() -> None:
    packages = [package for program, package in PACKAGES.items() if not _find(program)]
    if sys.platform == "linux" and not any(Path("/usr/share/fonts").rglob("NotoColorEmoji*")):
        packages.append("fonts-noto-color-emoji")
    on_ubuntu = sys.platform == "linux" and "UBUNTU_CODENAME" in platform.freedesktop_os_release()
    # Ubuntu's Chromium is a snap, which does not run in a container and cannot read the tests' files.
    apt_install(*(package for package in packages if not (on_ubuntu and package == "chromium")))
    if not _find("chromium"):
        libraries = ["--with-deps"] if on_ubuntu else []
        subprocess.run([sys.executable, "-m", "playwright", "install", "--no-shell", *libraries, "chromium"])


def _is_installed(package: str) -> bool:
    status = subprocess.run(["dpkg-query", "--show", "--showformat=${db:Status-Status}", package], capture_output=True)
    return status.stdout == b"installed"


def _find(name: str) -> str | None:
    """Debian keeps PostgreSQL's server programs off the PATH."""
    installed = sorted(Path("/usr/lib/postgresql").glob(f"*/bin/{name}"), key=lambda path: float(path.parts[-3]))
    path = str(installed[-1]) if installed else shutil.which(name)
    return None if path and path.startswith("/snap/") else path


def _found(name: str, path: str | None) -> str:
    if not path:
        raise FileNotFoundError(errno.ENOENT, "It is not installed", name)
    return path


if __name__ == "__main__":
    if sys.argv[1:]:
        apt_install(*sys.argv[1:])
    else:
        install_missing()
