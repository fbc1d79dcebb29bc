"""The host's call names a heist, and that one is the last."""


def call(night, **body):
    return night.do(0, "POST", "last-heist/", body)


def test_the_next_heist_can_be_named_during_this_one(night):
    view = call(night.start(), turn=2)
    assert (view["last_heist"], view["last_turn"]) == (False, 2)
    assert view["story"][-1]["text"].startswith("Heist 2 will be the last.")
    night.play_a_turn()
    assert (night.view()["last_heist"], night.view()["last_turn"]) == (True, 2)
    night.play_a_turn()
    assert (night.view()["ending"], night.view()["turn"]) == ("last_heist", 2)


def test_a_heist_that_is_over_or_far_off_cannot_be_named(night):
    night.start().play_a_turn()
    assert night.refusal(0, "POST", "last-heist/", {"turn": 1}) == (409, "turn_passed")
    assert night.refusal(0, "POST", "last-heist/", {"turn": 4}) == (409, "heist_too_far_off")
    assert call(night, turn=2)["last_heist"]


def test_the_latest_call_stands_and_a_repeat_changes_nothing(night):
    view = call(night.start())
    assert (view["last_turn"], call(night, turn=1)) == (1, view)
    assert call(night, turn=2)["last_turn"] == 2
    night.play_a_turn()
    assert night.view()["status"] == "playing"
