"""What a gang does as its tables open and fill. `games.tables.rosters` says when each method is called."""

from collections.abc import Mapping
from uuid import UUID

from django.utils.translation import gettext as _

from games.models import Player, Table
from games.names import name_key
from games.tables import errors
from games.tables.ending import recount
from games.tables.rosters import Regular
from gangs import checks
from gangs.limits import MOST_GAMES
from gangs.models import GangTable, Member
from gangs.selectors import tables, totals
from gangs.services import counting


class GangRoster:
    def name_and_rules(self, key: str) -> tuple[str, Mapping[str, object]]:
        gang = totals.by_key(key)
        if totals.finished_games(gang).count() >= MOST_GAMES:
            detail = _("This gang has played %(most)d games, which is all that one can hold. Make a new gang.")
            raise errors.Conflict("gang_full", detail % {"most": MOST_GAMES})
        return gang.name, gang.settings

    def adopt(self, key: str, table: Table) -> None:
        GangTable.objects.create(table=table, gang=totals.by_key(key), opener_invited=True)

    def regulars(self, table: Table) -> list[Regular]:
        members = Member.objects.filter(gang__tables=table.pk, anonymised=False).order_by("pk")
        return [Regular(*row) for row in members.values_list("person", "name", "mark", "face", "user")]

    def enrol(self, table: Table, newcomer: Regular) -> None:
        gang = tables.of_table(table).gang
        with counting.locked(gang):
            checks.room_on_roster(gang.members.filter(anonymised=False).count())
            member = Member(
                gang=gang, person=newcomer.person, name=newcomer.name, mark=newcomer.mark, face=newcomer.face
            )
            has_a_past = member.seats.exists()  # they were taken off the roster, and are back
            if not has_a_past and not gang.members.filter(user=newcomer.user_id).exists():
                member.user_id = newcomer.user_id
            member.save()
            if has_a_past:
                recount(member.seats)

    def rename(self, table: Table, player: Player) -> None:
        member = _new_tonight(table, player.person)
        if member and all(
            name_key(it.name) != name_key(player.name) for it in member.gang.members.exclude(pk=member.pk)
        ):
            member.name = player.name
            member.save(update_fields=["name"])

    def keep_face(self, table: Table, player: Player) -> None:
        Member.objects.filter(gang__tables=table.pk, person=player.person).update(face=player.face)

    def withdraw(self, table: Table, person: UUID) -> None:
        member = _new_tonight(table, person)
        if member and member.pk not in totals.totals(member.gang).all_time.scores:
            member.delete()

    def regroup(self, table: Table) -> None:
        recount(table.players.all())


def _new_tonight(table: Table, person: UUID) -> Member | None:
    """The person's member, if it has had no seat but this. Only whoever runs the gang may change a regular."""
    member = Member.objects.filter(gang__tables=table.pk, person=person).select_related("gang").first()
    return (
        member if member and member.seats.count() <= 1 and not member.seats.exclude(table=table.pk).exists() else None
    )
