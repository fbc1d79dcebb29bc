"""From a scripted game to what is told of it. A game that is still going is called off first."""

from games.recap.digest import digest
from games.recap.wording import Words


def digest_of(game):
    if not game.facts.over:
        game.call_off()
    return digest(game.book, game.events)


def words_of(game):
    return Words(game.book, {seat: name.title() for seat, name in enumerate(game.names)})
