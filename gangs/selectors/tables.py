"""A gang as its table sees it: the standings, and how the last game moved them."""

from collections.abc import Iterator, Sequence

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, ngettext, ngettext_lazy

from games.models import Player, Table
from games.names import isolated
from games.tables import errors
from gangs import shapes
from gangs.models import GangTable
from gangs.selectors.standings import ranked
from gangs.selectors.totals import totals
from gangs.totals import SHORTEST_STREAK, LastGame, Totals

_RECORD_BROKEN = {
    "biggest_haul": gettext_lazy("%(name)s breaks the record for the biggest haul, with $%(count)d."),
    "most_lies_believed": ngettext_lazy(
        "%(name)s breaks a record, with %(count)d lie believed.",
        "%(name)s breaks a record, with %(count)d lies believed.",
        "count",
    ),
    "most_busts": ngettext_lazy(
        "%(name)s breaks a record, with %(count)d bust.", "%(name)s breaks a record, with %(count)d busts.", "count"
    ),
    "longest_streak": ngettext_lazy(
        "%(name)s breaks a record, with %(count)d win in a row.",
        "%(name)s breaks a record, with %(count)d wins in a row.",
        "count",
    ),
    "most_claims_proved": ngettext_lazy(
        "%(name)s breaks a record, with %(count)d claim proved true.",
        "%(name)s breaks a record, with %(count)d claims proved true.",
        "count",
    ),
    "most_favours_kept": ngettext_lazy(
        "%(name)s breaks a record, with %(count)d promise kept.",
        "%(name)s breaks a record, with %(count)d promises kept.",
        "count",
    ),
    "most_favours_broken": ngettext_lazy(
        "%(name)s breaks a record, with %(count)d promise broken.",
        "%(name)s breaks a record, with %(count)d promises broken.",
        "count",
    ),
}


def of_table(table: Table) -> GangTable:
    try:
        return GangTable.objects.select_related("gang").get(table=table.pk)
    except GangTable.DoesNotExist:
        raise errors.NotFound("no_gang", _("This table is not a gang's.")) from None


def at_table(table: Table, seated: Sequence[Player], token_digest: str) -> shapes.TableGang:
    """`token_digest` is of the caller's token: a seat's, that of the browser that opened the table, or any other."""
    gang_table = of_table(table)
    gang, sums = gang_table.gang, totals(gang_table.gang)
    members, people = list(gang.members.select_related("person")), {player.person_id for player in seated}
    here = {member.pk for member in members if member.person_id in people}
    last = sums.last_game if sums.last_game and sums.last_game.game == table.game_id else None
    before = last.places_before if last else {}
    rows = []
    for it in ranked(members, sums.all_time, sums.streaks):
        moved = before.get(it.id, it.place) - it.place if it.place else 0
        rows.append(
            shapes.GangPlace(it.name, it.mark, it.face, it.place, it.games, it.wins, it.cash, moved, it.id in here)
        )
    opener = gang_table.opener_invited and token_digest == table.opener_digest
    invited = opener or gang.invitations.filter(token=token_digest).exists()
    return shapes.TableGang(
        id=gang.pk,
        name=gang.name,
        games=sums.all_time.games,
        members=rows,
        game=last.game if last else None,
        news=list(_news(sums, last, {member.pk: isolated(member.shown_name) for member in members})) if last else [],
        other_rules=table.settings != gang.settings,
        key=gang.key if invited else None,
    )


def _news(sums: Totals, last: LastGame, names: dict[int, str]) -> Iterator[str]:
    champion = sums.all_time.champion()
    if champion in names and champion != last.champion_before:
        first = sums.all_time.games == 1
        sentence = _("%(name)s is the gang's first champion.") if first else _("%(name)s is the new champion.")
        yield sentence % {"name": names[champion]}
    for member in last.winners:
        wins = sums.streaks[member]
        if member in names and wins >= SHORTEST_STREAK and "longest_streak" not in last.records_broken:
            sentence = ngettext(
                "%(name)s has won %(count)d game in a row.", "%(name)s has won %(count)d games in a row.", wins
            )
            yield sentence % {"name": names[member], "count": wins}
    for kind in last.records_broken:
        record = sums.records[kind]
        if record.member in names:
            yield _RECORD_BROKEN[kind] % {"name": names[record.member], "count": record.value}
