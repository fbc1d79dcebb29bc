from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("accounts", "0004_find_removals"),
    ]

    operations = [
        migrations.AddField(
            model_name="result",
            name="busts",
            field=models.PositiveIntegerField(default=0),
        ),
        migrations.AddField(
            model_name="result",
            name="duplicate",
            field=models.BooleanField(default=False),
        ),
        migrations.DeleteModel(
            name="CountedGame",
        ),
    ]
