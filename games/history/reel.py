"""The confession reel: what the shared screen shows after the winner, and when."""

from datetime import datetime
from typing import Literal

from django.utils import translation
from msgspec import Struct

from games.engine.rules.words import Seat
from games.history.awards import Award, word_award
from games.history.confession_text import Confession, word_confession
from games.history.duration import length_sentence
from games.history.finished import Contestant, FinishedGame
from games.history.ledger_types import Ledger

Show = Literal["title", "moment", "race", "awards", "standings"]

# In seconds. The screen celebrates the winner before the reel starts.
WINNER, TITLE, AFTER_A_CONFESSION, RACE, EACH_AWARD, ALL_AWARDS = 4, 2, 1.5, 7, 1.5, 3
LETTERS_A_SECOND = 14  # as the narrator speaks


class Lane(Struct):
    """`cash` has the start and then the end of each turn. It is null where this player was not in the game."""

    seat: Seat
    cash: list[int | None]


class Race(Struct):
    target: int
    lanes: list[Lane]


class Cue(Struct):
    """Show this from `at` seconds on. `index` says which of the `moments`, the confessions."""

    show: Show
    at: float
    index: int = 0


class Reel(Struct):
    """`seconds`, when it comes to rest, and the cues count from the `until` of the story's `game_ended` beat.

    When the story no longer has that beat, count from `finished_at`. `length` says how long the game took, in a
    sentence, and `played_seconds` as a number. Both leave out pauses.
    """

    seconds: float
    finished_at: datetime
    played_seconds: int
    length: str
    players: list[Contestant]
    winners: list[Seat]
    moments: list[Confession]
    race: Race
    awards: list[Award]
    cues: list[Cue]


def reel_of(game: FinishedGame) -> Reel:
    recap = game.recap
    table = game.row.table
    with translation.override(table.screen_language or table.language):  # A phone follows the shared screen's cues.
        on_screen = [word_confession(it, recap.settings, game.names) for it in recap.confessions]
    cues = _cues(on_screen, len(recap.awards), raced=any(result.cash for result in recap.results))
    return Reel(
        seconds=cues[-1].at,
        finished_at=game.finished_at,
        played_seconds=recap.seconds,
        length=length_sentence(recap.seconds),
        players=game.contestants,
        winners=recap.ledger.winners,
        moments=[word_confession(it, recap.settings, game.names) for it in recap.confessions],
        race=Race(recap.settings.target, lanes(recap.ledger)),
        awards=[word_award(award, game.players[award.seat].name) for award in recap.awards],
        cues=cues,
    )


def lanes(ledger: Ledger) -> list[Lane]:
    cash: dict[Seat, list[int | None]] = {seat: [None] * (len(ledger.turns) + 1) for seat in sorted(ledger.cash)}
    for before, turn in enumerate(ledger.turns):
        for player in turn.players:
            cash[player.seat][before : before + 2] = player.cash_before, player.cash
    return [Lane(seat, sums) for seat, sums in cash.items()]


def _cues(confessions: list[Confession], awards: int, *, raced: bool) -> list[Cue]:
    shows: list[tuple[Show, int, float]] = [("title", 0, TITLE)] if confessions else []
    for index, it in enumerate(confessions):
        shows.append(("moment", index, it.text_at + len(it.text) / LETTERS_A_SECOND + AFTER_A_CONFESSION))
    if raced:
        shows.append(("race", 0, RACE))
    if awards:
        shows.append(("awards", 0, awards * EACH_AWARD + ALL_AWARDS))
    cues, at = [], float(WINNER)
    for show, index, seconds in shows:
        cues.append(Cue(show, at, index))
        at = round(at + seconds, 1)
    return [*cues, Cue("standings", at)]
