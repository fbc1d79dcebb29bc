"""Nothing can make a turn's log grow without bound."""

import pytest

from games.tables.services import turn_limits


@pytest.fixture(autouse=True)
def _small_limits(monkeypatch):
    for name in ("MOST_PAYMENTS", "MOST_CLAIMS", "MOST_CHANGES_OF_MIND", "MOST_NOTICES"):
        monkeypatch.setattr(turn_limits, name, 2)


def test_each_player_may_pay_so_often_in_a_turn(night):
    night.start().play_a_turn()

    def payment(payer, key):
        return (payer, "POST", "payments/", {"to": 1 - payer, "amount": 1}), {"Idempotency_Key": key}

    for call, key in (payment(0, "a"), payment(0, "b"), payment(0, "b"), payment(1, "a")):
        night.do(*call, **key)
    call, key = payment(0, "c")
    assert night.refusal(*call, **key) == (409, "too_many_payments")
    night.play_a_turn()
    night.do(*call, **key)


def test_claims_and_changes_of_mind_are_limited_for_each_player(night):
    night.start()
    for number in (1, 2):
        night.do(1, "POST", "claims/", {"pick": number})
    assert night.refusal(1, "POST", "claims/", {"pick": 3}) == (409, "too_many_claims")
    night.do(2, "POST", "claims/", {"pick": 3})
    night.answer(0, 0, 1)
    for order in ("play", "ask"):
        night.do(1, "PUT", "order/", {"order": order})
    assert night.refusal(1, "PUT", "order/", {"order": "play"}) == (409, "too_many_changes")
    night.do(2, "PUT", "order/", {"order": "play"})


def test_a_table_past_its_notices_can_still_resume_and_lose_a_player(night):
    night.start().do(0, "PUT", "lock/")
    night.do(0, "PUT", "pause/")
    night.do(0, "DELETE", "pause/")
    assert night.refusal(0, "PUT", "pause/") == (409, "too_many_changes")
    assert night.refusal(0, "PUT", "host/", {"seat": 1}) == (409, "too_many_changes")
    night.do(3, "DELETE", "players/3/")
    night.play_a_turn()
    assert night.do(0, "PUT", "pause/")["paused"]
