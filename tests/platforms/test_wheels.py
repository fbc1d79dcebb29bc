"""Nobody needs a compiler."""

import re
import sys

import pytest

from tests.platforms.installing import ROOT, UV, run

SYSTEMS = [
    "x86_64-pc-windows-msvc",
    "aarch64-pc-windows-msvc",
    "x86_64-apple-darwin",
    "aarch64-apple-darwin",
    "x86_64-manylinux_2_28",
    "aarch64-manylinux_2_28",
]
PYTHONS = ["3.11", "3.12", "3.13", "3.14", "3.15"]
TARGETS = [(it, python) for it in SYSTEMS for python in PYTHONS if (it, python) != ("aarch64-pc-windows-msvc", "3.11")]


def resolve(file, *options):
    command = [UV, "pip", "compile", "--no-header", "--no-annotate", "--python", sys.executable, ROOT / file, *options]
    return set(run(*command, env={"MACOSX_DEPLOYMENT_TARGET": "13.0"}).splitlines())


@pytest.mark.parametrize(("system", "python"), TARGETS)
def test_the_pins_and_the_ranges_resolve_to_wheels_alone(system, python):
    target = ["--python-platform", system, "--python-version", python]
    pinned = resolve("requirements.txt", *target, "--only-binary", ":all:")
    assert pinned <= set(re.findall(r"^\S+", (ROOT / "requirements.txt").read_text(), re.MULTILINE))
    # The pins are all that Heist needs, and are within its ranges.
    assert resolve("pyproject.toml", *target, "--constraints", ROOT / "requirements.txt") == pinned, "Run `make pins`."
    # pip takes the newest release whether or not it has a wheel, so insisting on wheels must change nothing.
    newest = resolve("pyproject.toml", *target)
    assert newest - resolve("pyproject.toml", *target, "--only-binary", ":all:") == set(), "Hold these back."


def test_the_pins_name_no_registry():
    assert not re.search(r"://|^-", (ROOT / "requirements.txt").read_text(), re.MULTILINE)
