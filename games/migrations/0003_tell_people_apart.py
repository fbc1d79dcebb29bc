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


class Migration(migrations.Migration):
    dependencies = [("games", "0002_archives_people_and_watchers")]

    operations = [migrations.RunPython(tell_people_apart, migrations.RunPython.noop)]
