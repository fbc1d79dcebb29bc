import uuid

import django.db.models.deletion
from django.db import migrations, models

import games.models


class Migration(migrations.Migration):
    dependencies = [
        ("games", "0001_initial"),
    ]

    operations = [
        migrations.CreateModel(
            name="GameArchive",
            fields=[
                (
                    "game",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        primary_key=True,
                        related_name="archive",
                        serialize=False,
                        to="games.game",
                    ),
                ),
                ("recap", models.BinaryField()),
                ("events", models.BinaryField()),
            ],
        ),
        migrations.CreateModel(
            name="PackedAnswers",
            fields=[
                (
                    "pk",
                    models.CompositePrimaryKey(
                        "table_id", "game_number", blank=True, editable=False, primary_key=True, serialize=False
                    ),
                ),
                ("game_number", models.CharField(max_length=16)),
                ("answers", models.BinaryField()),
                (
                    "table",
                    models.ForeignKey(
                        db_index=False, on_delete=django.db.models.deletion.CASCADE, related_name="+", to="games.table"
                    ),
                ),
            ],
        ),
        migrations.AddField(
            model_name="game",
            name="rules_version",
            field=models.PositiveSmallIntegerField(default=1),
        ),
        migrations.AddField(
            model_name="game",
            name="seconds",
            field=models.PositiveIntegerField(null=True),
        ),
        migrations.AddField(
            model_name="game",
            name="turns",
            field=models.PositiveIntegerField(null=True),
        ),
        migrations.AddField(
            model_name="player",
            name="anonymised",
            field=models.BooleanField(default=False),
        ),
        migrations.AddField(
            model_name="player",
            name="deadline_seen",
            field=models.DateTimeField(null=True),
        ),
        migrations.AddField(
            model_name="player",
            name="first_seat",
            field=models.PositiveIntegerField(null=True),
        ),
        migrations.AddField(
            model_name="player",
            name="joined_at",
            field=models.DateTimeField(null=True),
        ),
        migrations.AddField(
            model_name="player",
            name="linked_by",
            field=models.CharField(blank=True, max_length=64),
        ),
        migrations.AddField(
            model_name="player",
            name="on_page",
            field=models.BooleanField(default=False),
        ),
        migrations.AddField(
            model_name="player",
            name="person",
            field=models.UUIDField(db_index=True, default=uuid.uuid4),
        ),
        migrations.AddField(
            model_name="player",
            name="phone",
            field=models.PositiveIntegerField(null=True),
        ),
        migrations.AddField(
            model_name="table",
            name="gang_name",
            field=models.TextField(blank=True),
        ),
        migrations.AddField(
            model_name="table",
            name="has_screen",
            field=models.BooleanField(default=False),
        ),
        migrations.AddField(
            model_name="table",
            name="opener_digest",
            field=models.CharField(blank=True, max_length=64),
        ),
        migrations.AddField(
            model_name="table",
            name="screen_language",
            field=models.CharField(blank=True, max_length=16),
        ),
        migrations.AddField(
            model_name="table",
            name="version",
            field=models.BigIntegerField(default=games.models.new_version),
        ),
        migrations.AddField(
            model_name="table",
            name="watchers",
            field=models.JSONField(default=list),
        ),
        migrations.AddField(
            model_name="table",
            name="watchers_admitted",
            field=models.PositiveIntegerField(default=0),
        ),
        migrations.AddIndex(
            model_name="table",
            index=models.Index(fields=["active_at"], name="table_active_at"),
        ),
    ]
