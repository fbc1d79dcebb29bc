"""Release 1.0 stored each beat as finished text. A story now names seats, so that a deleted account's name goes."""

import json
import re
from typing import Any

from django.apps.registry import Apps
from django.db import migrations, models


def _beat(old: dict[str, Any]) -> dict[str, Any]:
    line = {"message": old["text"].replace("%", "%%")}
    content = {"event": old["event"], "line": line, "kind": "news" if old["scene"] else None}
    return {"content": content, "starts": old["at"], **{key: old[key] for key in ("n", "at", "until", "scene")}}


def _name_seats(line: dict[str, Any], seats: dict[str, int]) -> None:
    def blank(found: re.Match[str]) -> str:
        seat = seats[found[0].replace("%%", "%")]
        line.setdefault("blanks", {})[f"seat{seat}"] = seat
        return f"%(seat{seat})s"

    names = "|".join(re.escape(name.replace("%", "%%")) for name in sorted(seats, key=len, reverse=True))
    line["message"] = re.sub(rf"(?<!\w)(?:{names})(?!\w)", blank, line["message"])


def convert(apps: Apps, schema_editor: object) -> None:
    tables = apps.get_model("games", "Table").objects
    for table in tables.only("story").iterator():
        story = json.loads(table.story)
        if isinstance(story, list):
            story = {"beats": [_beat(old) for old in story], "told": story[-1]["n"] if story else 0}
        seats = dict(table.players.order_by("seat").values_list("name", "seat"))
        for beat in story.get("beats", ()):
            if seats and beat["content"]["line"].keys() == {"message"}:
                _name_seats(beat["content"]["line"], seats)
        tables.filter(pk=table.pk).update(story=json.dumps(story))


class Migration(migrations.Migration):
    dependencies = [("games", "0003_tell_people_apart")]

    operations = [
        migrations.RunPython(convert, migrations.RunPython.noop),
        migrations.AlterField("table", "story", models.TextField(default="{}")),
    ]
