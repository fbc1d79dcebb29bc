"""A gang's standings, records, race and grudges, in a fixed number of queries however much it has played."""

from collections.abc import Sequence
from datetime import timedelta
from itertools import accumulate
from typing import get_args

import msgspec
from django.db.models import Exists, OuterRef
from django.utils import timezone
from msgspec.structs import asdict

from accounts.models import Grudge
from accounts.selectors.grudges import COUNTS, DEEDS, summed
from games.engine.rules.settings import Settings
from games.models import Player, Table
from games.tables.guide.setting_texts import describe
from gangs import shapes
from gangs.models import Gang, Member
from gangs.selectors.totals import totals
from gangs.totals import RecordKind, Score, Season, Totals

RACE_LINES = 6
RACE_POINTS = 60
STILL_OPEN = timedelta(hours=2)


def ranked(members: Sequence[Member], season: Season, streaks: dict[int, int]) -> list[shapes.GangMember]:
    """Those who have yet to play come last."""
    places = season.places()
    rows = []
    for member in sorted(members, key=lambda member: (places.get(member.pk, len(places) + 1), member.pk)):
        row = shapes.GangMember(
            id=member.pk,
            name=member.shown_name,
            mark=member.mark,
            face=member.face,
            place=places.get(member.pk),
            streak=streaks.get(member.pk, 0),
            linked=member.person.user_id is not None,
            former=not member.name,
            **asdict(season.scores.get(member.pk, Score())),
        )
        rows.append(row)
    return rows


def overview(gang: Gang) -> shapes.GangOut:
    members, sums, year = list(gang.members.select_related("person")), totals(gang), gang.year_of(timezone.now())
    all_time, season = ranked(members, sums.all_time, sums.streaks), sums.years.get(year, Season())
    settings = msgspec.convert(gang.settings, Settings)
    return shapes.GangOut(
        id=gang.pk,
        key=gang.key,
        name=gang.name,
        settings=settings,
        rules=describe(settings),
        time_zone=gang.time_zone or None,
        created_at=gang.created_at,
        games=sums.all_time.games,
        members=all_time,
        this_year=shapes.GangYear(year, season.games, [it for it in ranked(members, season, sums.streaks) if it.games]),
        records=_records(sums, {member.pk: member for member in members}),
        race=_race(sums, [member for member in all_time[:RACE_LINES] if member.wins]),
        open_table=_open_table(gang),
    )


def _open_table(gang: Gang) -> str | None:
    """The table that the gang is at, for "Play again": the one that was last in use, preferring one with people."""
    recent = Table.objects.filter(of_gang__gang=gang, active_at__gt=timezone.now() - STILL_OPEN)
    seated = Exists(Player.objects.filter(table=OuterRef("pk"), human=True, left_at=None))
    return recent.order_by(seated.desc(), "-active_at").values_list("code", flat=True).first()


def _records(sums: Totals, members: dict[int, Member]) -> list[shapes.GangRecord]:
    return [
        shapes.GangRecord(
            kind, holder.pk, holder.shown_name, holder.mark, holder.face, record.value, record.game, record.at
        )
        for kind in get_args(RecordKind)
        if (record := sums.records.get(kind)) and (holder := members.get(record.member))
    ]


def _race(sums: Totals, leaders: list[shapes.GangMember]) -> shapes.GangRace:
    played = len(sums.winners)
    after = sorted({round(played * step / RACE_POINTS) for step in range(RACE_POINTS + 1)})
    lines = []
    for member in leaders:
        wins = list(accumulate((member.id in winners for winners in sums.winners), initial=0))
        lines.append(
            shapes.RaceLine(member.id, member.name, member.mark, member.face, [wins[games] for games in after])
        )
    return shapes.GangRace(after, lines)


def between_members(gang: Gang, only: Member | None = None) -> dict[tuple[int, int], dict[str, int]]:
    """A grudge book's `COUNTS`, by the ids of a member and of a rival. The first is each member, or `only` this one."""
    members = dict(gang.members.values_list("person", "pk"))
    rows = Grudge.objects.filter(result__game__table__of_gang__gang=gang, result__duplicate=False)
    rows = rows.filter(result__player__person=only.person_id) if only else rows
    return {
        (members[one], members[other]): dict(zip(COUNTS, map(int, sums), strict=True))
        for one, other, *sums in summed(rows, "result__player__person", "other__person")
        if one in members and other in members
    }


def grudges(gang: Gang) -> list[shapes.GangGrudge]:
    """Both ways round, between each two members."""
    found = between_members(gang)
    return [shapes.GangGrudge(*pair, *(found[pair][it] for it in ("games", "ahead", *DEEDS))) for pair in sorted(found)]
