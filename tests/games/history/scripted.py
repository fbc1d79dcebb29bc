"""From a scripted game to what is told of it. A game that is still going is called off first."""

from datetime import UTC, datetime

from games.history.awards import word_award
from games.history.confession_text import word_confession
from games.history.game_rules import GameRules
from games.history.narrative import narrate
from games.history.replay import word_account
from games.history.summary import summarise
from tests.support.stories import BOSS, MUSCLE, NARC, THIEF, deal


def recap_of(game):
    if not game.facts.over:
        game.call_off()
    return summarise(GameRules(game.book), game.events, [datetime.now(UTC)] * len(game.events))


def ledger_of(game):
    return recap_of(game).ledger


def names_of(game):
    return {seat: name.title() for seat, name in enumerate(game.names)}


def confessions_of(game):
    return [
        word_confession(confession, game.book.settings, names_of(game)) for confession in recap_of(game).confessions
    ]


def awards_of(game):
    return [word_award(award, names_of(game)[award.seat]) for award in recap_of(game).awards]


def first_account(game):
    return word_account(narrate(recap_of(game), game.events).accounts[0], names_of(game))


def a_cut_and_a_broken_promise():
    """Ana hires Ben for a cut, as promised. Cy lies, takes $2 to lie low, and calls the cops all the same."""
    story = deal(ana=BOSS, ben=NARC, cy=THIEF, loot=[4, 3, 1], cash={"ana": 2}).claim("cy", MUSCLE)
    story.shake("ana", "ben", "hire", ("takings", 1)).shake("cy", "ana", "lie_low", ("cash", 2))
    story.lock_team("ana", "ben").roll(5).reveal("cy").finish_turn()
    story.call_last_heist()
    return story.lock_team("ben", "ana").roll(5).finish_turn()
