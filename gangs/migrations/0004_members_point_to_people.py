from django.conf import settings
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("gangs", "0003_one_ending"),
        ("games", "0010_seats_point_to_people"),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.RemoveConstraint("member", "one_member_an_account"),
        migrations.RemoveField("member", "user"),
        migrations.RemoveField("member", "anonymised"),
        migrations.AlterField(
            "member", "person", models.ForeignKey("games.person", models.PROTECT, related_name="members")
        ),
        migrations.AddField(
            "gang", "owner", models.ForeignKey(settings.AUTH_USER_MODEL, models.SET_NULL, null=True, related_name="+")
        ),
        migrations.CreateModel(
            "LinkRequest",
            [
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("member", models.ForeignKey("gangs.member", models.CASCADE, related_name="link_requests")),
                ("user", models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="+")),
            ],
        ),
    ]
