from collections import Counter
from random import Random

from games.engine.bots import CHARACTERS
from games.engine.bots.talk.cues import cues_for_a_draft
from games.engine.bots.talk.lines import LINES
from games.engine.bots.talk.occasions import Cue, Occasion
from games.engine.bots.talk.speech import REMEMBERED, Speech
from games.engine.bots.talk.voices import VOICES
from games.engine.rules.editions import rulebook_for
from games.engine.rules.events import PublicEvent
from games.engine.rules.settings import Settings
from games.engine.sight import Sights
from games.lab.play import Player, play
from tests.support.stories import BOSS, MUSCLE, NARC, THIEF, deal

EVERY_LINE = [line for lines in (LINES, *VOICES.values()) for messages in lines.values() for line in messages]


def test_every_character_has_a_short_line_for_every_occasion_and_no_two_lines_are_alike():
    assert set(VOICES) == set(CHARACTERS)
    for character, voice in VOICES.items():
        never = {Occasion.CAUGHT_OUT} if character == "honest" else set()
        assert voice.keys() | LINES.keys() >= set(Occasion) - never
    assert len(set(EVERY_LINE)) == len(EVERY_LINE)
    assert max(len(line % {"name": "Ana"}) for line in EVERY_LINE) <= 50


def test_a_game_repeats_no_line_more_than_twice_even_with_five_of_one_character():
    book, speech = rulebook_for(Settings(target=40)), Speech(dict.fromkeys(range(1, 6), "liar"), [], Random(0))
    sights, heard = Sights(book), Counter()
    for event in play(book, [Player("liar")] * 6, Random(0)):
        for _event, line in speech.after(sights, [event] if isinstance(event, PublicEvent) else []):
            assert line.seat != 0
            assert line.about is not None or "%(name)s" not in line.message
            heard[line.message] += sights.facts.turn <= REMEMBERED
    assert sights.facts.turn >= REMEMBERED
    assert (max(heard.values()), len(heard) > 30) == (2, True)


def test_the_reasons_for_a_team_are_true_of_it():
    game = deal(ana=BOSS, ben=MUSCLE, cy=THIEF, dee=NARC, cash={"cy": 9}).claim("ben", MUSCLE)
    game.shake("ana", "dee", "hire", ("takings", 1))
    assert set(cues_for_a_draft(game.facts, [0, 1, 3], None)) == {
        Cue(0, Occasion.TEAM),
        Cue(0, Occasion.BELIEVES, 1),
        Cue(0, Occasion.DROPS_LEADER, 2),
        Cue(0, Occasion.OWES_A_PLACE, 3),
    }
    assert list(cues_for_a_draft(game.facts, [0, 1, 3], [0, 1])) == [Cue(0, Occasion.RETHINKS, 3)]
