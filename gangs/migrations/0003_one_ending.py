import django.utils.timezone
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("gangs", "0002_faces"),
    ]

    operations = [
        migrations.AddField(
            model_name="gang",
            name="settings_at",
            field=models.DateTimeField(default=django.utils.timezone.now),
        ),
        migrations.AddField(
            model_name="gang",
            name="time_zone",
            field=models.CharField(blank=True, max_length=64),
        ),
        migrations.DeleteModel(
            name="StoredScorecard",
        ),
    ]
