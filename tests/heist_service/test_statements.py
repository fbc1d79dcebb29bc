from datetime import UTC, datetime

import pytest
from django.db.models import F, TextField

from games.models import Player, Receipt, Table
from games.services.tables import open_table
from heist_service.runtime.statements import ROWS_AT_ONCE, Blank, Statement, insert, update

pytestmark = pytest.mark.django_db

BY_CODE = Statement(Table.objects.filter(code=Blank("code", TextField())).annotate(next=F("revision") + 1))


def fields(row):
    return {name: value for name, value in vars(row).items() if name != "_state"}


def test_a_statement_reads_what_django_reads_and_an_update_writes_what_it_writes():
    table, other = open_table({}, "en"), open_table({}, "de")
    changes = {"draft": {"team": ["é", None]}, "wake_at": datetime(2030, 1, 2, 3, 4, 5, 6, UTC), "paused": True}
    update(table, changes)
    for code in (table.code, other.code):
        (found,) = BY_CODE.objects(code=code)
        assert fields(found) == fields(Table.objects.get(code=code)) | {"next": 2}
    assert Table.objects.filter(**changes).get() == table

    update(table, {"draft": None})
    assert Table.objects.filter(draft__isnull=True).count() == 2


def test_a_blank_is_a_value_and_never_sql():
    open_table({}, "en")
    assert BY_CODE.rows(code="' OR 1=1 --%s") == []


def test_an_insert_takes_any_number_of_rows():
    player = Player.objects.create(table=open_table({}, "en"), seat=0, position=0, mark=0, human=True)
    keys = [f"{n:03}%s" for n in range(ROWS_AT_ONCE * 2 + 1)]
    insert(Receipt, [])
    insert(Receipt, [{"player_id": player.pk, "key": key, "body": ""} for key in keys])
    assert sorted(Receipt.objects.values_list("key", flat=True)) == keys
