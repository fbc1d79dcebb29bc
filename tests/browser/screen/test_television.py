"""A television's Chromium 68 drops CSS that it does not know. `npm run check` holds the modules' syntax to ES2018."""

import re
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[3]
FOLDERS = ["games/static/games/screen", "games/static/games/reel", "heist_service/static/heist/css"]
MODULES = ["games/static/games/screen", "games/static/games/reel", "games/static/games/shared"]

NEWER_CSS = re.compile(
    r"""(?<![\w-])(
        (gap|row-gap|column-gap|inset|aspect-ratio|translate|rotate|scale|backdrop-filter|text-wrap|container[\w-]*
            |(inset|margin|padding|border)-(inline|block)[\w-]*)\s*:
        |(clamp|min|max|conic-gradient|color-mix|oklch)\(
        |[\d.]+([dsl]v[hw]|cq[whib]|lh)\b
        |overflow:\s*clip
    )|:(is|where|has)\(|@(container|layer|property)|&""",
    re.VERBOSE,
)
# tsc refuses the language's newer library, but knows only today's DOM.
NEWER_DOM = re.compile(
    r"\b(replaceChildren|toggleAttribute|getAnimations|globalThis|structuredClone|queueMicrotask)\b|\.finished\b"
)


def found(pattern, folders, suffix):
    files = [file for folder in folders for file in (ROOT / folder).rglob(f"*{suffix}")]
    assert files
    return [f"{file.name}: {it[0]}" for file in files for it in pattern.finditer(without_comments(file.read_text()))]


def without_comments(source):
    return re.sub(r"/\*.*?\*/", "", source, flags=re.DOTALL)


def test_the_style_sheets_use_nothing_newer():
    assert found(NEWER_CSS, FOLDERS, ".css") == []


def test_the_modules_call_nothing_newer():
    assert found(NEWER_DOM, MODULES, ".js") == []


@pytest.mark.parametrize("css", ["gap: 1em", "inset: 0", "width: min(1em, 2%)", "a:is(b)", "rotate: 2deg", "top: 1dvh"])
def test_the_check_catches(css):
    assert NEWER_CSS.search(css)
