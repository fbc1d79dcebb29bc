"""Jobs, the narrator's wordings and a game's big moments."""

from games.engine.rules.editions import rulebook_for
from games.engine.rules.settings import Settings
from games.tables.guide.presets import FIRST_NIGHT
from games.tables.story import narrator
from games.tables.story.jobs import JOBS, job_number
from tests.support.rigging import Deal


def scenes_of(night, turns):
    """The scenes of each turn, from its lock to the next team's question."""
    for _ in range(turns):
        last = night.wait(60)["story"][-1]["n"]
        view = night.view()
        told, turn = {}, view["turn"]
        while view["turn"] == turn and view["question"]:
            seat = next(seat for seat in view["question"]["seats"] if night.view(seat)["prompt"])
            prompt = night.view(seat)["prompt"]
            night.answer(seat, *([seat, (seat + 1) % 4] if prompt["kind"] == "team" else prompt["options"][-1:]))
            told |= {beat["n"]: beat for beat in night.view()["story"] if beat["scene"] and beat["n"] > last}
            view = night.wait_until(night.table.shown_at or night.watch.now) or night.view()
        yield list(told.values())


def test_a_game_meets_every_job_before_it_repeats_one():
    assert len({job_number(5, turn) for turn in range(1, 25)}) == len(set(JOBS)) == 24


def test_tables_with_the_same_names_are_told_alike_and_a_rematch_is_not(gather):
    one, other = gather().start(), gather().start()
    view = one.view()
    assert view["job"] == other.view()["job"] == view["story"][-1]["job"]
    assert view["story"][-1]["headline"] == view["job"]["name"]
    assert one.do(1, "PATCH", "players/1/", {"name": "Benedict"})["job"] == view["job"]
    other.do(0, "POST", "call-off/")
    assert other.do(0, "POST", "games/")["job"] != view["job"]


def test_the_narrator_varies_and_leaves_out_what_says_nothing(gather):
    turns = list(scenes_of(gather(target=100).start(), 3))
    assert [beat["kind"] for beat in turns[0]] == ["team", "roll", "loot", "payoff", "deal"]
    assert turns[1][1]["text"] != turns[2][1]["text"]
    assert {*narrator.CARDS, *narrator.AIMING} <= set(rulebook_for(Settings()).abilities)


def test_a_new_leader_a_comeback_and_a_heist_that_can_win_are_each_told_once(gather, dealer):
    dealer.deals += [Deal(loot=loot) for loot in ([5, 4, 0, 0], [2, 1, 0, 0], [6, 1, 0, 0], [1, 1, 0, 0])]
    turns = scenes_of(gather(target=13).start(), 4)
    moments = [[(it["moment"], it["seats"], it["big"]) for it in turn if it["kind"] == "moment"] for turn in turns]
    assert moments == [[], [("new_leader", [1], True)], [("comeback", [2], True), ("can_win", [2], True)], []]


def test_a_first_night_teaches_until_a_game_has_been_won(gather):
    assert not gather().start().view()["first_night"]
    night = gather(**{**FIRST_NIGHT.settings, "roles": list(FIRST_NIGHT.settings["roles"])}).start()
    night.do(0, "POST", "call-off/")
    assert night.do(0, "POST", "games/")["first_night"]
    night.do(0, "POST", "end/")
    assert not night.do(0, "POST", "games/")["first_night"]
