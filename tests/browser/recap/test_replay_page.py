"""The replay page, in Chromium."""

from playwright.sync_api import expect

from tests.support.axe import assert_accessible

FITS = "document.documentElement.scrollWidth <= innerWidth"


def test_stepping_through_a_game_on_a_small_phone_and_a_big_screen(server, new_page, finished):
    replay = server.http.get(f"/api/v1/games/{finished['game']}/replay/").json()
    names = {player["seat"]: player["name"] for player in replay["players"]}
    page, faults = new_page(viewport={"width": 320, "height": 568}, reduced_motion="reduce"), []
    page.on("pageerror", lambda error: faults.append(error))
    page.on("console", lambda message: faults.append(message.text))
    page.goto(f"{server.page_url}/games/{finished['game']}/replay/")
    step = page.locator(".replay-step:visible")

    expect(page.get_by_role("status")).to_have_text("1 of 2")
    shown = step.locator(".replay-hand").evaluate_all(
        "hands => hands.map(hand => [hand.querySelector('bdi').textContent, hand.querySelector('img').src])"
    )
    assert {name: art.rpartition("/")[2] for name, art in shown} == {
        names[player["seat"]]: f"{player['held']}.svg" for player in replay["turns"][0]["players"]
    }
    expect(step.get_by_text("Said “Muscle”").first).to_be_visible()
    assert page.evaluate(FITS)
    assert_accessible(page)

    page.get_by_role("button", name="Next").click()
    expect(step.locator("h2")).to_contain_text("Heist 2")
    page.keyboard.press("ArrowRight")
    expect(step.locator(".race-names li")).to_have_count(len(names))
    assert page.evaluate(FITS)

    page.set_viewport_size({"width": 1280, "height": 720})
    page.reload()
    expect(page.get_by_role("button", name="Next")).to_be_disabled()
    assert_accessible(page)
    page.get_by_role("navigation", name="Heists").get_by_role("link").first.press("Enter")
    expect(page.locator("#heist-1 h2")).to_be_focused()
    assert faults == []


def test_one_tap_leads_back_to_the_table_for_a_browser_that_was_there(server, new_page, finished):
    page, replay = new_page(), f"{server.page_url}/games/{finished['game']}/replay/"
    page.goto(server.page_url)
    page.goto(replay)
    expect(page.get_by_role("status")).to_have_text("1 of 2")
    expect(page.get_by_role("link", name="Back to the table")).to_be_hidden()
    for link in page.get_by_role("navigation", name="Heists").get_by_role("link").all():
        link.click()
    page.go_back()
    expect(page).to_have_url(f"{server.page_url}/")

    visits = {finished["code"]: {"game": finished["game"], "at": 1}}
    page.evaluate("visits => localStorage.setItem('heist.tables', JSON.stringify(visits))", visits)
    page.goto(replay)
    page.get_by_role("link", name="Back to the table").click()
    expect(page).to_have_url(f"{server.page_url}/play/{finished['code']}/")
