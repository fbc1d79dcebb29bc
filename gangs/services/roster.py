"""What a gang does as its tables open and fill. `games.tables.rosters` and `circles` say what each method is for."""

from collections.abc import Mapping

from django.utils.translation import gettext as _

from games.models import Person, Player, Table
from games.names import unused_name
from games.tables import errors
from games.tables.circles import Circle
from games.tables.ending import recount
from gangs import checks
from gangs.limits import MOST_GAMES
from gangs.models import Gang, GangTable, Member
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

    def circle(self, table: Table) -> Circle:
        return GangCircle(tables.of_table(table).gang)

    def circles_of(self, person: Person) -> list[Circle]:
        return [GangCircle(gang) for gang in Gang.objects.filter(members__person=person).order_by("pk")]


class GangCircle(Circle):
    """All of a gang's tables, and its roster."""

    def __init__(self, gang: Gang) -> None:
        super().__init__(Player.objects.filter(table__of_gang__gang=gang))
        self.gang = gang

    def regulars(self) -> list[Member]:
        return list(self.gang.members.exclude(name="").select_related("person").order_by("pk"))

    def lock(self) -> None:
        Gang.objects.filter(pk=self.gang.pk).select_for_update(no_key=True).first()

    def enrol(self, person: Person, seat: Player) -> None:
        with counting.locked(self.gang):
            if self.gang.members.filter(person=person).exists():
                return
            names = [regular.name for regular in self.regulars()]
            checks.room_on_roster(len(names))
            name = seat.name and unused_name(seat.name, names)
            member = self.gang.members.create(person=person, name=name, mark=seat.mark, face=seat.face)
            recount(member.seats)  # They have some if they were taken off the roster, and are back.

    def update(self, whose: Person, **changes: object) -> None:
        self.lock()
        self.gang.members.filter(person=whose).update(**changes)

    def withdraw(self, person: Person) -> None:
        self.lock()
        self.gang.members.filter(person=person).delete()
