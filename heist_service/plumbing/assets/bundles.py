"""Joins a module and all that it imports into one script: `x.bundle.js` is made from `x.js` when it is asked for.

The phone has some seventy modules. Over plain http a browser fetches six at a time, so they would cost it a dozen round
trips. A bundler would need Node, or a build step. This knows only the forms of `import` and `export` that Heist uses,
and refuses any other.
"""

import functools
import json
import posixpath
import re
from pathlib import Path

from django.contrib.staticfiles import finders

SUFFIX = ".bundle.js"
IMPORT = re.compile(r'^import (?:\{([\w$\s,]*)\} from )?"(\.[^"]+)";', re.MULTILINE)
EXPORT = re.compile(r"^export (?=(?:(?:async )?function|class|const|let) (?:([\w$]+)|\{([\w$\s,]+)\}))", re.MULTILINE)
ANY_OTHER_FORM = re.compile(r"^(?:import|export)\b.*", re.MULTILINE)

# As in a browser, every module's exports exist before any module runs, so modules may import each other. `with` and the
# getters make an imported name follow its variable, with no need to parse the code that uses it.
MODULE = """
// {name}
with ({{ __proto__: null, {imports} }}) modules.push(function* () {{ "use strict";
yield exported[{name}] = {{ {exports} }};
{code}
}}());
"""
BUNDLE = """{{
const exported = {{}}, modules = [];
{modules}
for (const module of modules) module.next();
for (const module of modules) module.next();
}}
"""


class CannotBundle(ImportError):
    pass


@functools.lru_cache(maxsize=8)
def bundle(entry: str, version: str) -> str:
    """`version` is here for the cache, which a change to any file must miss."""
    modules: list[str] = []
    _add(entry, modules, set())
    return BUNDLE.format(modules="".join(modules))


def _add(name: str, modules: list[str], seen: set[str]) -> None:
    """Each module comes after those that it imports, which is the order in which a browser runs them."""
    if name in seen:
        return
    seen.add(name)
    if not (file := finders.find(name)):
        raise CannotBundle(f"There is no module {name}.")
    source = Path(file).read_text(encoding="utf-8")
    code = EXPORT.sub("", IMPORT.sub("", source))
    if unknown := ANY_OTHER_FORM.search(code):
        raise CannotBundle(f"{name} has `{unknown[0]}`. Use `import {{ a, b as c }} from`, and export declarations.")

    imports = []
    for names, path in IMPORT.findall(source):
        imported = posixpath.normpath(posixpath.join(posixpath.dirname(name), path))
        _add(imported, modules, seen)
        imports += [_getter(words[-1], f"exported[{json.dumps(imported)}].{words[0]}") for words in _split(names)]
    exports = [_getter(it, it) for one, several in EXPORT.findall(source) for (it,) in _split(one or several)]
    modules.append(MODULE.format(name=json.dumps(name), imports="".join(imports), exports="".join(exports), code=code))


def _split(names: str) -> list[list[str]]:
    return [words for name in names.split(",") if (words := name.split())]


def _getter(name: str, value: str) -> str:
    return f"get {name}() {{ return {value}; }}, "
