import pytest

from games.names import CODE_LETTERS

FAMILY = "👨‍👩‍👧‍👦"


@pytest.mark.parametrize("name", ["Zoë", "李雷", "🦊", "O'Neil", "<b>x</b>", "%(seat)s", "x" * 20, FAMILY * 20, "❤️"])
def test_a_name_is_shown_as_typed(gather, name):
    view = gather([name]).view()
    assert view["players"][0]["name"] == name
    assert name in view["story"][-1]["text"]


@pytest.mark.parametrize(
    ("typed", "shown"),
    [(" Mary \t Ann\n", "Mary Ann"), ("Zoe\u0308", "Zoë"), ("\u202eSam", "Sam"), ("A\u200b \u200b B", "A B")],
)
def test_a_name_loses_what_cannot_be_seen(gather, typed, shown):
    assert gather([typed]).player(0)["name"] == shown


def test_a_name_that_looks_like_another_is_taken(gather):
    night = gather(["Sam", "Zoë", "O'Neil"])
    for name in ["Sam", "sam ", "S\u200bam", "Sam\u200d", "ＳＡＭ", "ZOE\u0308", "o’neil"]:
        assert night.refusal(None, "POST", "players/", {"name": name}) == (409, "name_taken"), name


def test_what_is_no_name_is_refused_with_the_reason(gather):
    night = gather(0)
    for name in ["", "   ", "\u200b", "\u200d", "\u3164", "\u2800", "x" * 21, "🦊" * 21]:
        assert night.refusal(None, "POST", "players/", {"name": name}) == (400, "bad_name"), ascii(name)
    for name in [None, ["Sam"], "Sa\0m"]:
        assert night.refusal(None, "POST", "players/", {"name": name}) == (400, "invalid")


def test_a_code_works_however_it_is_typed(night):
    code = night.code
    wide = "".join(chr(ord(letter) + 0xFEE0) for letter in code)
    for night.code in [f"%20{code.lower()}", f"{code[:2]}%20{code[2:]}", f"{code}%20", "-".join(code), wide]:
        assert night.view()["code"] == code


def test_a_code_spells_nothing_and_cannot_be_misread(night):
    assert len(night.code) == 4
    assert set(night.code) <= set(CODE_LETTERS)
    assert not set(CODE_LETTERS) & set("AEIOUYLQ01")
