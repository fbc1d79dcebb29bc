from django.utils import translation

from games.tables.story.lines import line, word

NAMES = {0: "Ana", 1: "Inés"}


def test_spanish_joins_a_list_by_the_sound_of_its_last_name():
    with translation.override("es"):
        assert word(line("%(names)s", seats=[0, 1]), NAMES) == "Ana e Inés"
        assert word(line("%(names)s", seats=[1, 0]), NAMES) == "Inés y Ana"


def test_german_gives_a_card_its_case():
    with translation.override("de"):
        assert word(line("%(role_as_subject)s, %(role_as_object)s", {"role": "thief"}), NAMES) == "der Dieb, den Dieb"
