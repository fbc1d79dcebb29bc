"""A gang's standings, records, race and grudges, in a fixed number of queries however much it has played."""

from collections.abc import Sequence
from datetime import timedelta
from itertools import accumulate
from typing import get_args

import msgspec
from django.utils import timezone
from msgspec.structs import asdict, astuple

from games.engine.rules.settings import Settings
from games.models import Status, Table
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
            linked=member.user_id is not None,
            former=member.anonymised,
            **asdict(season.scores.get(member.pk, Score())),
        )
        rows.append(row)
    return rows


def overview(gang: Gang) -> shapes.GangOut:
    members, sums, year = list(gang.members.all()), totals(gang), timezone.now().year
    all_time, season = ranked(members, sums.all_time, sums.streaks), sums.years.get(year, Season())
    return shapes.GangOut(
        id=gang.pk,
        key=gang.key,
        name=gang.name,
        settings=msgspec.convert(gang.settings, Settings),
        created_at=gang.created_at,
        games=sums.all_time.games,
        members=all_time,
        this_year=shapes.GangYear(year, season.games, [it for it in ranked(members, season, sums.streaks) if it.games]),
        records=_records(sums, {member.pk: member for member in members}),
        race=_race(sums, [member for member in all_time[:RACE_LINES] if member.wins]),
        open_table=_open_table(gang),
    )


def _open_table(gang: Gang) -> str | None:
    """So that a member who taps "Play again" joins the table on the shared screen, and does not open another."""
    recent = Table.objects.filter(of_gang__gang=gang, active_at__gt=timezone.now() - STILL_OPEN)
    waiting = recent.filter(created_at__gt=gang.created_at).exclude(status=Status.FINISHED).order_by("-created_at")
    return waiting.values_list("code", flat=True).first()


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


def grudges(gang: Gang) -> list[shapes.GangGrudge]:
    return [
        shapes.GangGrudge(member, other, *astuple(rivalry))
        for member, rivals in totals(gang).rivalries.items()
        for other, rivalry in rivals.items()
    ]
