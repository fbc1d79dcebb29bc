"""From a scripted game to what is told of it. A game that is still going is called off first."""

from datetime import UTC, datetime

from games.history.awards import word_award
from games.history.folding import by_turn
from games.history.game_rules import GameRules
from games.history.moment_text import word_moment
from games.history.summary import summarise
from games.history.turn_text import account_of
from games.history.wording import Words


def recap_of(game):
    if not game.facts.over:
        game.call_off()
    return summarise(GameRules(game.book), game.events, [datetime.now(UTC)] * len(game.events))


def digest_of(game):
    return recap_of(game).digest


def words_of(game):
    return Words(game.book, {seat: name.title() for seat, name in enumerate(game.names)})


def moments_of(game):
    return [word_moment(moment, words_of(game)) for moment in recap_of(game).moments]


def awards_of(game):
    return [word_award(award, words_of(game).names[award.seat]) for award in recap_of(game).awards]


def first_account(game):
    secrets = recap_of(game).secrets[0]
    return account_of(by_turn(game.events)[0], secrets, words_of(game))
