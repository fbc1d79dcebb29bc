"""A loot card is put back in one step and kept in another, so each option's label names its outcome."""

import pytest

from tests.support.party import Party

pytestmark = pytest.mark.django_db


def assert_labelled(party, seat, kind, verb):
    prompt = party.view(seat)["prompt"]
    assert prompt["kind"] == kind
    assert prompt["labels"] == [f"{verb} ${value}" for value in prompt["options"]]


def test_a_cut_says_put_back(client):
    party = Party(client, 9, window_seconds=None).start()
    while not (crackers := [seat for seat in party.tokens if party.view(seat)["me"]["role"] == "safecracker"]):
        party.do(0, "POST", "call-off/")
        party.start()
    party.answer(party.view()["boss"], *(party.tokens.keys() - crackers))
    for seat in party.view()["waiting_on"]:
        party.answer(seat, "use" if seat in crackers else "pass")
    assert_labelled(party, *crackers, "cut", "Put back")


def test_a_pick_says_take(client):
    party = Party(client, 4, window_seconds=None, target=100).start()
    view = party.play_until(lambda view: view["question"]["kind"] == "pick")
    assert_labelled(party, *view["question"]["seats"], "pick", "Take")
