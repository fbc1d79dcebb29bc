"""Names and table codes, as people really type them."""

import secrets
import unicodedata
from collections.abc import Iterable
from functools import cache
from importlib.resources import files
from itertools import chain, count

import msgspec
import regex
from django.utils.translation import gettext as _

CODE_LETTERS = "BCDFHJKMNPRSTWXZ"  # no vowels, so a code spells nothing, and no G, L, Q or V to misread
LONGEST_CODE = 8
LONGEST_NAME = 20
_MOST_CODE_POINTS = 200  # twenty family emoji fit, and a tower of accents does not

# Emoji and some scripts are spelt with joiners, variation selectors and tags, so those stay in a name.
_UNSEEN = r"\p{Cc}\p{Default_Ignorable_Code_Point}\u2800"
_JUNK = regex.compile(rf"(?V1)[[{_UNSEEN}]--[\u200c\u200d\ufe0e\ufe0f\U000e0020-\U000e007f]]")
_INVISIBLE = regex.compile(rf"[{_UNSEEN}]")
_RIGHT_TO_LEFT = regex.compile(r"[\p{Bidi_Class=R}\p{Bidi_Class=AL}\p{Bidi_Class=AN}]")
_PILED_ACCENTS = regex.compile(r"(\p{Mn}{4})\p{Mn}+")


def new_code(length: int) -> str:
    return "".join(secrets.choice(CODE_LETTERS) for _letter in range(length))


def tidy_code(typed: str) -> str:
    return regex.sub(r"[^\p{L}\p{N}]", "", unicodedata.normalize("NFKC", typed)).upper()


def _squeeze(text: str) -> str:
    return " ".join(text.split())


def tidy_name(typed: str) -> str:
    return _PILED_ACCENTS.sub(r"\1", unicodedata.normalize("NFC", _squeeze(_JUNK.sub("", _squeeze(typed)))))


def name_key(name: str) -> str:
    """The same for one name in any letter case, spacing or Unicode form."""
    folded = unicodedata.normalize("NFKC", unicodedata.normalize("NFKC", _INVISIBLE.sub("", name)).casefold())
    # Turkish pairs İ with i and I with ı, which case folding does not know.
    return _squeeze(folded.replace("i\u0307", "i").replace("ı", "i").replace("’", "'"))


def unused_name(name: str, taken: Iterable[str]) -> str:
    """The name, with a number after it if it is taken."""
    keys = set(map(name_key, taken))
    numbered = (f"{name} {number}" for number in count(2))
    return next(it for it in chain([name], numbered) if name_key(it) not in keys)


def look_alike(name: str, other: str) -> bool:
    """Whether two names could be mistaken for each other, as `Blue` and `BIue` could."""
    return _skeleton(name) == _skeleton(other)


def _skeleton(name: str) -> str:
    """A capital I looks like a small l, and a capital L does not. So L is set apart before the case is folded."""
    return name_key(unicodedata.normalize("NFKD", name).translate(_prototypes()).replace("L", "\u029f"))


class _Confusable(msgspec.Struct):
    c: str


@cache
def _prototypes() -> dict[int, str]:
    """What each character is mistaken for, by Unicode's list of confusables (UTS #39).

    The library lists each pair both ways round, so the prototype is the one with the most look-alikes. Its own loader
    would keep every character's description, which takes 11 MB.
    """
    data = files("confusable_homoglyphs").joinpath("confusables.json").read_bytes()
    listed = msgspec.json.decode(data, type=dict[str, list[_Confusable]])

    def rank(text: str) -> tuple[int, int, str]:
        return len(listed.get(text, ())), len(text), text

    return {ord(one): max(one, *(it.c for it in others), key=rank) for one, others in listed.items() if len(one) == 1}


def isolated(name: str) -> str:
    """A name as it goes into a sentence. Unless it is fenced off, a right-to-left one reorders the words round it."""
    return f"\u2068{name}\u2069" if _RIGHT_TO_LEFT.search(name) else name


def former_player() -> str:
    """What somebody who has deleted their account is called, in the reader's language."""
    return _("A former player")


def as_a_name(username: str) -> str:
    """As much of a username as fits at a table."""
    return "".join(regex.findall(r"\X", username)[:LONGEST_NAME])


def is_a_name(name: str, longest: int = LONGEST_NAME) -> bool:
    """Length is counted in characters as people see them."""
    return bool(name_key(name)) and len(name) <= _MOST_CODE_POINTS and len(regex.findall(r"\X", name)) <= longest
