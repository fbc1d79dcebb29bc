from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("games", "0006_countdowns_seen"),
    ]

    operations = [
        migrations.AddIndex(
            model_name="table",
            index=models.Index(fields=["active_at"], name="table_active_at"),
        ),
    ]
