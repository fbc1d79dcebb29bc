"""A pseudo-locale: English in Greek letters. It is filed as Greek, so Django's own messages are not Latin either."""

import json
import re
import shutil
import string
import subprocess
import sys
from pathlib import Path

from tests.support.process import clean_environment

ROOT = Path(__file__).parents[2]
PACKAGES = ("accounts", "games", "gangs", "heist_service")
GREEK = "αβψδεφγηιξκλμνοπϙρστθωςχυζ"
LETTERS = str.maketrans(string.ascii_letters, GREEK + GREEK.upper())
KEPT = re.compile(r"(%\(\w+\)[\d.]*[a-z]|%[sd%]|\{\w*\}|</?\w[^>]*>|&\w+;)")
FIELD = re.compile(r'^(msg[\w\[\]]+) ((?:".*"\n?)+)', re.MULTILINE)


def in_greek_letters(message):
    return "".join(part if at % 2 else part.translate(LETTERS) for at, part in enumerate(KEPT.split(message)))


def entries(catalogue):
    """Each entry of a .po file, the header first, as its text and its fields."""
    for entry in catalogue.read_text(encoding="utf-8").split("\n\n"):
        yield entry, {name: "".join(map(json.loads, lines.splitlines())) for name, lines in FIELD.findall(entry)}


def translate(catalogue):
    (header, _), *messages = entries(catalogue)
    done = [header.replace("#, fuzzy\n", "")]
    for entry, fields in messages:
        forms = {"msgstr": fields["msgid"]}
        if "msgid_plural" in fields:
            forms = {"msgstr[0]": fields["msgid"], "msgstr[1]": fields["msgid_plural"]}
        lines = (f"{name} {json.dumps(in_greek_letters(it), ensure_ascii=False)}" for name, it in forms.items())
        done.append("\n".join([entry.partition("\nmsgstr")[0], *lines]))
    catalogue.write_text("\n\n".join(done) + "\n")


def build_pseudo_locale(folder):
    """Extracts the messages in a copy of the source, and returns that copy's locale folder."""
    for package in PACKAGES:
        shutil.copytree(ROOT / package, folder / package, ignore=shutil.ignore_patterns("__pycache__", "*.po", "*.mo"))
    shutil.copy(ROOT / "manage.py", folder)
    locale = folder / "heist_service/locale"
    environment = {**clean_environment(), "HEIST_DATA_DIR": str(folder / "data")}

    command = [sys.executable, "manage.py", "translations", "el"]
    done = subprocess.run(command, cwd=folder, env=environment, capture_output=True, text=True)
    assert (done.returncode, done.stderr) == (0, ""), done.stderr
    assert "warning" not in done.stdout, done.stdout
    for catalogue in locale.glob("el/LC_MESSAGES/*.po"):
        translate(catalogue)
        subprocess.run(["msgfmt", "--check-format", "-o", catalogue.with_suffix(".mo"), catalogue], check=True)
    return locale
