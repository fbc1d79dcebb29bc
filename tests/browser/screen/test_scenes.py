"""The big scenes and their narrator."""

from playwright.sync_api import expect

from tests.browser.screen.staging import NAMES, later, locked, scenes, telling, with_players
from tests.support.party import Party
from tests.support.screen import VOICES

LANDED = {"die": "Road's clear", "pursuit": "Sirens!"}


def test_every_scene_builds_up_in_secret_then_takes_over_and_fits(screen, server):
    view = locked(Party(server.http, NAMES).start().view())
    view["question"]["window"] = None
    page = screen.stage(server, view, view["now"]).page
    screen.let_sound_in()
    expect(page.locator("#narrator")).to_have_count(0)
    for number, (name, (fields, changes)) in enumerate(scenes(view).items(), 100):
        told = telling(view, number, fields, changes)
        screen.show(told, view["now"])
        expect(page.locator("#scene.building")).to_be_visible()
        for words in ("#caption", "#question"):
            expect(page.locator(words)).to_be_empty()
        expect(
            page.locator("#scene").locator(".face, .role-card-title, .stamp, .pursuit-card, .cube:visible")
        ).to_have_count(0)
        expect(page.locator("#scene .headline")).to_have_text(["The getaway"] if name in LANDED else [])

        heard = screen.tones
        page.clock.run_for(1_010)
        expect(page.locator("#scene .headline")).to_have_text(LANDED.get(name, fields["headline"]))
        expect(page.locator("#caption:visible")).to_have_text(told["story"][0]["text"])
        expect(page.locator("#question:visible")).to_have_text(view["question"]["text"])
        expect(page.locator(".code:visible")).to_have_text(view["code"])
        expect(page.locator("#lineup")).to_be_hidden()
        assert screen.tones > heard, name
        screen.assert_fits()
        screen.assert_accessible()
        expect(page.locator(".bars")).to_have_count(int(name == "caught"))
        if name == "lie":
            expect(page.locator(".exhibit")).to_have_text(["The claim“Wheelman”Lie", "The truthUndercover Cop"])
        if name == "favour":
            expect(page.locator(".promise")).to_have_text("“I take you on my next heist”Broken")
        if name == "payoff":
            expect(page.locator(".share .gain").nth(7)).to_have_text("−$1")
            screen.assert_fits((1024, 768))

    page.clock.run_for(5_000)
    expect(page.locator("#lineup")).to_be_visible()


def test_the_narrator_is_offline_no_novelty_never_early_or_behind_and_has_its_own_switch(screen, server):
    view = Party(server.http, 3).start().view()
    screen.page.add_init_script(VOICES)
    page = screen.stage(server, view, view["now"]).page
    screen.let_sound_in()

    def tell(number, after):
        told = telling(view, number, *scenes(view)["card"])
        screen.show(told, later(view, after))
        expect(page.locator("#caption")).to_have_text(text := told["story"][0]["text"] if after else "")
        return f"offline: {text}"

    tell(100, after=0)
    assert page.evaluate("heard") == []
    first = tell(100, after=1)
    tell(100, after=2)
    second = tell(101, after=1)
    tell(102, after=5)  # too late to finish
    assert page.evaluate("heard") == [first, "hush", second, "hush"]

    page.get_by_role("button", name="Silence the narrator", include_hidden=True).dispatch_event("click")
    tones = screen.tones
    tell(103, after=1)
    assert screen.tones > tones
    assert len(page.evaluate("heard")) == 4


def test_a_screen_that_cannot_ask_the_system_has_its_own_switch_for_still_pictures(screen, server):
    screen.page.emulate_media(reduced_motion="no-preference")
    page = screen.open(server, Party(server.http, 1).code).page
    page.get_by_role("button", name="Rules").click()
    page.get_by_role("button", name="Still pictures").click()
    page.reload()
    expect(page.locator(".arrival")).to_have_css("animation-duration", "0s")


def test_a_payoff_tells_a_cut_from_a_gain_and_is_not_taken_for_the_last_heist(screen, server):
    view = Party(server.http, NAMES).start().view()
    told = telling(with_players(view, takings={0: 4, 1: 4}), 1, *scenes(view)["payoff"])
    told |= {"turn": 2, "last_heist": True, "question": None}
    page = screen.stage(server, told, told["story"][0]["at"]).page
    expect(page.locator(".share").nth(0)).to_contain_text("$4 from the job")
    expect(page.locator(".share").nth(1)).to_contain_text("On the team")
    assert page.get_by_text("Last heist: richest wins").count() == 0
    screen.assert_fits()
