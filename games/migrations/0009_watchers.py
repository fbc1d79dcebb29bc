from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("games", "0008_shared_phones"),
    ]

    operations = [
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
    ]
