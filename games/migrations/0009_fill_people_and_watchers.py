"""Gives every seat, watcher and member a `Person`.

Until now a seat had an account and, apart from that, a `person` value that tied it to other seats and to a member.
An account is one person from here on, so its seats, and those that were tied to them, take one new value.
"""

from collections import defaultdict
from uuid import UUID, uuid4

from django.apps.registry import Apps
from django.db import migrations
from django.db.models import F, OuterRef, Subquery

from games.names import unused_name


def prove_seats(apps: Apps, schema_editor: object) -> None:
    Player, Table = apps.get_model("games", "Player"), apps.get_model("games", "Table")
    owned = Player.objects.exclude(user=None)
    owned.update(proof="own")
    owned.filter(linked_by="roster").update(proof="link")
    # An account that left a game, and finished it as a guest, was given that result. It keeps it.
    credited = apps.get_model("accounts", "Result").objects.filter(player__user=None).exclude(user=None)
    for seat, user in credited.values_list("player", "user"):
        Player.objects.filter(pk=seat).update(user=user, proof="link")
    Player.objects.filter(anonymised=True).update(name="")
    apps.get_model("gangs", "Member").objects.filter(anonymised=True).update(name="")
    Player.objects.update(heard_at=Subquery(Table.objects.filter(pk=OuterRef("table")).values("active_at")))


def make_people(apps: Apps, schema_editor: object) -> None:
    Person, Player = apps.get_model("games", "Person"), apps.get_model("games", "Player")
    Member = apps.get_model("gangs", "Member")
    accounts = {user: uuid4() for user in apps.get_model("accounts", "User").objects.values_list("pk", flat=True)}
    gang_of = dict(apps.get_model("gangs", "GangTable").objects.values_list("table", "gang"))
    seats, members = list(Player.objects.order_by("pk")), list(Member.objects.order_by("pk"))
    on_roster = {(member.gang_id, member.person) for member in members}

    # Whose each old value is, in each gang or outside any: the linked account's, or else the first to have sat as it.
    owners = {(member.gang_id, member.person): member.user_id for member in members if member.user_id}
    enrolled = {(gang, user) for (gang, _person), user in owners.items()}
    for seat in seats:
        gang = gang_of.get(seat.table_id)
        key, is_member = (gang, seat.person), (gang, seat.person) in on_roster
        if (
            seat.user_id
            and key not in owners
            and (gang is None or (is_member and (gang, seat.user_id) not in enrolled))
        ):
            owners[key] = seat.user_id
            enrolled.add((gang, seat.user_id))

    def person(gang: UUID | None, old: UUID, user: int | None = None) -> UUID:
        return accounts.get(user or owners.get((gang, old)), old)

    names = defaultdict(list)
    for member in members:
        member.person = person(member.gang_id, member.person)
        names[member.gang_id].append(member.name)
    Member.objects.bulk_update(members, ["person"], batch_size=500)
    for seat in seats:
        gang = gang_of.get(seat.table_id)
        was_member, seat.person = (gang, seat.person) in on_roster, person(gang, seat.person, seat.user_id)
        if was_member and seat.user_id and (gang, seat.user_id) not in enrolled:  # It sat as another account's member.
            name = unused_name(seat.name, names[gang])
            Member.objects.create(gang_id=gang, person=seat.person, name=name, mark=seat.mark, face=seat.face)
            names[gang].append(name)
            enrolled.add((gang, seat.user_id))
    Player.objects.bulk_update(seats, ["person"], batch_size=500)
    users = {person: user for user, person in accounts.items()}
    everybody = {row.person for row in (*seats, *members)} | users.keys()
    Person.objects.bulk_create((Person(pk=pk, user_id=users.get(pk)) for pk in everybody), batch_size=500)


def make_watchers(apps: Apps, schema_editor: object) -> None:
    Person, SeatToken = apps.get_model("games", "Person"), apps.get_model("games", "SeatToken")
    for table in apps.get_model("games", "Table").objects.filter(watchers_admitted__gt=0):
        for position, old in enumerate(table.old_watchers):
            last = table.players.filter(seat=old["last_seat"]).first()
            if account := Person.objects.exclude(user=None).filter(user=old["user_id"]).first():
                person, proof = account.pk, "own"
            else:
                person, proof = last.person if last else Person.objects.create().pk, "name"
            who = {"name": old["name"], "person_id": person, "proof": proof, "last_seat": last}
            place = {"number": old["id"], "position": position, "wants_seat": old["wants_seat"]}
            watcher = table.watchers.create(**who, **place, heard_at=table.active_at)
            for digest, sign_in in old["digests"].items():
                token = {"player": None, "watcher": watcher, "live": True, "sign_in": sign_in}
                SeatToken.objects.update_or_create(digest=digest, defaults=token)
    kept = apps.get_model("games", "Player").objects.filter(linked_by__in=SeatToken.objects.values("pk"))
    kept.update(kept_by=F("linked_by"))


class Migration(migrations.Migration):
    dependencies = [
        ("games", "0008_people_and_watchers"),
        ("accounts", "0005_one_ending"),
        ("gangs", "0003_one_ending"),
    ]

    operations = [migrations.RunPython(step) for step in (prove_seats, make_people, make_watchers)]
