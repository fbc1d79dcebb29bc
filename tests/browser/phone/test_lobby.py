import re
from datetime import UTC, datetime, timedelta

from playwright.sync_api import expect

from tests.support.party import Party
from tests.support.waiting import eventually


def test_a_newcomer_reads_little_meets_the_bots_and_changes_face(server, new_phone):
    party = Party(server.http, 3)
    phone = new_phone().open(party.code)
    page = phone.page
    expect(page.locator("#join")).to_be_visible()
    read = page.locator("main").inner_text()
    phone.give_name("Dee")
    expect(page.locator("#lobby-rules li")).not_to_have_count(0)
    read += " " + page.locator("main").inner_text()
    assert len([word for word in read.split() if word not in ("Ana", "Ben", "Cy", "Dee", party.code)]) <= 45, read

    intro = party.do(0, "POST", "bots/", {"character": "shark"})["players"][-1]["intro"]
    expect(page.locator("#lobby-players")).to_contain_text(intro)
    taken = party.view()["players"][0]["face"]
    phone.tap("#my-face")
    expect(page.locator(f"[data-key={taken}]")).to_have_attribute("aria-disabled", "true")
    phone.choose("pig")
    expect(page.locator("#me img")).to_have_attribute("src", re.compile("/pig.svg"))


def test_the_hosts_sheets_keep_up_with_the_table(server, new_phone):
    party = Party(server.http, 3, edition="original", loot_draft=True)
    host = new_phone().sit(party, 0)
    page = host.page
    expect(page.locator("#make-gang")).to_have_count(0)
    host.tap("#choose-game")
    host.choose("load-rules")
    page.locator("#rules-upload").set_input_files({"name": "us.png", "mimeType": "image/png", "buffer": bytes(50_000)})
    expect(page.locator("#rules-mistake")).to_have_text("That is not a rules file.")
    host.tap("#sheet-close")

    host.tap("#open-menu")
    host.choose("screen-lag", "flash", "saw-flash")
    expect(page.locator("#lag-in-force")).to_be_visible()
    host.choose("flash")
    expect(page.locator("[data-key=saw-flash]")).to_be_visible()
    seen_at = datetime.fromisoformat(party.view()["screen_flash"]) + timedelta(seconds=1)
    eventually(lambda: datetime.now(UTC) > seen_at)
    host.choose("saw-flash")
    expect(page.locator("#lag-in-force")).to_contain_text("behind")
    assert party.view()["screen_lag"] > 0.5
    host.tap("#sheet-close")

    host.tap("#choose-game")
    host.choose("details", "boss_change_card-true")
    expect(page.locator(".refusal")).to_be_visible()
    host.choose("loot_draft-false")
    expect(page.locator(".refusal")).to_have_count(0)
    party.do(0, "PUT", "host/", {"seat": 1})
    host.sheet_closes()
