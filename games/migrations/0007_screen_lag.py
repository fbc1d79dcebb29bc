from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("games", "0006_one_ending"),
    ]

    operations = [
        migrations.AddField(
            model_name="table",
            name="screen_flash",
            field=models.DateTimeField(null=True),
        ),
        migrations.AddField(
            model_name="table",
            name="screen_lag",
            field=models.FloatField(default=0),
        ),
    ]
