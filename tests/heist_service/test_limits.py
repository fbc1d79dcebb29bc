import time

import pytest

from heist_service.plumbing.web.errors import ApiError
from heist_service.plumbing.web.limits import Limit
from tests.support.waiting import eventually


@pytest.fixture(params=["memory", "redis"])
def _either_store(request, settings):
    if request.param == "redis":
        settings.REDIS_URL = request.getfixturevalue("redis").url


def allowed(call, key):
    try:
        call(key)
    except ApiError as error:
        return {429: False}[error.status]
    return True


@pytest.mark.usefixtures("_either_store")
def test_spending_counts_and_checking_does_not():
    limit = Limit("guesses", 2, 60)
    calls = [limit.check, limit.check, limit.check, limit.spend, limit.check, limit.spend, limit.check, limit.spend]
    assert [allowed(call, "ana") for call in calls] == [True] * 6 + [False] * 2
    assert allowed(limit.spend, "ben")
    assert allowed(Limit("joins", 2, 60).spend, "ana")


@pytest.mark.usefixtures("_either_store")
def test_a_window_closes_however_often_it_is_tried():
    limit = Limit("guesses", 1, 1)
    eventually(lambda: not allowed(limit.spend, "ana"), every=0)
    assert eventually(lambda: allowed(limit.spend, "ana"))


def test_limits_can_be_switched_off(settings):
    settings.HEIST_RATE_LIMITS = False
    assert allowed(Limit("nothing", 0, 60).spend, "ana")


def test_a_clock_that_is_put_back_does_not_keep_a_window_shut(monkeypatch):
    limit, now = Limit("moves", 1, 60), time.time()
    assert [allowed(limit.spend, "ana"), allowed(limit.spend, "ana")] == [True, False]
    monkeypatch.setattr(time, "time", lambda: now - 3600)
    assert [allowed(limit.spend, "ana") for _ in range(3)] == [True, True, False]
