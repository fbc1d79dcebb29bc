"""The confession reel, in the shared screen's page, on a clock that the test moves."""

import pytest
from playwright.sync_api import expect

from tests.support.axe import assert_accessible

START = """async ([view, seconds]) => {
  const { setClock } = await import("/static/games/shared/clock.js");
  const { playReel } = await import("/static/games/reel/reel.js");
  const ended = view.story.find((beat) => beat.event.kind === "game_ended").until;
  setClock(new Date(Date.parse(ended) + seconds * 1000).toISOString());
  const container = document.body.appendChild(document.createElement("main"));
  Object.assign(container.style, { position: "absolute", width: "1024px", height: "720px", fontSize: "20px" });
  window.stopReel = playReel(container, view);
}"""

SPILT = """() => [...document.querySelectorAll(".reel-scene *:not(svg *)")].filter((part) => {
  const box = part.getBoundingClientRect();
  return box.left < -1 || box.top < -1 || box.right > 1025 || box.bottom > 721;
}).map((part) => part.outerHTML)"""


@pytest.fixture
def reel(server, finished):
    return server.http.get(f"/api/v1/games/{finished['game']}/reel/").json()


@pytest.fixture
def page(server, new_page):
    """An empty page of the service, with the reel's styles and the translations."""
    page = new_page(viewport={"width": 1280, "height": 720}, reduced_motion="reduce")
    page.clock.install(time=0)
    page.goto(f"{server.page_url}/nowhere/")
    page.evaluate("document.body.textContent = ''")
    page.add_style_tag(url="/static/games/reel/reel.css")
    page.add_script_tag(url="/catalog.js")
    return page


def test_it_plays_to_the_standings_and_nothing_spills(page, finished, reel):
    page.clock.pause_at(3600)
    page.evaluate(START, [finished, 4])
    texts = {
        "title": ["What really happened"],
        "moment": [moment["text"] for moment in reel["moments"]],
        "race": ["The race to $50"],
        "awards": [award["text"] for award in reel["awards"]],
        "standings": ["Tonight's standings"],
    }
    now = 4
    for cue in reel["cues"]:
        page.clock.run_for(int((cue["at"] + 0.5 - now) * 1000))
        now = cue["at"] + 0.5
        expect(page.locator(".reel-scene")).to_contain_text(texts[cue["show"]][cue["index"]])
        page.evaluate("document.getAnimations().forEach((animation) => animation.finish())")
        assert page.evaluate(SPILT) == []
    expect(page.locator(".reel-standings li")).to_have_count(len(finished["players"]))
    page.clock.resume()
    assert_accessible(page)
    page.evaluate("stopReel()")
    expect(page.locator(".reel")).to_have_count(0)


def test_after_failed_fetches_it_comes_in_at_the_right_place(page, finished, reel):
    page.clock.pause_at(3600)
    page.route("**/api/**", lambda route: route.abort())
    page.evaluate(START, [finished, reel["cues"][2]["at"]])
    expect(page.locator(".reel-scene")).to_contain_text("The final count")
    page.unroute("**/api/**")
    page.clock.run_for(2000)
    expect(page.locator(".reel-text")).to_have_text(reel["moments"][1]["text"])
    page.clock.resume()
    assert_accessible(page)
