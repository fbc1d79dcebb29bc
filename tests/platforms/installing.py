"""Making throwaway environments with uv. These tests reach the package registries, as an install does."""

import shutil
import subprocess
import sys
import tomllib
from pathlib import Path

from tests.support.process import clean_environment

ROOT = Path(__file__).parents[2]
PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text())
UV = Path(sys.executable).with_name("uv")


def run(*command, env=None, input=""):
    """What the command printed. If it fails, so does the test."""
    words, env = list(map(str, command)), {**clean_environment(), **(env or {})}
    result = subprocess.run(words, env=env, input=input, capture_output=True, text=True, timeout=600)
    assert result.returncode == 0, f"{' '.join(words)}\n{result.stdout}{result.stderr}"
    return result.stdout


def new_environment(folder, *requirements, python=sys.executable):
    """Its bin folder. `requirements` are arguments to `uv pip install`."""
    run(UV, "venv", "--no-project", "--python", python, folder)
    run(UV, "pip", "install", "--python", folder, *requirements)
    return folder / "bin"


def conda_python(folder, version, platform="linux-64"):
    options = ["--yes", "--prefix", folder, "--platform", platform, "--override-channels", "--channel", "conda-forge"]
    run("micromamba", "create", *options, f"python={version}")


def download(folder):
    """What a host has after downloading and unzipping Heist."""
    folder.mkdir(parents=True)
    for name in PROJECT["tool"]["hatch"]["build"]["targets"]["wheel"]["packages"]:
        shutil.copytree(ROOT / name, folder / name, ignore=shutil.ignore_patterns("__pycache__"))
    for file in (*ROOT.glob("start-*"), ROOT / "requirements.txt"):
        shutil.copy(file, folder)
    return folder
