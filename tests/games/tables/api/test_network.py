"""The shared screen's help when phones cannot connect."""

import pytest
import segno

from heist_service.plumbing.web import visitors
from tests.support.party import call, ok


@pytest.fixture(autouse=True)
def _nobody_yet(monkeypatch):
    monkeypatch.setattr(visitors, "_last_seen", {})


def test_only_another_device_counts_as_getting_through(night, client, settings, monkeypatch):
    def reached(**caller):
        return ok(client.get(f"/api/v1/tables/{night.code}/network/", **caller))["reached"]

    television, phone = {"REMOTE_ADDR": "192.0.2.7"}, {"REMOTE_ADDR": "192.0.2.8"}
    client.get("/", HTTP_HOST="localhost")
    client.get(f"/table/{night.code}/", **television)
    assert reached(**television) is False
    client.get(f"/play/{night.code}/", **phone)
    assert reached(**television) is True
    monkeypatch.setattr(visitors, "LATELY", 0)
    assert reached(**television) is False
    settings.PRODUCTION = True
    assert reached(**television) is None


@pytest.mark.parametrize(
    ("typed", "scanned"),
    [
        ({"name": " Zoë's; café ", "password": "open:sesame"}, r"WIFI:T:WPA;S:Zoë's\; café;P:open\:sesame;;"),
        ({"name": "Lobby"}, "WIFI:T:nopass;S:Lobby;;"),
    ],
)
def test_the_wifi_code_says_what_was_typed(client, typed, scanned):
    expected = segno.make_qr(scanned, encoding="utf-8").svg_data_uri(light="#fff")
    assert ok(call(client, "POST", "wifi-codes/", typed))["qr"] == expected


@pytest.mark.parametrize(("field", "text"), [("name", " "), ("name", "é" * 17), ("password", "short")])
def test_what_cannot_be_a_wifi_is_named(client, field, text):
    assert list(call(client, "POST", "wifi-codes/", {"name": "Hideout", field: text}).json()["fields"]) == [field]
