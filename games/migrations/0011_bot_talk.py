from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("games", "0010_seats_point_to_people"),
    ]

    operations = [
        migrations.AddField(
            model_name="table",
            name="bot_talk",
            field=models.TextField(default="{}"),
        ),
    ]
