"""Static files are fetched once, and an upgrade replaces all of them together."""

import gzip
import itertools
from types import SimpleNamespace

import pytest
from django.templatetags.static import static

from heist_service.plumbing.assets import storage
from heist_service.plumbing.assets.catalog import catalog_url

FETCHED = "performance.getEntriesByType('resource').filter(it => it.transferSize).map(it => it.name)"


@pytest.fixture
def folder(settings, tmp_path, monkeypatch):
    """One more folder of static files, in a world where a second passes between any two looks at it."""
    monkeypatch.setattr(storage, "time", SimpleNamespace(monotonic=itertools.count(-(10**6)).__next__))
    settings.STATICFILES_DIRS = [tmp_path]
    for name in ("main.js", "first.js"):
        (tmp_path / name).write_text("export const upgraded = false;\n")
    (tmp_path / "card.svg").write_text("<svg/>")
    yield tmp_path
    storage._version.cache_clear()  # noqa: SLF001


@pytest.mark.parametrize("name", ["heist/css/base.css", "heist/art/emblems.svg", "bundles/phone.js"])
def test_a_versioned_file_is_compressed_and_kept(client, name):
    reply = client.get(static(name), headers={"Accept-Encoding": "gzip"})
    assert "immutable" in reply["Cache-Control"]
    assert gzip.decompress(reply.getvalue()) == client.get(f"/static/{name}").getvalue()


def test_an_upgrade_changes_every_address_and_never_mixes_code(client, folder):
    names = ("main.js", "bundles/phone.js", "heist/css/base.css", "card.svg")
    *old_code, old_picture = map(static, names)
    (folder / "first.js").write_text("export const upgraded = true;\n")
    assert not {*old_code, old_picture} & set(map(static, names))
    assert b"upgraded" in client.get(static("first.js")).getvalue()
    assert [client.get(url).status_code for url in old_code] == [404] * 3
    reply = client.get(old_picture)
    assert (reply.getvalue(), reply["Cache-Control"]) == (b"<svg/>", "no-cache")


def test_safari_gets_the_part_of_a_video_that_it_asks_for(client):
    reply = client.get(static("games/shared/awake.mp4"), headers={"Range": "bytes=0-1", "Accept-Encoding": "gzip"})
    assert (reply.status_code, len(reply.getvalue())) == (206, 2)


def test_the_catalogue_is_kept_only_under_its_own_hash(client):
    assert "immutable" in client.get(catalog_url())["Cache-Control"]
    assert client.get(f"{catalog_url()}0")["Cache-Control"] == "no-store"


def test_a_phone_that_has_been_before_fetches_only_the_page_and_the_table(server, new_page):
    code = server.http.post("/api/v1/tables/", json={}).json()["code"]
    page = new_page()

    def fetched_for_the_door():
        page.goto(f"{server.page_url}/play/{code}/")
        page.get_by_role("textbox").first.wait_for()
        page.wait_for_function("() => [...document.images].every((image) => image.complete)")
        return page.evaluate(FETCHED)

    assert len([url for url in fetched_for_the_door() if ".js" in url]) <= 3
    again = fetched_for_the_door()
    assert [url for url in again if "/api/" not in url and not url.endswith("/icon.svg")] == []
    assert len(again) <= 3
