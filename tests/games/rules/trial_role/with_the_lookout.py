"""Run by `test_a_new_role.py`, in a process whose `games` package has the Lookout."""

from games import log
from games.rules.events import AbilityUsed, ClaimPosted
from tests.support import contract
from tests.support.night import Night
from tests.support.party import call


def roles(night):
    return {role["role"]: role for role in night.do(None, "GET", "rules/")["roles"]}


def test_the_guide_has_its_card_in_its_own_edition_alone(watch):
    cards = roles(Night(watch, 4, safe_pay=5))
    assert (cards["lookout"]["count"], cards["thief"]["count"]) == (1, 1)
    assert cards["lookout"]["on_team"]["text"] == "If the heist succeeds, you and a member each gain $5."
    assert cards["lookout"]["hint"] == "Promise the Boss $5."

    original = Night(watch, 10, edition="original").start()
    assert "lookout" not in roles(original)
    assert original.refusal(1, "POST", "claims/", {"role": "lookout"}) == (400, "no_such_role")
    settings = {"edition": "original", "role_order": ["lookout"]}
    assert call(original.http, "POST", "tables/", {"settings": settings}).status_code == 400


def test_bots_play_it_through_the_api_into_the_story_the_replay_and_the_reel(watch):
    night = Night(watch, 1, roles=["lookout"], target=25)
    for _ in range(7):
        night.do(0, "POST", "bots/", {"character": "shark"})
    night.start().do(0, "POST", "claims/", {"role": "lookout"})
    while (view := night.wait(3))["status"] == "playing":
        reply = night.call(0, "GET")
        contract.check_reply("GET", f"tables/{night.code}/", reply)
        night.step()

    events = log.read(view["game"])
    assert {"watch_a_back", "sell_the_route"} <= {it.ability for it in events if isinstance(it, AbilityUsed)}
    assert any(it.claim.role == "lookout" and it.seat != 0 for it in events if isinstance(it, ClaimPosted))

    replay = call(night.http, "GET", f"games/{view['game']}/replay/")
    contract.check_reply("GET", f"games/{view['game']}/replay/", replay)
    assert "could sell the route, but keeps quiet." in replay.content.decode()
