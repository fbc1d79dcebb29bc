from collections import defaultdict
from uuid import UUID

from django.apps.registry import Apps
from django.db import migrations, models

from games.faces import APPLIANCES, free_face


def give_faces(apps: Apps, schema_editor: object) -> None:
    """Each person has the same face in all of their seats, unless somebody who is still at that table has it."""
    players = apps.get_model("games", "Player").objects
    usual: dict[UUID, str] = {}
    seated: dict[int, set[str]] = defaultdict(set)
    given: dict[int, set[str]] = defaultdict(set)
    rows = list(players.order_by("pk").only("table", "name", "human", "person", "left_at"))
    for player in rows:
        table, own = player.table_id, usual.get(player.person, "") if player.human else APPLIANCES[0]
        player.face = free_face(player.name, seated[table], own, avoid=given[table])
        usual.setdefault(player.person, player.face)
        given[table].add(player.face)
        if player.left_at is None:
            seated[table].add(player.face)
    players.bulk_update(rows, ["face"], batch_size=500)


class Migration(migrations.Migration):
    dependencies = [("games", "0004_stories_name_seats")]

    operations = [
        migrations.AddField("player", "face", models.CharField(default="", max_length=16), preserve_default=False),
        migrations.RunPython(give_faces, migrations.RunPython.noop),
    ]
