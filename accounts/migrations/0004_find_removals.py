import json

from django.apps.registry import Apps
from django.db import migrations


def find_removals(apps: Apps, schema_editor: object) -> None:
    """A stored result says only that its player left. The game's log says whether the host removed them."""
    events = apps.get_model("games", "LoggedEvent").objects
    for result in apps.get_model("accounts", "Result").objects.filter(left=True).select_related("player"):
        notices = map(json.loads, events.filter(game=result.game_id, kind="notice").values_list("data", flat=True))
        if any((notice["what"], notice.get("seat")) == ("removed", result.player.seat) for notice in notices):
            result.removed = True
            result.save(update_fields=["removed"])


class Migration(migrations.Migration):
    dependencies = [("accounts", "0003_plain_names_and_removals")]

    operations = [migrations.RunPython(find_removals, migrations.RunPython.noop)]
