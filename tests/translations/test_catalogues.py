"""Every shipped language is whole, current and compiled. `make translations` brings the files up to date."""

import gettext
import re
import tomllib

import pytest

from art.glyphs import has_glyph
from games.engine.rules.editions import all_roles
from tests.support.pseudo_locale import KEPT, ROOT, entries

LOCALES = ["de", "es", "fr", "pt_BR"]
DOMAINS = ["django", "djangojs"]
FOLDER = ROOT / "heist_service/locale"
TITLES = {role.title for role in all_roles().values()}
# Labels for different things, which a language could easily give one word.
EASILY_CONFUSED = [
    ("Join", "Sign in", "Sign up"),
    ("Leave", "Sign out"),
    ("Play on", "Take over"),
    ("Withdraw", "Remove", "Refuse"),
    ("Pitch", "Offer"),
    ("Betrays you most", "Busts you most"),
]

each_locale = pytest.mark.parametrize("locale", LOCALES)
each_domain = pytest.mark.parametrize("domain", DOMAINS)


def messages(locale, domain, folder=FOLDER):
    """Each as its text in the file, and its fields."""
    return list(entries(folder / locale / "LC_MESSAGES" / f"{domain}.po"))[1:]


def key(fields):
    return fields.get("msgctxt", ""), fields["msgid"], fields.get("msgid_plural", "")


def forms(fields):
    return [text for name, text in fields.items() if name.startswith("msgstr")]


def pairs(locale):
    """Each English message, with each form of its translation."""
    found = (fields for domain in DOMAINS for _, fields in messages(locale, domain))
    return [(fields.get("msgid_plural", fields["msgid"]), form) for fields in found for form in forms(fields)]


@each_locale
@each_domain
def test_it_has_the_messages_that_the_source_has(locale_dir, locale, domain):
    wanted = {key(fields) for _, fields in messages("el", domain, locale_dir)}
    assert {key(fields) for _, fields in messages(locale, domain)} == wanted


@each_locale
@each_domain
def test_every_message_is_translated_and_compiled(locale, domain):
    found = messages(locale, domain)
    assert [it["msgid"] for text, it in found if not all(forms(it)) or re.search("^#,.*fuzzy", text, re.M)] == []
    with (FOLDER / locale / "LC_MESSAGES" / f"{domain}.mo").open("rb") as file:
        compiled = gettext.GNUTranslations(file)

    def looked_up(context, one, many):
        one = f"{context}\x04{one}" if context else one  # how a compiled file keys a context
        return [compiled.ngettext(one, many, count) for count in (1, 2)] if many else [compiled.gettext(one)]

    def written(fields):
        return (
            [forms(fields)[compiled.plural(count)] for count in (1, 2)] if "msgid_plural" in fields else forms(fields)
        )

    assert [it["msgid"] for _, it in found if looked_up(*key(it)) != written(it)] == []


@each_locale
def test_blanks_and_tags_are_kept(locale):
    assert [text for english, text in pairs(locale) if set(KEPT.findall(text)) != set(KEPT.findall(english))] == []


@each_locale
def test_each_card_has_one_name(locale):
    cards = tomllib.loads((FOLDER / locale / "glossary.toml").read_text(encoding="utf-8"))["cards"]
    assert cards.keys() == TITLES | {"Cop"}
    translated = dict(pairs(locale))
    assert {title: translated[title] for title in TITLES} == {title: cards[title][0] for title in TITLES}
    assert len({cards[title][0] for title in TITLES}) == len(TITLES)

    named = re.compile(rf"\b({'|'.join(sorted(cards, key=len, reverse=True))})s?\b")
    accepted = cards | {"Cop": cards["Cop"] + cards["Undercover Cop"]}
    assert [
        (card, text)
        for english, text in pairs(locale)
        for card in named.findall(english.replace("Thieves", "Thief"))
        if not any(name.casefold() in text.casefold() for name in accepted[card])
    ] == []


@each_locale
def test_different_things_have_different_labels(locale):
    translated = pairs(locale)
    for labels in EASILY_CONFUSED:
        found = {(english, text.casefold()) for english, text in translated if english in labels}
        assert {english for english, _ in found} == set(labels)
        assert len({text for _, text in found}) == len(found), found


@each_locale
def test_the_display_face_has_every_letter(locale):
    letters = {letter for english, text in pairs(locale) for letter in set(text.upper()) - set(english.upper())}
    assert {letter for letter in letters if not (letter.isspace() or has_glyph(letter))} == set()
