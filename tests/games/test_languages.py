"""Each caller's text is in the language that they ask for, and otherwise in the table's."""

import json
import subprocess

import pytest

from games.tables import languages, selectors
from games.tables.story import narration
from tests.support.night import Night, moment
from tests.support.party import call, ok

# Dutch stands in for any language, so that these tests do not depend on a translation that is shipped.
DUTCH = {
    "Heist %(turn)d: %(boss)s is the Boss.": "Kraak %(turn)d: %(boss)s is vanaf dit ogenblik de Baas van de bende.",
    "%(name)s is choosing a team. Talk your way in.": "%(name)s kiest een ploeg.",
    "Who is on the team?": "Wie gaat er mee?",
    "Only the host can do that.": "Dat mag alleen de gastheer.",
}


@pytest.fixture(autouse=True)
def _dutch(settings, tmp_path):
    folder = tmp_path / "nl/LC_MESSAGES"
    folder.mkdir(parents=True)
    entries = {"": "Content-Type: text/plain; charset=UTF-8\n", **DUTCH}
    catalogue = "\n".join(f"msgid {json.dumps(key)}\nmsgstr {json.dumps(text)}\n" for key, text in entries.items())
    subprocess.run(["msgfmt", "-o", folder / "django.mo", "-"], input=catalogue.encode(), check=True)
    settings.LOCALE_PATHS, settings.LANGUAGES = [tmp_path], [("en", "en"), ("nl", "nl"), ("pt-br", "pt-br")]


def texts(view):
    return view["story"][-1]["text"][:5], view["question"]["text"][:9], view["prompt"]["text"][:3]


ENGLISH, IN_DUTCH = ("Heist", "Ana is ch", "Who"), ("Kraak", "Ana kiest", "Wie")


@pytest.mark.parametrize(
    ("asked", "chosen"),
    [
        (None, "nl"),
        ("", "nl"),
        ("*", "nl"),
        ("ja", "nl"),
        ("en-GB,en;q=0.9", "en"),
        ("ja,en;q=0.2", "en"),
        ("pt_BR", "pt-br"),
        ("pt", "pt-br"),
        (" EN ", "en"),
    ],
)
def test_choosing_a_language(asked, chosen):
    assert languages.choose(asked, "nl") == chosen


def test_one_table_is_read_in_two_languages_at_once(night):
    night.start()
    assert texts(night.do(0, "GET", Accept_Language="nl-BE")) == IN_DUTCH
    assert texts(night.view(0)) == ENGLISH
    assert night.call(1, "PUT", "lock/", Accept_Language="nl").json()["detail"] == "Dat mag alleen de gastheer."


def test_a_caller_who_asks_for_none_gets_the_tables_whatever_their_cookie(watch, dealer, client):
    night = Night(watch, code=ok(call(client, "POST", "tables/", {}, Accept_Language="nl"))["code"]).start()
    night.http.cookies["django_language"] = "en"
    assert texts(night.view(0)) == IN_DUTCH
    assert texts(night.do(0, "GET", Accept_Language="en")) == ENGLISH
    assert night.call(1, "PUT", "lock/").json()["detail"] == "Dat mag alleen de gastheer."


def test_scenes_are_timed_in_the_shared_screens_language(night):
    assert not night.view()["has_screen"]
    assert night.do(None, "PUT", "screen/", {"language": "nl"})["has_screen"]
    view = night.do(0, "POST", "games/", Accept_Language="en")
    deal, dutch = view["story"][-1], night.do(None, "GET", Accept_Language="nl")["story"][-1]["text"]
    assert (moment(deal["until"]) - moment(deal["at"])).total_seconds() >= len(dutch) / 17 > len(deal["text"]) / 10
    assert not view["has_screen"]


def test_a_move_words_only_its_new_beats_once_for_each_language(night, monkeypatch):
    def look():
        room = selectors.snapshot(night.code)
        return [room.views.json(viewer, language) for viewer in room.players for language in ("en", "nl")]

    night.start().wait(60)
    night.do(1, "POST", "claims/", {})
    look()
    worded, word = [], narration.word
    monkeypatch.setattr(narration, "word", lambda line, names: worded.append(line) or word(line, names))
    night.do(2, "POST", "claims/", {})
    look()
    assert len(worded) == 2
