from contextlib import suppress

import pytest
from playwright.sync_api import expect

from tests.support.party import Party
from tests.support.waiting import eventually

ODD_NAMES = [
    "W" * 20,
    "Bartholomew Fairfax",
    "<b>x</b>",
    "李雷" * 10,
    "🦊" * 20,
    "O'Neil & <i>Sons</i>",
    "عبد الرحمن بن خالد",
    "Maximiliana Featherw",
    "M" * 20,
    "Zoë",
]
SQUARISH, HUGE = (1024, 768), (3840, 2160)

SHOWN = """() => {
    const text = (selector, root = document) => root.querySelector(selector)?.textContent;
    const bySeat = (selector, read) =>
        Object.fromEntries([...document.querySelectorAll(selector)].map((it) => [it.dataset.seat, read(it)]));
    const seats = (selector) => [...document.querySelectorAll(selector)].map((it) => +it.closest(".seat").dataset.seat);
    return {
        question: text("#question"),
        cash: bySeat(".seat", (it) => text(".cash > span:last-child", it)),
        cards: bySeat(".seat", (it) => it.querySelector(".role-card img")?.src.match(/(\\w+)\\.svg/)[1] ?? null),
        team: seats(".seat.member").sort(),
        awaited: seats(".awaited").sort(),
    };
}"""


def assert_shows(page, view):
    expected = {
        "question": view["question"]["text"],
        "cash": {str(it["seat"]): f"${it['cash']}" for it in view["players"]},
        "cards": {str(it["seat"]): it["role"] for it in view["players"]},
        "team": sorted(view["team"]),
        "awaited": sorted(view["waiting_on"]) if view["question"]["window"] else [],
    }
    if view["question"]["standoff"]:  # It covers the players, who move on when it ends.
        expect(page.locator("#standoff")).to_be_visible()
        return
    if view["question"]["kind"] == "pick":
        expect(page.locator("#loot .loot-card")).to_have_text([f"${card}" for card in reversed(view["loot"])])
    with suppress(AssertionError):  # The assertion below says what differs.
        eventually(lambda: page.evaluate(SHOWN) == expected)
    assert page.evaluate(SHOWN) == expected


@pytest.mark.parametrize("edition", ["revised", "original"])
def test_the_screen_shows_the_view_at_every_step(screen, server, edition):
    party = Party(server.http, 4, edition=edition, target=100, window_seconds=None).start()
    page = screen.open(server, party.code).page
    assert_shows(page, party.view())
    checked = set()
    for _ in range(15):
        party.step()
        assert_shows(page, view := party.view())
        if view["phase"] not in checked:
            checked.add(view["phase"])
            screen.assert_fits()
            screen.assert_accessible()

    page.get_by_role("button", name="Rules").click()
    expect(page.get_by_role("dialog")).to_be_visible()
    party.do(0, "POST", "last-heist/")
    view = party.play_until()
    expect(page.get_by_role("dialog")).to_be_hidden()
    names = [it["name"] for it in view["players"] if it["seat"] in view["winners"]]
    for name in names:
        expect(page.locator("#winner .names")).to_contain_text(name)
    expect(page.locator(".qr:visible")).to_have_count(1)


def test_shares_follow_the_draft_and_the_pursuit_card_is_shown(screen, server):
    party = Party(server.http, 4, edition="original", target=100, window_seconds=None).start()
    page = screen.open(server, party.code).page
    view = party.view()
    boss, other, total = view["boss"], (view["boss"] + 1) % 4, view["terms"]["total"]
    party.do(boss, "PUT", "draft/", {"team": [boss, other], "shares": [total - 1, 1]})
    expect(page.locator(f'.seat[data-seat="{boss}"] .cut')).to_have_text(f"${total - 1}")
    expect(page.locator(f'.seat[data-seat="{other}"] .cut')).to_have_text("$1")
    view = party.play_until(lambda view: view["question"]["window"] == "pursuit")  # A safe card makes way for the loot.
    expect(page.locator(".score .pursuit-card")).to_have_text(str(view["pursuit_card"]))
    expect(page.locator(".score .label")).to_contain_text(f"Needs {len(view['team']) + 1}")


def test_ten_long_names_fit_and_stay_text_from_the_lobby_to_the_reel(screen, server):
    party = Party(server.http, ODD_NAMES, window_seconds=30)
    page = screen.open(server, party.code).page
    expect(page.locator(".arrival bdi")).to_have_text(ODD_NAMES)
    screen.assert_fits(SQUARISH)

    boss = party.start().view()["boss"]
    others = [seat for seat in range(10) if seat != boss]
    for seat in others:
        party.do(seat, "POST", "claims/", {"role": "undercover_cop", "pick": 10})
    team = [others[3], boss, *others[4:]]
    conditions = [{"seat": others[3], "if": "rescues_team", "pick": 2}]
    party.do(boss, "PUT", "draft/", {"team": team, "conditions": conditions})
    for method, path in [("POST", "talk-clock/"), ("POST", "last-heist/"), ("PUT", "lock/")]:
        party.do(0, method, path)
    party.do(None, "POST", "players/0/request/")
    expect(page.locator("#notices li")).to_have_count(1)
    expect(page.locator("#join")).to_contain_text("Locked")
    expect(page.locator(f'.seat[data-seat="{others[3]}"] .cut')).to_have_text("#1")
    expect(page.locator(".rivals .claim")).to_have_text("“Undercover Cop”")
    expect(page.locator(".rivals .price p")).to_have_text(["pick 10"] * 9)
    expect(page.locator(".ticket")).to_have_text("Pick 2 if they rescue the getaway")
    expect(page.locator("#timer")).to_contain_text("Talk")
    expect(page.locator("#goal")).to_contain_text("Last heist")
    expect(page.locator(".seat bdi")).to_have_text(ODD_NAMES)
    screen.assert_fits(SQUARISH, HUGE)
    screen.assert_accessible()

    party.answer(boss, *team)
    expect(page.locator(".awaited")).to_have_count(9)
    screen.assert_fits(SQUARISH)
    party.do(0, "PUT", "pause/")
    expect(page.locator("#paused")).to_be_visible()
    screen.assert_accessible()
    party.do(0, "DELETE", "pause/")

    party.play_until()
    expect(page.locator("#winner")).to_be_visible()
    assert page.locator("main b, main i").count() == 0
    eventually(lambda: page.clock.run_for(1_000) or page.locator("#winner").is_hidden())
    expect(page.locator("#reel > *")).not_to_have_count(0)
    screen.assert_fits(SQUARISH)

    party.start()
    expect(page.locator("#table")).to_be_visible()
    expect(page.locator("#reel > *")).to_have_count(0)


def test_somebody_thrown_out_leaves_the_team_at_once_and_a_leader_who_left_is_not_gold(screen, server):
    view = Party(server.http, 4).start().view()
    places = [{"seat": seat, "owner": seat, "share": None, "took": None} for seat in (0, 1, 2)]
    players = [it | {"cash": 9 - it["seat"], "left": it["seat"] == 0} for it in view["players"]]
    page = screen.stage(server, view | {"team": [0, 2], "places": places, "players": players}, view["now"]).page
    expect(page.locator(".seat.member bdi")).to_have_text(["Ana", "Cy"])
    expect(page.locator('.seat[data-seat="1"] .cut')).to_have_count(0)
    expect(page.locator(".seat.leading bdi")).to_have_text(["Ben"])


def test_a_lost_connection_dims_the_table_and_the_screen_returns_by_itself(screen, server):
    party = Party(server.http, 3, window_seconds=None).start()
    page = screen.open(server, party.code).page
    assert_shows(page, party.view())
    expect(page.locator("#emblem-offline")).to_be_attached()
    page.clock.resume()
    page.context.set_offline(True)
    expect(page.locator("#connection")).to_contain_text("Reconnecting…")
    expect(page.locator("#connection use")).to_have_attribute("href", "#emblem-offline")
    assert page.locator("#connection .lost").bounding_box() == {"x": 0, "y": 0, **page.viewport_size}
    party.step()
    page.context.set_offline(False)
    assert_shows(page, party.view())
    expect(page.locator("#connection")).to_be_empty(timeout=20_000)


def test_a_rematch_with_more_roles_introduces_only_those(screen, server):
    party = Party(server.http, 4, roles=["undercover_cop"]).start()
    party.do(0, "POST", "call-off/")
    party.do(0, "PATCH", "", {"settings": {"roles": ["undercover_cop", "muscle", "narc"]}})
    view = party.start().view()
    screen.page.add_init_script("localStorage['heist.taught-game'] = 'the last one'")
    page = screen.stage(server, view, view["question"]["at"]).page
    for title in ("Muscle", "Narc", "Muscle"):
        expect(page.locator("#lesson h3")).to_have_text(f"New in this game: {title}")
        expect(page.locator("#lesson")).to_contain_text("Off the team")
        screen.assert_fits()
        page.clock.run_for(15_000)
