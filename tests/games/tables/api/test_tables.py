"""Tables, settings, the view and events, under the names that clients rely on."""

import pytest

from games.models import Game
from games.tables.api import tables as routes
from games.tables.services import tables
from tests.support.night import EVENING, moment
from tests.support.party import call, ok
from tests.support.rigging import Deal

EVENT_FIELDS = {
    "turn_started": {"turn", "boss"},
    "team_locked": {"team"},
    "role_revealed": {"seat", "role"},
    "die_rolled": {"value"},
    "loot_flipped": {"cards"},
    "loot_taken": {"seat", "value"},
    "cash_changed": {"seat", "amount", "reason"},
    "heist_ended": {"outcome"},
    "game_ended": {"winners"},
}


def holds(found, **expected):
    assert {name: found[name] for name in expected} == expected


def test_a_new_table_is_an_empty_lobby(client, watch):
    reply = call(client, "POST", "tables/")
    assert reply.status_code == 201
    view = reply.json()
    holds(view, status="lobby", game=None, phase=None, boss=None, team=[], loot=[], players=[], players_needed=3)
    holds(view, waiting_on=[], deadline=None, winners=[], me=None, prompt=None)
    holds(view["settings"], edition="revised", target=30, window_seconds=6)
    assert moment(view["now"]) == EVENING


def test_a_code_that_is_taken_is_drawn_again(night, gather, monkeypatch):
    codes = iter([night.code, night.code, "BBBBB"])
    monkeypatch.setattr(tables, "new_code", lambda _length: next(codes))
    assert gather(0).code == "BBBBB"


def test_the_view_shows_a_seat_its_own_hand_and_nobody_elses(night):
    night.start()
    boss, thief, screen = night.view(0), night.view(1), night.view()
    holds(boss["me"], seat=0, role="boss", loot=[5, 5, 5, 6])
    holds(boss["prompt"], kind="team", options=[0, 1, 2, 3], min=2, max=4)
    holds(thief["me"], seat=1, role="thief", loot=None)
    holds(screen, status="playing", turn=1, phase="forming", boss=0, team=[], waiting_on=[0], me=None, prompt=None)
    holds(screen["players"][0], seat=0, name="Ana", cash=0, role="boss", bot=False, host=True)
    assert [player["role"] for player in thief["players"]] == ["boss", None, None, None]


def test_a_window_that_waits_names_who_has_yet_to_answer(night):
    night.to_the_window()
    holds(night.view(2)["prompt"], kind="window", window="forming", options=["use", "pass"], min=1, max=1)
    holds(night.answer(2, "pass"), team=[0, 1], waiting_on=[3], deadline=None, prompt=None)


def test_an_answer_in_a_countdown_changes_one_view_alone(night):
    night.to_the_countdown()
    before = {seat: night.view(seat) for seat in (None, 0, 1, 2, 3)}
    assert (before[None]["waiting_on"], bool(before[None]["deadline"])) == ([], True)
    assert night.answer(2, "use")["revision"] == before.pop(2)["revision"] + 1
    assert {seat: night.view(seat) for seat in before} == before


def test_revisions_rise_through_a_rematch_and_not_with_the_time(night):
    night.to_the_countdown().answer(2, "pass")
    seen = [night.view(2)["revision"]]
    night.watch.jump(1)
    assert night.view(2)["revision"] == seen[0]
    for path in ("call-off/", "games/"):
        night.do(0, "POST", path)
        seen.append(night.view(2)["revision"])
    assert seen == sorted(set(seen))


def test_settings_are_read_as_typed_and_the_rest_are_kept(gather):
    night = gather(window_seconds=None, roles=None)
    typed = {"edition": " Original", "loot_deck": "$1, 2;3\n4 5 6 7 8 9 $10"}
    settings = night.do(0, "PATCH", "", {"settings": typed})["settings"]
    holds(settings, edition="original", target=20, window_seconds=None, loot_deck=list(range(1, 11)))
    night.do(0, "PATCH", "", {"settings": {"target": 12}})
    holds(night.do(0, "PATCH", "", {"settings": {"edition": "revised"}})["settings"], edition="revised", target=12)


@pytest.mark.parametrize(
    ("chosen", "field"),
    [
        ({"target": 4}, "target"),
        ({"target": True}, "target"),
        ({"colour": "red"}, "colour"),
        ({"boss_limit": 2}, "boss_limit"),
        ({"loot_deck": [0] * 10}, "loot_deck"),
        ({"edition": "original", "loot_draft": True, "boss_change_card": True}, "boss_change_card"),
    ],
)
def test_a_bad_setting_is_named(gather, chosen, field):
    night, body = gather(1), {"settings": chosen}
    assert night.refusal(0, "PATCH", "", body) == (400, "bad_settings")
    assert list(call(night.http, "POST", "tables/", body).json()["fields"]) == [field]


def test_a_game_keeps_the_settings_that_it_started_with(gather):
    night, change = gather(roles=None), {"settings": {"edition": "original"}}
    assert night.start().refusal(0, "PATCH", "", change) == (409, "game_in_progress")
    night.do(0, "POST", "call-off/")
    night.do(0, "PATCH", "", change)
    assert Game.objects.get().settings["edition"] == "revised"


def test_a_game_needs_enough_players_and_starts_once(gather):
    night = gather(3, edition="original", min_team=3)
    assert night.refusal(0, "POST", "games/", {}) == (409, "too_few_players")
    assert night.call(0, "POST", "bots/", {}).status_code == 201
    assert night.call(0, "POST", "games/", {}).status_code == 201
    assert night.refusal(0, "POST", "games/", {}) == (409, "game_in_progress")


def test_a_rematch_has_the_same_seats_a_new_id_and_new_prompts(gather):
    night = gather(target=5).start()
    old_prompt = night.view(0)["prompt"]["id"]
    night.play_a_turn()
    over = night.view()
    holds(over, status="finished", phase=None, winners=[0], waiting_on=[])
    again = night.do(0, "POST", "games/")
    holds(again, status="playing", turn=1, winners=[])
    assert [(player["seat"], player["cash"]) for player in again["players"]] == [(0, 0), (1, 0), (2, 0), (3, 0)]
    assert again["game"] != over["game"]
    assert again["prompt"]["id"] != old_prompt
    assert ok(call(night.http, "GET", f"games/{over['game']}/events/"))["events"][-1]["kind"] == "game_ended"


def test_the_rules_in_force_follow_the_settings(gather):
    rules = gather(3, edition="original", boss_limit=2).do(None, "GET", "rules/")
    assert rules["lines"] == ["Original edition. The first to $20 wins.", "Boss limit: 2"]
    assert sum(role["count"] for role in rules["roles"]) == 3 + 2
    assert not any(role["on_team"] for role in rules["roles"] if role["role"] == "pickpocket")


def test_the_menu_offers_every_setting_and_presets_that_work(night):
    menu = ok(call(night.http, "GET", "menu/?players=4"))
    assert {setting["name"] for setting in menu["settings"]} == set(night.view()["settings"])
    for preset in menu["presets"]:
        assert night.do(0, "PATCH", "", {"settings": preset["settings"]})["settings"] == preset["settings"]


def test_public_events_have_their_promised_fields(gather, dealer):
    dealer.deals.append(Deal({1: "safecracker"}))
    night = gather(target=5).start()
    night.play_a_turn()
    events = night.events()
    for kind, fields in EVENT_FIELDS.items():
        assert fields <= next(event for event in events if event["kind"] == kind).keys()
    assert [event["kind"] for event in events[-3:]] == ["cash_changed", "heist_ended", "game_ended"]


def test_the_original_edition_takes_shares_and_turns_a_pursuit_card(gather):
    night = gather(edition="original").start()
    assert night.view()["loot"] == [3]
    night.answer(0, 1, 0, shares=[1, 2])
    night.play_a_turn()
    assert [player["cash"] for player in night.view()["players"]] == [2, 1, 0, 0]
    assert [event["value"] for event in night.events() if event["kind"] == "pursuit_drawn"] == [4]


def test_n_counts_only_what_the_viewer_may_see(night):
    night.to_the_countdown().answer(2, "use")
    public, own = night.events(), night.events(2)
    for events in (public, own):
        assert [event["n"] for event in events] == list(range(1, len(events) + 1))
    secrets = [event for event in own if event["kind"] not in {event["kind"] for event in public}]
    assert [(event["kind"], event["seat"]) for event in secrets] == [("role_dealt", 2), *[("answer_sealed", 2)] * 2]


def test_events_come_in_pages(night, monkeypatch):
    whole = night.to_the_countdown().events(2)
    monkeypatch.setattr(routes, "EVENTS_A_PAGE", 4)
    paged, more = [], True
    while more:
        page = ok(
            call(night.http, "GET", f"games/{night.table.game_id}/events/?after={len(paged)}", None, night.tokens[2])
        )
        assert 0 < len(page["events"]) <= 4
        paged, more = paged + page["events"], page["more"]
    assert paged == whole
    assert night.events(2, after=10_000) == []


@pytest.mark.parametrize("after", ["-1", "soon", "9" * 30])
def test_a_bad_after_is_named(night, after):
    reply = call(night.http, "GET", f"games/{night.start().table.game_id}/events/?after={after}")
    assert (reply.status_code, list(reply.json()["fields"])) == (400, ["after"])
