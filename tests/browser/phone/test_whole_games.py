from playwright.sync_api import expect

from tests.support.party import Party, call, ok
from tests.support.phone import LARGE, assert_usable, play_to_the_end


def test_three_friends_play_a_revised_game_beside_the_shared_screen(server, new_page, new_phone):
    screen = new_page(viewport={"width": 1280, "height": 720}, reduced_motion="reduce")
    screen.goto(server.page_url)
    screen.locator("#on-screen").click()
    screen.wait_for_url("**/table/*/")
    table = Party(server.http, 0, code=screen.url.split("/")[-2])
    ana, *_ = phones = [new_phone().join(table.code, name) for name in ("Ana", "李雷", "<b>x</b>")]
    expect(ana.page.locator("#lobby-players .player-name")).to_have_text(["Ana", "李雷", "<b>x</b>"])

    phones[1].audit()
    ana.tap("#details")
    ana.page.locator("[name=target]").fill("$5")
    ana.page.keyboard.press("Enter")
    ana.choose("window_seconds-null")
    ana.tap("#sheet-close")
    expect(phones[2].page.locator("#lobby-rules")).to_contain_text("The first to $5 wins")
    expect(phones[2].page.locator("#lobby-rules")).to_contain_text("wait for everyone")
    ana.tap("#start")
    play_to_the_end(phones, window="use")

    end = table.view()
    winners = [player["name"] for player in end["players"] if player["seat"] in end["winners"]]
    for seat, phone in enumerate(phones):
        expect(phone.page.locator("#winners .player-name")).to_have_text(winners)
        assert (phone.page.locator("#verdict").text_content() == "You win!") == (seat in end["winners"])
    expect(screen.get_by_text(winners[0]).filter(visible=True).first).to_be_visible()
    expect(ana.page.locator("#keep")).to_be_visible()
    expect(ana.page.locator("#game-length")).to_contain_text("This game took")
    ana.tap("#picture")
    with ana.page.expect_download() as saving:
        ana.tap("#sheet a[download]")
    assert saving.value.path().read_bytes().startswith(b"\x89PNG")
    ana.tap("#sheet-close")
    # The reel of a one-heist game may be over by now.
    reel = ok(call(server.http, "GET", f"games/{end['game']}/reel/"))
    ana.page.route("**/reel/", lambda route: route.fulfill(json=reel | {"seconds": 3600}))
    ana.tap("#replay")
    expect(ana.page.locator("#sheet")).to_contain_text("still playing the confessions")
    ana.choose("confirm")
    ana.page.wait_for_url(f"**/games/{end['game']}/replay/")
    ana.page.get_by_role("link", name="Back to the table").click()
    expect(ana.page.locator("#verdict")).to_be_visible()


def test_one_person_hosts_an_original_game_from_a_phone_with_bots(server, new_phone):
    ana = new_phone(viewport=LARGE)
    ana.page.goto(server.page_url)
    ana.tap("#on-phone")
    ana.page.wait_for_url("**/play/*/")
    table = Party(server.http, 0, code=ana.page.url.split("/")[-2])
    ana.give_name("Ana")
    expect(ana.page.locator("#start")).to_be_disabled()
    for _ in range(2):
        ana.tap("#add-bot")
        ana.choose("bot-honest")
        ana.sheet_closes()
    ana.tap("#choose-game")
    ana.choose("preset-original")
    expect(ana.page.locator("[data-key=preset-original]")).to_have_attribute("aria-pressed", "true")
    ana.tap("#sheet-close")
    ana.code = table.code
    table.tokens[0] = ana.visit["token"]
    table.do(0, "PATCH", "", {"settings": {"target": 5, "window_seconds": None}})
    ana.tap("#start")
    play_to_the_end([ana])

    end = table.view()
    assert end["settings"]["edition"] == "original"
    assert max(player["cash"] for player in end["players"]) >= 5
    ana.tap("#reel")
    expect(ana.page.locator("#sheet li").first).to_be_visible()
    ana.audit()


def test_a_rematch_asks_first_only_while_a_shared_screen_plays_the_reel(server, new_phone):
    party = Party(server.http, 3, target=5, window_seconds=None).start()
    call(server.http, "PUT", f"tables/{party.code}/screen/", {})
    ana = new_phone().sit(party, 0)
    first = party.play_until()["game"]
    ana.tap("#rematch")
    expect(ana.page.locator("#sheet")).to_contain_text("still playing")
    assert party.view()["game"] == first
    ana.choose("confirm")
    expect(ana.page.locator("#playing")).to_be_visible()
    with ana.peeking() as hand:
        expect(hand.locator(".role-card")).to_be_attached()
        expect(hand.locator(".hint")).to_have_count(0)

    party.play_until()
    expect(ana.page.locator("#tonight li")).to_have_count(3)
    assert_usable(ana.page)
    ana.tap("#rematch")
    expect(ana.page.locator("#playing")).to_be_visible()
