"""What a phone's own browser does to the page."""

import re
from pathlib import Path

from playwright.sync_api import expect

from tests.support.party import Party

STYLES = Path(__file__).parents[3] / "games/static/games/phone"
NEWER_THAN_IOS_15 = re.compile(r"@container|container-type|\dcq[whib]|subgrid|color-mix\(|text-wrap|&")
IS_CUT = "name => name.scrollWidth > name.clientWidth || name.scrollHeight > name.clientHeight + 2"


def test_the_style_sheets_suit_ios_15():
    css = "".join(path.read_text() for path in STYLES.rglob("*.css"))
    assert NEWER_THAN_IOS_15.findall(css) == []
    assert css.count(" user-select") == css.count("-webkit-user-select") > 0


def test_back_closes_a_sheet_and_otherwise_leaves(server, new_phone):
    phone = new_phone().sit(Party(server.http, 3), 0)
    page = phone.page
    phone.tap("#open-menu")
    phone.choose("players")
    page.go_back()
    phone.sheet_closes()
    expect(page.locator("#lobby")).to_be_visible()

    for _ in range(2):
        phone.tap("#invite")
        phone.tap("#sheet-close")
    page.evaluate("history.back()")
    page.wait_for_url("**/healthz")


def test_names_are_whole_and_untranslated_and_forced_dark_mode_changes_nothing(server, new_phone):
    names = ["Alexander Smith", "Alexander Smyth", "Alexandrina", "Maximiliana-Josepha", "Bo"]
    party = Party(server.http, names).start()
    phone = new_phone(color_scheme="dark").sit(party, party.view()["boss"]).asked("team")
    page = phone.page
    shown = page.locator("#prompt .player-name[translate=no]")
    expect(shown).to_have_text(names)
    assert [name.evaluate(IS_CUT) for name in shown.all()] == [False] * len(names)

    page.wait_for_load_state("networkidle")
    expect(page.locator("#glow")).to_have_count(0)
    usual = page.locator("#prompt").screenshot()
    page.context.new_cdp_session(page).send("Emulation.setAutoDarkModeOverride", {"enabled": True})
    assert page.locator("#prompt").screenshot() == usual
