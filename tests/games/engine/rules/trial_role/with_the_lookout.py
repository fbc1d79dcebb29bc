"""Run by `test_a_new_role.py`, in a process whose `games` package has the Lookout."""

from games.engine.rules.events import AbilityUsed, ClaimPosted
from games.tables import log
from tests.support import contract
from tests.support.night import Night
from tests.support.party import call, ok
from tests.support.rigging import Deal


def roles(night):
    return {role["role"]: role for role in night.do(None, "GET", "rules/")["roles"]}


def test_the_guide_has_its_card_in_its_own_edition_alone(watch):
    cards = roles(Night(watch, 4, safe_pay=5))
    assert (cards["lookout"]["count"], cards["thief"]["count"]) == (1, 1)
    assert (
        cards["lookout"]["on_team"]["text"] == "If the heist succeeds, you and a member each gain $5. See their card."
    )
    assert cards["lookout"]["hint"] == "Promise the Boss $5."

    original = Night(watch, 10, edition="original").start()
    assert "lookout" not in roles(original)
    assert original.refusal(1, "POST", "claims/", {"role": "lookout"}) == (400, "no_such_role")
    settings = {"edition": "original", "role_order": ["lookout"]}
    assert call(original.http, "POST", "tables/", {"settings": settings}).status_code == 400


def test_it_shows_a_secret_to_its_holder_alone(watch, dealer):
    night = Night(watch, 4, roles=["lookout"])
    dealer.deals.append(Deal({1: "lookout"}))
    night.start().answer(0, 0, 1, 2)
    night.answer(1, "use")
    night.everyone_passes()
    night.answer(1, 2)
    assert [seat for seat in (None, *range(4)) if "Cy is the Thief." in night.call(seat, "GET").text] == [1]


def test_bots_play_it_through_the_api_into_the_story_the_replay_and_the_reel(watch, dealer):
    """The dealer gives it to the seat on the left of each Boss, and the first Boss hires that bot."""
    night, told = Night(watch, 1, roles=["lookout"], target=40), set()
    for _ in range(5):
        night.do(0, "POST", "bots/", {"character": "honest"})
    night.start().do(0, "POST", "claims/", {"role": "lookout"})
    night.answer(0, 0, 1)
    while (view := night.wait(5))["status"] == "playing":
        reply = night.call(0, "GET")
        contract.check_reply("GET", f"tables/{night.code}/", reply)
        told |= {beat["text"] for beat in view["story"]}
        night.step()

    events = log.read(view["game"])
    assert {"watch_a_back", "sell_the_route"} <= {it.ability for it in events if isinstance(it, AbilityUsed)}
    assert any(it.claim.role == "lookout" and it.seat != 0 for it in events if isinstance(it, ClaimPosted))
    assert any("is the Lookout, and watches over" in text for text in told)
    assert any("plays the Lookout, and sells the route for $1." in text for text in told)

    replay = call(night.http, "GET", f"games/{view['game']}/replay/")
    contract.check_reply("GET", f"games/{view['game']}/replay/", replay)
    assert "could sell the route, but keeps quiet." in replay.content.decode()
    assert "is the Lookout, and watches over" in replay.content.decode()
    moments = ok(call(night.http, "GET", f"games/{view['game']}/reel/"))["moments"]
    assert any("was the Lookout, saw it all, and never told." in moment["text"] for moment in moments)
