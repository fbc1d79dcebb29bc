"""The Boss's team builder."""

from playwright.sync_api import expect

from tests.support.party import NAMES, Party
from tests.support.waiting import eventually


def from_the_boss(party):
    boss = party.view()["boss"]
    return [boss, *(seat for seat in party.tokens if seat != boss)]


def test_the_boss_picks_first_until_they_choose_otherwise_and_keeps_their_terms(server, new_phone):
    party = Party(server.http, 4, window_seconds=None).start()
    boss, first, second, third = from_the_boss(party)
    phone = new_phone().sit(party, boss)
    lock = phone.page.locator("#prompt [data-key=lock]")
    expect(phone.page.locator("#card")).to_have_text("Hold for the loot")
    phone.press(f"seat-{first}")
    expect(lock).to_contain_text("You pick first")
    phone.press(f"seat-{boss}")
    expect(lock).to_contain_text("You pick last")
    eventually(lambda: (party.view()["draft"] or {}).get("team") == [first, boss])

    phone.page.reload()
    phone.press(f"seat-{second}", f"seat-{third}", "terms")
    phone.choose(f"seat-{second}", "pick-4", "stops_cop")
    phone.press(f"seat-{second}", f"seat-{second}", "terms")
    phone.choose(f"up-{second}", "done")
    expect(lock).to_contain_text("You have pick 2")
    phone.press("lock")
    assert eventually(lambda: party.view()["team"]) == [first, boss, second, third]
    assert party.view()["conditions"] == [{"seat": second, "if": "stops_cop", "pick": 4}]


def test_nobody_is_offered_the_bosss_pick_in_a_loot_draft(server, new_phone):
    party = Party(server.http, 3, edition="original", loot_draft=True).start()
    phone = new_phone().sit(party, from_the_boss(party)[1])
    phone.press("muscle")
    expect(phone.page.locator("#prompt .figures button")).to_have_text(["2", "3"])


def test_shares_start_even_must_all_be_given_and_survive_a_change_of_team(server, new_phone):
    party = Party(server.http, 3, edition="original", loot_deck=[7] * 10, window_seconds=None).start()
    boss, first, second = from_the_boss(party)
    phone = new_phone().sit(party, boss)
    phone.press(f"seat-{first}", f"seat-{second}", "terms")
    expect(phone.page.locator("#sheet .sum")).to_have_text(["$3", "$2", "$2"])
    phone.choose(f"more-{first}", f"less-{second}")
    expect(phone.page.locator("#sheet output")).to_have_text("$1 left to give.")
    expect(phone.page.locator("#prompt [data-key=lock]")).to_be_disabled()
    phone.choose(f"more-{first}", "done")
    phone.press(f"seat-{first}")
    expect(phone.page.locator("#prompt")).to_contain_text("$4 left to give.")
    phone.press(f"seat-{first}")
    expect(phone.page.locator("#prompt [data-key=lock]")).to_contain_text("You get $2")
    phone.press("lock")
    assert [place["share"] for place in eventually(lambda: party.view()["places"])] == [2, 1, 4]


def test_the_boss_is_warned_when_two_promises_of_one_pick_can_both_come_true(server, new_phone):
    party = Party(server.http, 3, window_seconds=None).start()
    boss, first, second = from_the_boss(party)
    phone = new_phone().sit(party, boss)
    phone.press(f"seat-{first}", f"seat-{second}", "terms")
    phone.choose(f"seat-{first}", "stops_cop")
    phone.press("terms")
    phone.choose(f"seat-{second}", "opens_safe")
    expect(phone.page.locator("#prompt .warning")).to_contain_text("are both promised pick 1")
    phone.press("lock")
    phone.choose("confirm")
    assert len(eventually(lambda: party.view()["conditions"])) == 2


def test_ten_long_names_can_be_read_and_leave_the_lock_in_full_view(server, new_phone):
    party = Party(server.http, [f"{name}-Wolfeschlegelste" for name in NAMES], window_seconds=None).start()
    boss, *crew = from_the_boss(party)
    for seat in crew:
        party.do(seat, "POST", "claims/", {"role": "undercover_cop", "pick": 2})
    party.do(crew[0], "POST", "bargains/", {"to": boss, "give": {"kind": "hire_next"}, "get": {"kind": "hire"}})
    phone = new_phone().sit(party, boss).asked("team")
    expect(phone.page.locator("[data-key=lock]")).to_be_in_viewport(ratio=1)
    assert not [it for it in phone.covered if 'data-key="lock"' in it]
    names = phone.page.locator("#prompt .player-name")
    assert min(names.evaluate_all("all => all.map(it => parseFloat(getComputedStyle(it).fontSize))")) >= 12
    assert names.evaluate_all("all => all.every(it => it.scrollWidth <= it.clientWidth)")
    phone.press(f"seat-{crew[-1]}", "lock")
    assert eventually(lambda: party.view()["team"]) == [boss, crew[-1]]
