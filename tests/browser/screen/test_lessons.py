"""Learning by playing, and the same lessons on request."""

from playwright.sync_api import expect

from games.tables.guide.presets import FIRST_NIGHT
from tests.support.party import Party

TITLES = ["You may lie", "You may bribe. You may threaten.", "A card has two sides", "The getaway"]
TITLES += ["Name your price", "The double cross", "Take your cut", "Your word counts"]
TAUGHT_BEFORE = "localStorage['heist.taught-game'] ||= 'an earlier game'"


def test_a_first_night_teaches_each_thing_as_it_comes_up_and_little_comes_before_the_first_claim(screen, server):
    party = Party(server.http, 3, **FIRST_NIGHT.settings)
    screen.page.add_init_script(TAUGHT_BEFORE)
    page = screen.open(server, party.code).page
    title = page.locator("#lesson h3")
    expect(page.locator("#in-force")).to_have_text("First to $18")
    page.clock.fast_forward(60_000)
    expect(page.locator("#intro")).to_have_count(0)
    prose = page.locator(".call, .how, #in-force, #next-step, #lesson h3, #lesson p, #question")
    read = prose.all_inner_texts()

    boss = party.start().view()["boss"]
    expect(title).to_have_text(TITLES[0])
    assert len(" ".join(read + prose.all_inner_texts()).split()) <= 40
    for seat in {0, 1, 2} - {boss}:
        party.do(seat, "POST", "claims/", {"role": "muscle"})
    expect(title).to_have_text(TITLES[1])
    party.play_until(lambda view: view["question"]["kind"] == "roll")
    expect(title).to_have_text(TITLES[3])
    party.play_until(lambda view: view["turn"] == 3)
    expect(page.locator("#turn")).to_have_text("Heist 3")
    expect(title).to_have_count(0)


def test_the_introduction_can_be_played_at_any_time_and_a_game_that_cuts_it_short_teaches_the_rest(screen, server):
    party = Party(server.http, 3, edition="original")
    screen.page.add_init_script(TAUGHT_BEFORE)
    page = screen.open(server, party.code).page
    page.get_by_role("button", name="How to play").click()
    expect(page.locator("#intro-words")).to_contain_text("The first to $20 wins.")
    screen.assert_fits()
    screen.assert_accessible()
    party.start()
    expect(page.locator("#lesson h3")).to_have_text(TITLES[0])
    expect(page.locator("#intro")).to_have_count(0)

    page.keyboard.press("r")
    page.get_by_role("button", name="How to play").click()
    for title in TITLES:
        page.clock.fast_forward(15_000)  # fires the slide's timer, and not the one that it sets
        expect(page.locator(".slide h2")).to_have_text(title)
        screen.assert_fits()
    page.keyboard.press("Escape")
    expect(page.locator("#intro")).to_have_count(0)
