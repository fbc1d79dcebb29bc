"""How long a turn takes the people at a table, going by the games that they have played."""

from collections.abc import Sequence
from typing import Any

from games.models import Game, Table
from games.tables import signals
from games.tables.guide.length import TurnLength

RECENT_GAMES = 10


def turn_length(table: Table) -> TurnLength:
    """From the gang's latest games, or else this table's. A game of one turn was probably a false start."""
    answers: Sequence[tuple[object, Any]] = signals.related_games_wanted.send(Table, table=table)
    related = (found for _receiver, found in answers if found is not None)
    games = next(related, Game.objects.filter(table=table))
    recent = games.filter(turns__gt=1).order_by("-finished_at").values_list("seconds", "turns")[:RECENT_GAMES]
    if not recent:
        return TurnLength()
    seconds, turns = map(sum, zip(*recent, strict=True))
    return TurnLength(round(seconds / turns), games=len(recent))
