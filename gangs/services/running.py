"""What whoever runs a gang can do to it as a whole."""

from collections.abc import Mapping
from contextlib import suppress

from games.models import Table
from games.tables import errors
from games.tables.services import tables
from games.tables.services.editing import edit_room
from games.tables.tokens import digest
from gangs import checks, keys
from gangs.models import Gang
from gangs.services.counting import locked


def change(gang: Gang, name: str | None = None, settings: Mapping[str, object] | None = None) -> None:
    """Its rules count from its next table."""
    with locked(gang):
        if name is not None:
            gang.name = checks.gang_name(name)
        if settings is not None:
            gang.settings = tables.changed_settings(gang.settings, settings)
        gang.save(update_fields=["name", "settings"])
    tell_its_tables(gang)


def replace_link(gang: Gang) -> None:
    """The old link stops working, and no seat or screen can fetch the new one until it is invited again."""
    with locked(gang):
        gang.key = keys.new_key()
        gang.save(update_fields=["key"])
        gang.invitations.all().delete()
        gang.tables.update(opener_invited=False)


def replace_owner_token(gang: Gang) -> str:
    """Whoever is handed the token calls this, which ends it for whoever handed it on."""
    token = keys.new_owner_token()
    gang.owner_digest = digest(token)
    gang.save(update_fields=["owner_digest"])
    return token


def delete(gang: Gang) -> None:
    """Its tables and their games stay, and belong to no gang."""
    _set_name_at_tables(gang, "")
    gang.delete()


def tell_its_tables(gang: Gang) -> None:
    """Their screens fetch the gang again."""
    _set_name_at_tables(gang, gang.name)


def _set_name_at_tables(gang: Gang, name: str) -> None:
    its_tables = Table.objects.filter(of_gang__gang=gang)
    its_tables.filter(code=None).exclude(gang_name=name).update(gang_name=name)
    for table_id in its_tables.exclude(code=None).values_list("pk", flat=True):
        with suppress(errors.UnknownCode), edit_room(table_id) as room:  # housekeeping may just have removed it
            room.table.gang_name, room.changed = name, True
