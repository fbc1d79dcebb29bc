from django.apps.registry import Apps
from django.db import migrations, models

from games.faces import free_face


def give_faces(apps: Apps, schema_editor: object) -> None:
    """A member has the face of their first seat."""
    seats = apps.get_model("games", "Player").objects.order_by("pk")
    for member in apps.get_model("gangs", "Member").objects.all():
        seat = seats.filter(person=member.person).first()
        member.face = seat.face if seat else free_face(member.name, ())
        member.save(update_fields=["face"])


class Migration(migrations.Migration):
    dependencies = [("gangs", "0001_initial"), ("games", "0005_faces")]

    operations = [
        migrations.AddField("member", "face", models.CharField(default="", max_length=16), preserve_default=False),
        migrations.RunPython(give_faces, migrations.RunPython.noop),
    ]
