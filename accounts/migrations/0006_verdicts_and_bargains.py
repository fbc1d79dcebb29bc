from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("accounts", "0005_one_ending"),
    ]

    operations = [
        migrations.AddField(
            model_name="grudge",
            name="betrayed",
            field=models.PositiveIntegerField(default=0),
        ),
        migrations.AddField(
            model_name="grudge",
            name="betrayed_by",
            field=models.PositiveIntegerField(default=0),
        ),
        migrations.AddField(
            model_name="grudge",
            name="kept",
            field=models.PositiveIntegerField(default=0),
        ),
        migrations.AddField(
            model_name="grudge",
            name="kept_by",
            field=models.PositiveIntegerField(default=0),
        ),
        migrations.AddField(
            model_name="grudge",
            name="lied",
            field=models.PositiveIntegerField(default=0),
        ),
        migrations.AddField(
            model_name="grudge",
            name="lied_by",
            field=models.PositiveIntegerField(default=0),
        ),
        migrations.AddField(
            model_name="result",
            name="bargains",
            field=models.PositiveIntegerField(default=0),
        ),
        migrations.AddField(
            model_name="result",
            name="claims_proved",
            field=models.PositiveIntegerField(default=0),
        ),
        migrations.AddField(
            model_name="result",
            name="favours_broken",
            field=models.PositiveIntegerField(default=0),
        ),
        migrations.AddField(
            model_name="result",
            name="favours_kept",
            field=models.PositiveIntegerField(default=0),
        ),
    ]
