import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from tests.support.night import rows
from tests.support.party import call


def cash(view):
    return [player["cash"] for player in view["players"]]


@pytest.fixture
def paid(night):
    """In the second turn, with $6 for seat 0 and $5 for seat 1, who is the Boss."""
    night.start().play_a_turn()
    return night


def test_a_wrong_answer_is_refused_with_its_cause(night):
    prompt = night.start().view(0)["prompt"]["id"]
    promise = {"seat": 2, "if": "stops_cop", "pick": 1}
    for seat, changes, refusal in [
        (1, {}, (403, "not_asked")),
        (0, {"prompt": "0.0.0"}, (409, "prompt_passed")),
        (0, {"choice": [0]}, (400, "wrong_count")),
        (0, {"choice": [0, 0]}, (400, "not_an_option")),
        (0, {"choice": [0, 10**30]}, (400, "not_an_option")),
        (0, {"choice": [1, 2]}, (400, "boss_not_on_team")),
        (0, {"shares": [1, 1]}, (400, "shares_not_wanted")),
        (0, {"conditions": [promise]}, (400, "condition_for_outsider")),
        (0, {"conditions": [promise | {"if": "sings"}]}, (400, "invalid")),
        (0, {"choice": [0, True]}, (400, "invalid")),
        (0, {"choice": "01"}, (400, "invalid")),
    ]:
        body = {"prompt": prompt, "choice": [0, 1]} | changes
        assert night.refusal(seat, "POST", "answers/", body) == refusal, changes
        if refusal[0] == 400:
            assert night.call(seat, "POST", "answers/", body).json()["fields"]


def test_every_failure_is_json(night):
    path, token = f"tables/{night.code}/answers/", night.tokens[0]
    headers = {"Authorization": f"Bearer {token}"}
    replies = {
        (400, "malformed"): night.http.post(f"/api/v1/{path}", "{", "application/json", headers=headers),
        (400, "invalid"): call(night.http, "POST", path, [], token),
        (401, "bad_token"): call(night.http, "POST", path, {}),
        (404, "no_such_table"): call(night.http, "GET", "tables/AAAA/"),
        (404, "no_such_game"): call(night.http, "GET", "games/00000000-0000-4000-8000-000000000000/events/"),
        (404, "no_such_seat"): night.call(0, "DELETE", f"players/{10**30}/"),
        (404, "not_found"): call(night.http, "GET", "games/7/events/"),
        (405, "method_not_allowed"): call(night.http, "GET", path),
        (415, "unsupported_media_type"): night.http.post(f"/api/v1/{path}", "x", "text/plain", headers=headers),
    }
    assert [(reply.status_code, reply.json()["code"]) for reply in replies.values()] == list(replies)


@pytest.mark.parametrize("header", ["Bearer seat_made_up", "Bearer nonsense", "Bearer", "Basic QW5hOg==", "Bearer é"])
def test_a_bad_token_is_never_taken_for_no_token(night, header):
    assert night.refusal(None, "GET", Authorization=header) == (401, "bad_token")


def test_an_option_is_read_as_typed(night):
    assert night.start().answer(0, "1", 0)["team"] == [1, 0]
    assert night.answer(2, " PASS ")["waiting_on"] == [3]


def test_a_condition_is_public(night):
    promise = {"seat": 1, "if": "stops_cop", "pick": 1}
    night.start().answer(0, 0, 1, conditions=[promise])
    assert night.view()["conditions"] == [promise]


def test_an_answer_counts_once_and_is_final(night):
    body = {"prompt": night.to_the_countdown().view(2)["prompt"]["id"], "choice": ["pass"]}
    first, stored = night.do(2, "POST", "answers/", body), rows()
    assert night.do(2, "POST", "answers/", body) == first
    assert rows() == stored
    assert night.refusal(2, "POST", "answers/", body | {"choice": ["use"]}) == (409, "already_answered")


@pytest.mark.parametrize(("target", "status"), [(30, "playing"), (5, "finished")])
def test_an_answer_that_ended_the_turn_or_the_game_can_be_sent_again(gather, target, status):
    night = gather(target=target).start()
    seat, body = night.play_a_turn()
    stored = rows()
    assert night.do(seat, "POST", "answers/", body)["status"] == status
    assert rows() == stored


def test_a_payment_is_made_once_whenever_it_is_sent_again(paid):
    def pay(key):
        return cash(paid.do(0, "POST", "payments/", {"to": 3, "amount": 2}, Idempotency_Key=key))

    assert pay("a") == pay("a") == [4, 5, 0, 2]
    assert pay("b") == [2, 5, 0, 4]
    paid.do(0, "POST", "skips/", {"seat": 1})
    assert pay("a") == [2, 5, 0, 4]
    paid.do(0, "POST", "call-off/")
    assert pay("b") == [2, 5, 0, 4]


def test_each_seat_has_its_own_keys(paid):
    for seat in (0, 1):
        view = paid.do(seat, "POST", "payments/", {"to": 3, "amount": 2}, Idempotency_Key="a")
    assert cash(view) == [4, 3, 0, 4]


def test_a_wrong_payment_is_refused_and_leaves_its_key_unused(paid):
    paid.do(0, "POST", "payments/", {"to": 3, "amount": 1}, Idempotency_Key="used")
    for to, amount, key, refusal in [
        (3, 2, "used", (409, "key_reused")),
        (3, 1, "", (400, "bad_key")),
        (3, 1, "k" * 201, (400, "bad_key")),
        (3, 6, "new", (400, "cannot_pay")),
        (3, 0, "new", (400, "invalid")),
        (3, 1.5, "new", (400, "invalid")),
        (0, 1, "new", (400, "no_such_payee")),
        (9, 1, "new", (400, "no_such_payee")),
    ]:
        assert paid.refusal(0, "POST", "payments/", {"to": to, "amount": amount}, Idempotency_Key=key) == refusal
    assert cash(paid.do(0, "POST", "payments/", {"to": 2, "amount": 5}, Idempotency_Key="new")) == [0, 5, 5, 1]


def test_a_claim_is_public_unchecked_and_can_be_changed(night):
    night.start().do(1, "POST", "claims/", {"role": "muscle"})
    night.do(1, "POST", "claims/", {"role": "Undercover Cop", "pick": 2, "turn": 1})
    said = {"role": "undercover_cop", "pick": 2, "share": None, "best_loot": None}
    assert night.player(1)["claim"] == said | {"verdict": None}
    assert sum(event["kind"] == "claim_posted" for event in night.events()) == 2
    assert night.refusal(1, "POST", "claims/", {"role": "narc", "turn": 0}) == (409, "turn_passed")


def test_the_bosss_draft_is_public_until_the_team_is_locked(night):
    night.start().do(0, "PUT", "draft/", {"team": [2]})
    assert (night.view()["draft"]["team"], night.view()["team"]) == ([2], [])
    assert night.refusal(1, "PUT", "draft/", {"team": [1]}) == (403, "not_the_boss")
    assert night.refusal(0, "PUT", "draft/", {"team": [7]}) == (400, "not_an_option")
    assert night.answer(0, 0, 1)["draft"] is None
    assert night.refusal(0, "PUT", "draft/", {"team": [2]}) == (409, "team_formed")


def test_a_hold_discards_the_answers_and_asks_again(night):
    old = night.to_the_countdown().view()["question"]["id"]
    night.answer(2, "use")
    held = night.do(1, "POST", "holds/", {"question": old})
    assert (held["waiting_on"], held["deadline"]) == ([2, 3], None)
    assert night.refusal(3, "POST", "answers/", {"prompt": old, "choice": ["pass"]}) == (409, "prompt_passed")
    assert night.refusal(1, "POST", "holds/", {}) == (409, "no_countdown")
    assert night.everyone_passes()["calls"] == 0


def test_a_move_takes_the_same_few_queries_in_the_first_turn_and_the_last(gather):
    night = gather(target=15).start()
    counts = []
    while (view := night.view())["status"] == "playing":
        body = {"prompt": view["question"]["id"], "choice": [view["boss"], (view["boss"] + 1) % 4]}
        with CaptureQueriesContext(connection) as queries:
            night.do(view["boss"], "POST", "answers/", body)
        counts.append([query["sql"].split()[0] for query in queries if "SAVEPOINT" not in query["sql"]])
        night.play_a_turn()
    # The table's version; then the receipt, the new events and the table, which PostgreSQL takes as one statement.
    writes = ["WITH"] if connection.vendor == "postgresql" else ["INSERT", "INSERT", "UPDATE"]
    assert counts == [["SELECT", *writes]] * 5
