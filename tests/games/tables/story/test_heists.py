"""The previous heist in the view, and every heist of a game."""

from games.history import api
from tests.support import contract
from tests.support.party import call, ok
from tests.support.rigging import Deal


def heists(night, query=""):
    path = f"games/{night.table.game_id}/heists/"
    reply = call(night.http, "GET", path + query)
    contract.check_reply("GET", path, reply)
    return ok(reply)


def test_a_summary_says_who_went_what_was_played_and_who_got_what(gather, dealer):
    dealer.deals.append(Deal({1: "narc", 2: "undercover_cop", 3: "wheelman", 4: "thief"}, [5, 4, 3, 1, 0]))
    night = gather(5).start()
    night.answer(0, 0, 2, 1)
    night.answer(1, "use")
    night.everyone_passes()
    night.answer(0, 1)
    assert night.view()["previous_heist"] is None
    night.play_a_turn()
    view = night.view()
    parts = [
        (it["name"], it["place"], it["removed"], it["role"], it["gained"]) for it in view["previous_heist"]["players"]
    ]
    assert parts == [("Ana", 1, False, "boss", 5), ("Cy", 2, True, "undercover_cop", 0), ("Ben", 3, False, "narc", 7)]
    assert view["previous_heist"]["text"] == "The job pays Ana $5 and Ben $7."
    (played,) = view["previous_heist"]["lines"]
    assert all(word in played for word in ("Ben", "Narc", "Cy", "Undercover Cop"))
    assert view["story"][-2]["summary"] == view["previous_heist"] == heists(night)["heists"][0]


def test_every_heist_can_be_looked_back_on_page_by_page_during_the_game_and_after_it(night, monkeypatch):
    monkeypatch.setattr(api, "HEISTS_A_PAGE", 2)
    night.start()
    seen = []
    for _ in range(3):
        night.play_a_turn()
        seen.append(night.view()["previous_heist"])
    for _ in range(2):
        assert heists(night) == {"heists": seen[:2], "more": True}
        assert heists(night, "?after=2") == {"heists": seen[2:], "more": False}
        night.call(0, "POST", "call-off/")


def test_the_log_keeps_a_whole_payoff_behind_the_bots_pitches(gather):
    night = gather(7)
    night.do(0, "POST", "bots/", {"fill_to": 10})
    night.start().answer(0, *range(7))
    while night.view()["turn"] == 1:
        night.step() or night.wait(2)
    (payoff,) = (beat for beat in night.wait(60)["story"] if beat["event"]["kind"] == "heist_ended")
    paid = [player["name"] for player in night.view()["previous_heist"]["players"] if player["gained"] > 0]
    assert len(paid) >= 7
    assert all(name in payoff["text"] for name in paid[:7])


def test_every_card_is_listed_with_the_one_that_moved_most_money_first(gather, dealer):
    dealer.deals.append(Deal({1: "pickpocket", 2: "safecracker", 3: "muscle", 4: "wheelman"}))
    night = gather(5).start()
    night.answer(0, 0, 1, 2)
    night.everyone_passes()
    night.answer(0, "roll")
    night.answer(4, "use")
    night.play_a_turn()
    assert [line.split()[0] for line in night.view()["previous_heist"]["lines"]] == ["Cy", "Ben's", "Eli's"]
