"""Looking takes no lock and sees one moment, a room loses no write, and the cache is never stale."""

import gc
import weakref

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from games.models import Table
from games.tables import log, selectors, snapshots
from games.tables.services.editing import edit_room
from tests.support.night import rows, undone
from tests.support.party import call, ok


def stored_view(night, seat=None):
    snapshots.forget_all()
    return night.view(seat)


@pytest.mark.parametrize("path", ["", "rules/", "standings/", "players/1/request/"])
@pytest.mark.parametrize("cached", [True, False])
def test_looking_neither_locks_nor_writes(night, path, cached):
    night.to_the_countdown()
    if not cached:
        snapshots.forget_all()
    with CaptureQueriesContext(connection) as queries:
        night.do(1, "GET", path)
    assert queries
    assert all(query["sql"].startswith("SELECT") and " FOR " not in query["sql"] for query in queries)


def test_a_look_at_an_unchanged_table_is_one_query(night, django_assert_num_queries):
    night.to_the_countdown()
    with django_assert_num_queries(1):
        night.view(2)


def test_a_move_reads_nothing_but_the_tables_version(night):
    prompt = night.to_the_window().view(2)["prompt"]["id"]
    with CaptureQueriesContext(connection) as queries:
        night.do(2, "POST", "answers/", {"prompt": prompt, "choice": ["pass"]})
    assert sum(query["sql"].startswith("SELECT") for query in queries) == 1


def test_a_move_in_the_middle_of_a_look_is_seen_whole_or_not_at_all(night, monkeypatch):
    night.start()
    read = log.read

    def read_after_a_move(*arguments):
        monkeypatch.setattr(log, "read", read)
        night.answer(0, 0, 1)
        snapshots.forget_all()
        return read(*arguments)

    snapshots.forget_all()
    monkeypatch.setattr(log, "read", read_after_a_move)
    assert night.view() == stored_view(night)
    assert night.view()["team"] == [0, 1]


def test_whatever_is_changed_in_a_room_is_saved_and_raises_the_revision(night, broadcasts):
    before = night.view()
    with edit_room(night.code) as room:
        room.table.settings["target"] = 11
    with edit_room(night.code) as room:
        room.player_at(1).name = "Benedict"
    view = night.view()
    assert (view["settings"]["target"], view["players"][1]["name"]) == (11, "Benedict")
    assert (view["revision"] - before["revision"], len(broadcasts)) == (2, 2)
    assert view == stored_view(night)


def test_a_room_that_is_left_alone_writes_nothing(night, broadcasts):
    night.to_the_countdown()
    before, broadcasts[:] = rows(), []
    with edit_room(night.code):
        pass
    assert (rows(), broadcasts) == (before, [])


def test_a_change_that_fails_leaves_the_cached_table_alone(night):
    before = night.to_the_window().view(2)

    def fail():
        with edit_room(night.code) as room:
            room.table.settings["target"], room.player_at(2).name = 11, "Nobody"
            room.facts.cash[2] = 7
            raise LookupError

    with pytest.raises(LookupError):
        fail()
    assert night.view(2) == before


def test_after_a_rollback_another_history_is_not_mistaken_for_the_cached_one(night):
    night.start()
    with undone(night.watch):
        night.answer(0, 0, 1)
        lost = selectors.snapshot(night.code)
    assert night.view()["team"] == []
    night.answer(0, 0, 2)
    snapshots.remember(lost)  # as another process would still have it
    assert night.view()["team"] == [0, 2]


def test_a_row_that_is_written_directly_is_read_afresh(night):
    night.view()
    Table.objects.update(locked=True)
    assert night.view()["locked"]
    table = night.table
    table.locked = False
    table.save(update_fields=["locked"])
    assert not night.view()["locked"]


def test_the_cache_is_bounded(night, monkeypatch):
    monkeypatch.setattr(snapshots, "MOST_CACHED", 1)
    snapshots.forget_all()
    first = selectors.snapshot(night.code).table
    assert snapshots.cached(first.pk, first.version)
    ok(call(night.http, "POST", "tables/", {}))
    assert snapshots.cached(first.pk, first.version) is None


def test_a_snapshot_that_is_dropped_needs_no_garbage_collection(night):
    """Snapshots live long enough to wait for a full collection, which stops a busy process for over half a second."""
    night.to_the_countdown()
    snapshots.forget_all()
    snapshot = selectors.snapshot(night.code)
    snapshot.views.json(snapshot.players[0])
    left = [weakref.ref(it) for it in (snapshot, snapshot.views, snapshot.sights, snapshot.table)]
    gc.disable()
    try:
        snapshots.forget_all()
        del snapshot
        assert [it() for it in left] == [None] * 4
    finally:
        gc.enable()
