from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("games", "0009_fill_people_and_watchers")]

    operations = [
        *(migrations.RemoveField("player", name) for name in ("user", "linked_by", "first_seat", "anonymised")),
        *(migrations.RemoveField("table", name) for name in ("old_watchers", "game_started_at", "countdown_restarted")),
        migrations.AlterField(
            "player", "person", models.ForeignKey("games.person", models.PROTECT, related_name="seats")
        ),
    ]
