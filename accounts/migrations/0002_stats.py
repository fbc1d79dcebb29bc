import django.db.models.deletion
from django.conf import settings
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("accounts", "0001_initial"),
        ("games", "0001_initial"),
    ]

    operations = [
        migrations.CreateModel(
            name="Reckoning",
            fields=[
                (
                    "game",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        primary_key=True,
                        related_name="reckoning",
                        serialize=False,
                        to="games.game",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Result",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                (
                    "game",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="results",
                        to="games.game",
                    ),
                ),
                (
                    "player",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="results", to="games.player"
                    ),
                ),
                (
                    "user",
                    models.ForeignKey(
                        db_index=False,
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="results",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
                ("finished_at", models.DateTimeField()),
                ("called_off", models.BooleanField()),
                ("players", models.PositiveIntegerField()),
                ("place", models.PositiveIntegerField()),
                ("won", models.BooleanField()),
                ("left", models.BooleanField()),
                ("in_person", models.BooleanField()),
                ("rated", models.BooleanField()),
                ("cash", models.IntegerField()),
                ("claims", models.PositiveIntegerField(default=0)),
                ("lies", models.PositiveIntegerField(default=0)),
                ("lies_caught", models.PositiveIntegerField(default=0)),
            ],
            options={
                "constraints": [
                    models.UniqueConstraint(fields=("game", "player"), name="one_result_a_seat"),
                    models.UniqueConstraint(fields=("user", "game"), name="one_result_an_account"),
                ],
            },
        ),
        migrations.CreateModel(
            name="RoleResult",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                (
                    "result",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="roles", to="accounts.result"
                    ),
                ),
                ("role", models.CharField(max_length=32)),
                ("heists", models.PositiveIntegerField(default=0)),
                ("on_team", models.PositiveIntegerField(default=0)),
                ("successes", models.PositiveIntegerField(default=0)),
                ("cash", models.IntegerField(default=0)),
            ],
        ),
        migrations.CreateModel(
            name="Grudge",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                (
                    "result",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="grudges", to="accounts.result"
                    ),
                ),
                (
                    "other",
                    models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name="+", to="games.player"),
                ),
                ("lead", models.IntegerField(default=0)),
                ("robbed", models.PositiveIntegerField(default=0)),
                ("robbed_by", models.PositiveIntegerField(default=0)),
                ("busted", models.PositiveIntegerField(default=0)),
                ("busted_by", models.PositiveIntegerField(default=0)),
                ("paid", models.PositiveBigIntegerField(default=0)),
                ("paid_by", models.PositiveBigIntegerField(default=0)),
                ("picked", models.PositiveIntegerField(default=0)),
                ("picked_by", models.PositiveIntegerField(default=0)),
            ],
        ),
        migrations.CreateModel(
            name="RatingRound",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                (
                    "game",
                    models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name="+", to="games.game"),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Rating",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                (
                    "round",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="ratings", to="accounts.ratinground"
                    ),
                ),
                (
                    "player",
                    models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name="+", to="games.player"),
                ),
                (
                    "user",
                    models.ForeignKey(
                        db_index=False,
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="ratings",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
                ("mu_before", models.FloatField()),
                ("sigma_before", models.FloatField()),
                ("mu", models.FloatField()),
                ("sigma", models.FloatField()),
            ],
            options={
                "constraints": [models.UniqueConstraint(fields=("user", "round"), name="one_rating_a_round")],
            },
        ),
    ]
