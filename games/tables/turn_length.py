"""How long a turn takes the people at a table, going by the games that they have played."""

from django.db.models import Q

from games.models import Game, Table
from games.tables.guide.length import TurnLength

RECENT_GAMES = 10


def turn_length(table: Table) -> TurnLength:
    """From the gang's latest games, or else this table's. A game of one turn was probably a false start."""
    same_people = Q(table__of_gang__gang__tables=table.pk) if table.gang_name else Q(table=table.pk)
    games = Game.objects.filter(same_people)
    recent = games.filter(turns__gt=1).order_by("-finished_at").values_list("seconds", "turns")[:RECENT_GAMES]
    if not recent:
        return TurnLength()
    seconds, turns = map(sum, zip(*recent, strict=True))
    return TurnLength(round(seconds / turns), games=len(recent))
