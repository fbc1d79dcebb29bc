import uuid

from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("games", "0003_table_version"),
    ]

    operations = [
        migrations.AddField(
            model_name="player",
            name="anonymised",
            field=models.BooleanField(default=False),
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
            name="person",
            field=models.UUIDField(db_index=True, default=uuid.uuid4),
        ),
        migrations.AddField(
            model_name="table",
            name="gang_name",
            field=models.TextField(blank=True),
        ),
        migrations.AddField(
            model_name="table",
            name="opener_digest",
            field=models.CharField(blank=True, max_length=64),
        ),
    ]
