import uuid

from django.conf import settings
from django.db import migrations, models

PROOFS = [("name", "Name"), ("link", "Link"), ("own", "Own")]


class Migration(migrations.Migration):
    """People and watchers get tables. The next migration fills them, and the one after drops the old columns."""

    dependencies = [("games", "0007_screen_lag"), migrations.swappable_dependency(settings.AUTH_USER_MODEL)]

    operations = [
        migrations.RenameField("table", "watchers", "old_watchers"),
        migrations.CreateModel(
            "Person",
            [
                ("id", models.UUIDField(default=uuid.uuid4, primary_key=True, serialize=False)),
                (
                    "user",
                    models.OneToOneField(settings.AUTH_USER_MODEL, models.SET_NULL, null=True, related_name="person"),
                ),
            ],
        ),
        migrations.CreateModel(
            "Watcher",
            [
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("table", models.ForeignKey("games.table", models.CASCADE, related_name="watchers", db_index=False)),
                ("number", models.PositiveIntegerField()),
                ("person", models.ForeignKey("games.person", models.PROTECT, related_name="+")),
                ("proof", models.CharField(choices=PROOFS, default="name", max_length=8)),
                ("name", models.TextField()),
                ("position", models.PositiveIntegerField()),
                ("wants_seat", models.BooleanField()),
                ("last_seat", models.ForeignKey("games.player", models.CASCADE, null=True, related_name="+")),
                ("joined_at", models.DateTimeField(null=True)),
                ("heard_at", models.DateTimeField(null=True)),
                ("requested_at", models.DateTimeField(null=True)),
                ("request_approved", models.BooleanField(default=False)),
            ],
            options={"constraints": [models.UniqueConstraint(fields=("table", "number"), name="one_watcher_a_number")]},
        ),
        migrations.AddField("player", "proof", models.CharField(choices=PROOFS, default="name", max_length=8)),
        migrations.AddField("player", "heard_at", models.DateTimeField(null=True)),
        migrations.AlterField(
            "seattoken", "player", models.ForeignKey("games.player", models.CASCADE, null=True, related_name="tokens")
        ),
        migrations.AddField(
            "seattoken", "watcher", models.ForeignKey("games.watcher", models.CASCADE, null=True, related_name="tokens")
        ),
        migrations.AddField(
            "player", "kept_by", models.ForeignKey("games.seattoken", models.SET_NULL, null=True, related_name="+")
        ),
    ]
