"""Text that no page test happens to show is still marked for translation, in a way that extraction finds."""

import ast
import json
import re

from tests.support.pseudo_locale import PACKAGES, ROOT, entries

WORD = re.compile(r"[A-Za-z]{2,}")
SENTENCE = re.compile(r"[A-Z][a-z']* [a-z].*[.?!]$")

TEMPLATE_SYNTAX = re.compile(
    r"{% (blocktranslate|comment)\b.*?{% end\1 %}|{% block \w+_(?:attrs|class) %}.*?{% endblock %}"
    r"|{%.*?%}|{{.*?}}|{#.*?#}|<!--.*?-->|&\w+;",
    re.DOTALL,
)
SPOKEN_ATTRIBUTE = re.compile(r'\s(?:alt|title|placeholder|aria-(?:label|description|valuetext))="([^"]*)"')

STRING = r'"(?:[^"\\\n]|\\.)*"'
JS_MESSAGE = re.compile(rf"\bn?gettext\(\s*({STRING})(?:,\s*{STRING})?")
JS_TOKEN = re.compile(rf"//[^\n]*|/\*.*?\*/|new Error\(.*?\);|({STRING}|`[^`]*`)", re.DOTALL)
JS_PROSE = re.compile(r"(?:^.|\s)[A-Z][a-z]+(?:[\s.,:!?…]|.$)|[a-z] [a-z]+[.?!…].$")
KEYS_AND_HEADERS = re.compile(r".(Enter|Escape|Home|End|Tab|Backspace|Bearer .*).$")

MARKERS = {"_", "gettext", "gettext_lazy", "gettext_noop", "ngettext", "ngettext_lazy", "pgettext"}
# These speak to the operator or to a programmer, as in the API's reference.
IN_ENGLISH = re.compile(
    r"/(lab|command|management|migrations|runtime)/|service/settings"
    r"|/(environment|schema|examples|bodies|server|completeness|role_art)\.py"
)
FOR_PROGRAMMERS = re.compile(
    r"^(log|logger)\.|^(Value|Type|Runtime|Lookup|Assertion)Error$|^(extend_schema|OpenApi|Meta|msgspec.Meta)"
)


def sources(pattern):
    found = (path for package in PACKAGES for path in sorted((ROOT / package).rglob(pattern)))
    return [path for path in found if path.parent.name != "bundles"]


def extracted(locale_dir, domain):
    return {fields["msgid"] for _, fields in entries(locale_dir / f"el/LC_MESSAGES/{domain}.po")}


def bare_in_template(source):
    markup = TEMPLATE_SYNTAX.sub("", source)
    return WORD.findall(" ".join([re.sub(r"<[^>]*>", " ", markup), *SPOKEN_ATTRIBUTE.findall(markup)]))


def bare_in_module(source):
    strings = (re.sub(r"\${.*?}", "x", it) for it in JS_TOKEN.findall(JS_MESSAGE.sub("", source)))
    return [it for it in strings if JS_PROSE.search(it) and not KEYS_AND_HEADERS.match(it)]


def bare_in_python(node):
    if isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant):
        return []
    if isinstance(node, ast.Call) and ((name := ast.unparse(node.func)) in MARKERS or FOR_PROGRAMMERS.search(name)):
        return []
    if isinstance(node, ast.Constant | ast.JoinedStr):
        parts = getattr(node, "values", [node])
        text = "".join(str(part.value) if isinstance(part, ast.Constant) else "x" for part in parts)
        return [text] if SENTENCE.match(text) else []
    return [text for child in ast.iter_child_nodes(node) for text in bare_in_python(child)]


def test_no_template_holds_bare_text():
    assert {path: bare for path in sources("*.html") if (bare := bare_in_template(path.read_text()))} == {}


def test_no_script_holds_bare_text():
    assert {path: bare for path in sources("*.js") if (bare := bare_in_module(path.read_text()))} == {}


def test_no_python_module_holds_a_bare_sentence():
    paths = [path for path in sources("*.py") if not IN_ENGLISH.search(f"/{path.relative_to(ROOT)}")]
    assert {path: bare for path in paths if (bare := bare_in_python(ast.parse(path.read_text())))} == {}


def test_no_style_sheet_writes_a_word():
    assert [
        it for path in sources("*.css") for it in re.findall(r'content: *"[^"\\]*[A-Za-z].*', path.read_text())
    ] == []


def test_the_checks_catch_bare_text():
    assert bare_in_template('<p title="Up">{% translate "Fine" %} Down {{ name }}</p>') == ["Down", "Up"]
    assert bare_in_module('make("p", "big note", gettext("Fine"), "Pay", `${name} has left.`)') == [
        '"Pay"',
        "`x has left.`",
    ]
    assert bare_in_python(ast.parse('say(_("It is fine."), f"Wait for {name}.")')) == ["Wait for x."]


def test_extraction_finds_every_message_in_scripts(locale_dir):
    """xgettext passes over some, such as a call inside a template literal."""
    source = "".join(path.read_text() for path in sources("*.js") if path.name != "text.js")
    messages = [json.loads(it) for it in JS_MESSAGE.findall(source)]
    assert len(messages) == len(re.findall(r"\bn?gettext\(", source)), "a message is not a plain string"
    assert set(messages) - extracted(locale_dir, "djangojs") == set()


def test_extraction_finds_every_message_in_python(locale_dir):
    """xgettext passes over some, such as a call inside an f-string."""
    nodes = (node for path in sources("*.py") for node in ast.walk(ast.parse(path.read_text())))
    calls = [node for node in nodes if isinstance(node, ast.Call) and ast.unparse(node.func) in MARKERS]
    messages = [call.args[call.func.id == "pgettext"] for call in calls]
    assert [ast.unparse(it) for it in messages if isinstance(it, ast.JoinedStr | ast.BinOp)] == []
    assert {it.value for it in messages if isinstance(it, ast.Constant)} - extracted(locale_dir, "django") == set()
