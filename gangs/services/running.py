"""What whoever runs a gang can do to it as a whole."""

from collections.abc import Mapping

from django.db.models import F
from django.utils import timezone

from accounts.models import User
from games.models import Table
from games.tables.services import tables
from games.tables.tokens import digest
from gangs import checks, keys
from gangs.models import Gang
from gangs.services.counting import add_up, locked, tell_its_tables


def change(
    gang: Gang, name: str | None = None, settings: Mapping[str, object] | None = None, time_zone: str | None = None
) -> None:
    """Change the gang's name, rules or time zone. New rules apply from the next table that it opens."""
    with locked(gang):
        if name is not None:
            gang.name = checks.gang_name(name)
        if settings is not None:
            gang.settings, gang.settings_at = tables.changed_settings(gang.settings, settings), timezone.now()
        if time_zone is not None:
            gang.time_zone = checks.time_zone(time_zone)
        gang.save(update_fields=["name", "settings", "settings_at", "time_zone"])
        if time_zone is not None:
            add_up(gang)
    _set_name_at_tables(gang, gang.name)
    if settings is not None:
        tell_its_tables(gang)


def replace_link(gang: Gang) -> None:
    """The old link stops working, and no seat or screen can fetch the new one until it is invited again."""
    with locked(gang):
        gang.key = keys.new_key()
        gang.save(update_fields=["key"])
        gang.invitations.all().delete()
        gang.tables.update(opener_invited=False)


def replace_owner_token(gang: Gang) -> str:
    """Give the gang a new owner's token. The old one stops working, and no account keeps the gang any more."""
    token = keys.new_owner_token()
    gang.owner_digest, gang.owner = digest(token), None
    gang.save(update_fields=["owner_digest", "owner"])
    tell_its_tables(gang)  # so that the former owner's phone finds out
    return token


def keep(gang: Gang, user: User) -> None:
    gang.owner = user
    gang.save(update_fields=["owner"])


def delete(gang: Gang) -> None:
    """Its tables and their games stay, and belong to no gang."""
    _set_name_at_tables(gang, "")
    gang.delete()


def _set_name_at_tables(gang: Gang, name: str) -> None:
    tables = Table.objects.filter(of_gang__gang=gang).exclude(gang_name=name)
    tables.update(gang_name=name, revision=F("revision") + 1)
