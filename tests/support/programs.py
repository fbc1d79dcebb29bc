"""The programs that the tests start, and the Debian packages that hold them. Needs only the standard library."""

import shutil
import sys
from pathlib import Path


def postgres_program(name: str) -> str | None:
    """Debian keeps PostgreSQL's server programs off the PATH."""
    installed = sorted(Path("/usr/lib/postgresql").glob(f"*/bin/{name}"), key=lambda path: float(path.parts[-3]))
    return str(installed[-1]) if installed else shutil.which(name)


def missing_packages() -> list[str]:
    found = {
        "caddy": shutil.which("caddy"),
        "chromium": shutil.which("chromium"),
        "fonts-noto-color-emoji": any(Path("/usr/share/fonts").rglob("NotoColorEmoji*")) or sys.platform != "linux",
        "gettext": shutil.which("msgfmt"),
        "npm": shutil.which("npm"),
        "postgresql": postgres_program("initdb"),
        "redis-server": shutil.which("redis-server"),
    }
    return [package for package, present in found.items() if not present]


if __name__ == "__main__":
    names = " ".join(missing_packages())
    if "--names" in sys.argv:
        print(names)
    elif names:
        sys.exit(f"The tests need programs that are not installed. On Debian: sudo apt-get install {names}")
