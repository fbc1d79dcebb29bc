from django.apps.registry import Apps
from django.db import migrations, models


def mark_finished_games(apps: Apps, schema_editor: object) -> None:
    """Each is counted again in the background, which adds its narrative and the new columns of its results."""
    apps.get_model("games", "Game").objects.update(count_at=models.F("finished_at"))


class Migration(migrations.Migration):
    dependencies = [
        ("games", "0005_faces"),
    ]

    operations = [
        migrations.AddField(
            model_name="game",
            name="count_at",
            field=models.DateTimeField(null=True),
        ),
        migrations.AddField(
            model_name="gamearchive",
            name="narrative",
            field=models.BinaryField(null=True),
        ),
        migrations.AddIndex(
            model_name="game",
            index=models.Index(
                condition=models.Q(("count_at__isnull", False)), fields=["count_at"], name="game_count_at"
            ),
        ),
        migrations.RunPython(mark_finished_games, migrations.RunPython.noop),
    ]
