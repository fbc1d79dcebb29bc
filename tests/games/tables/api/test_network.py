"""The shared screen's help when phones cannot connect."""

import pytest

from heist_service.plumbing.web import visitors
from tests.support.party import ok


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
