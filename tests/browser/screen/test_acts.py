"""Every act, stopped in mid-beat, with the longest names that there can be."""

from datetime import datetime, timedelta

from playwright.sync_api import expect

from tests.support.party import Party

NAMES = ["W" * 20, "Bartholomew Fairfax", "李雷" * 10, *[f"Maximiliana Feather{n}" for n in range(7)]]
SCENE = ["turn", "team", "places", "loot", "die", "calls", "pursuit_card", "failing", "outcome", "players"]
FIELDS = {"seat": 0, "target": 1, "source": 2, "boss": 0, "turn": 1, "role": "undercover_cop", "value": 4}

ACTS = [
    ("Heist 1", {"kind": "turn_started"}),
    ("The crew", {"kind": "team_locked", "team": [0, 1, 2, 3]}),
    ("The crew", {"kind": "team_locked", "team": list(range(10))}),
    ("Undercover Cop", {"kind": "role_revealed"}),
    ("The old switch", {"kind": "cards_traded"}),
    ("Borrowed", {"kind": "ability_borrowed"}),
    ("Thrown out!", {"kind": "member_removed"}),
    ("A spare cut", {"kind": "place_reassigned"}),
    ("Casing the loot", {"kind": "loot_cased"}),
    ("Boss change", {"kind": "boss_change_turned"}),
    ("Road's clear", {"kind": "die_rolled"}),
    ("Roll again!", {"kind": "reroll_forced"}),
    ("Road's clear", {"kind": "pursuit_drawn"}),
    ("Hello, police?", {"kind": "cops_called"}),
    ("Floor it!", {"kind": "team_rescued"}),
    ("Clean getaway", {"kind": "getaway_ended", "escaped": True}),
    ("Caught!", {"kind": "getaway_ended", "escaped": False}),
    ("Busted!", {"kind": "heist_busted"}),
    ("Pow!", {"kind": "cop_stopped"}),
    ("Splash!", {"kind": "loot_discarded"}),
    ("We're in!", {"kind": "heist_succeeded"}),
    ("Cracked it!", {"kind": "safe_opened"}),
    ("A deal's a deal", {"kind": "condition_met"}),
    ("Who's the Boss now?", {"kind": "boss_doubled"}),
    ("The job's off", {"kind": "turn_lost"}),
]
SET = "act => [act, ...act.children].map(it => it.className).join()"


def test_every_act_is_seen_and_heard_and_fits_and_every_set_is_accessible(screen, server):
    view = Party(server.http, NAMES).start().view()
    now = datetime.fromisoformat(view["now"])
    times = {"at": (now - timedelta(seconds=0.8)).isoformat(), "until": (now + timedelta(seconds=0.2)).isoformat()}
    page = screen.stage(server, view, view["now"]).page
    expect(page.locator("#tip")).to_contain_text("Undercover Cop")
    screen.let_sound_in()
    sets = set()
    for number, (headline, event) in enumerate(ACTS, 100):
        heard, text = screen.tones, f"Sentence {number}."
        beat = {"n": number, "event": FIELDS | event, "text": text, "scene": {key: view[key] for key in SCENE}}
        screen.show(view | {"story": [beat | times]}, view["now"])
        expect(page.locator("#caption")).to_have_text(text)
        expect(page.locator("#act .headline")).to_have_text(headline)
        assert screen.tones > heard, event
        screen.assert_fits()
        if (shown := page.locator(".act").evaluate(SET)) not in sets:
            sets.add(shown)
            screen.assert_accessible()
