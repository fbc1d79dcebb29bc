import uuid

from django.apps.registry import Apps
from django.db import migrations


def tell_people_apart(apps: Apps, schema_editor: object) -> None:
    """The new column gave every stored seat the same default. Each is a person of its own."""
    players = apps.get_model("games", "Player").objects
    players.bulk_update(
        [players.model(pk=pk, person=uuid.uuid4()) for pk in players.values_list("pk", flat=True)],
        ["person"],
        batch_size=500,
    )
    players.filter(name="A former player", human=True, user=None).update(anonymised=True)


def join_those_who_came_back(apps: Apps, schema_editor: object) -> None:
    """A seat under the name of one that had been left at its table is the same person, unless their accounts differ.

    `first_seat` stays empty, because a finished game's result is worked out from it.
    """
    players = apps.get_model("games", "Player").objects
    left: dict[tuple[int, str], tuple[uuid.UUID, int | None]] = {}
    came_back = []
    seats = players.filter(human=True, anonymised=False).order_by("table", "seat")
    for player in seats.only("table", "name", "user", "person", "left_at").iterator():
        key = (player.table_id, player.name.casefold())
        person, user_id = left.pop(key, (None, None))
        if person and (None in (user_id, player.user_id) or user_id == player.user_id):
            player.person = person
            came_back.append(player)
        if player.left_at:
            left[key] = (player.person, player.user_id or user_id)
    players.bulk_update(came_back, ["person"], batch_size=500)


class Migration(migrations.Migration):
    dependencies = [("games", "0002_archives_people_and_watchers")]

    operations = [
        migrations.RunPython(tell_people_apart, migrations.RunPython.noop),
        migrations.RunPython(join_those_who_came_back, migrations.RunPython.noop),
    ]
