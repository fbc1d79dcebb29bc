"""Release 1.0 did not know that somebody who left a table had come back."""

from importlib import import_module

from django.apps import apps
from django.utils import timezone

from accounts.models import User
from games.models import Player
from tests.accounts.archive import seat_people

migration = import_module("games.migrations.0003_tell_people_apart")


def test_seats_under_one_name_at_one_table_become_one_person_unless_their_accounts_differ(db):
    accounts = {"Cy": User.objects.create_user("cyril"), "CY": User.objects.create_user("cynthia")}
    seat_people(["Ben", "Cy", "ben", "cy", "CY", "BEN"], **accounts)
    seat_people(["Ben"])
    Player.objects.update(left_at=timezone.now())
    migration.join_those_who_came_back(apps, None)
    people = list(Player.objects.order_by("table", "seat").values_list("person", flat=True))
    assert [people.index(person) for person in people] == [0, 1, 0, 1, 4, 0, 6]
    assert not Player.objects.exclude(first_seat=None).exists()
