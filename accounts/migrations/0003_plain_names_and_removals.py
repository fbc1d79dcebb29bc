from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("accounts", "0002_stats")]

    operations = [
        migrations.RenameField("user", "haunts", "known_addresses"),
        migrations.RenameModel("Reckoning", "CountedGame"),
        migrations.AlterField(
            "countedgame",
            "game",
            models.OneToOneField(
                "games.game", models.CASCADE, primary_key=True, related_name="counted", serialize=False
            ),
        ),
        migrations.AddField("result", "removed", models.BooleanField(default=False)),
    ]
