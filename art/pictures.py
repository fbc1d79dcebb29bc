"""Remakes docs/pictures/ from a real game on a real server: `make pictures`."""

import shutil
from base64 import b64encode
from collections.abc import Callable, Iterator
from datetime import datetime, timedelta
from pathlib import Path
from typing import Any

from playwright.sync_api import Page, ViewportSize, expect, sync_playwright

from tests.support.browser import FLAGS
from tests.support.party import Party
from tests.support.phone import Phone
from tests.support.screen import Screen
from tests.support.server import Server

FOLDER = Path(__file__).parents[1] / "docs" / "pictures"
ADDRESS = "http://192.168.1.20:8000"  # only ever shown
NAMES = ["Ana", "Marcus", "Priya", "Zoë", "Diego", "Mei"]
PITCHES = [{"role": "wheelman", "pick": 2}, {"role": "muscle", "pick": 1}, {"role": "wheelman", "pick": 3}]
TELEVISION: ViewportSize = {"width": 1024, "height": 576}
HANDSET = {"width": 340, "height": 680}
MOST_BYTES = 250_000
MOST_TABLES = 50

View = dict[str, Any]


def others(view: View) -> list[int]:
    return [player["seat"] for player in view["players"] if player["seat"] != view["boss"]]


def asks(view: View, kind: str) -> bool:
    return bool(view["question"] and view["question"]["kind"] == kind)


def pitch(party: Party, crew: list[int]) -> None:
    for seat, claim in zip(crew, PITCHES, strict=True):
        party.do(seat, "POST", "claims/", claim)


def haggle(party: Party, view: View) -> None:
    """Three players make their pitches, and the Boss believes them all."""
    crew = party.rng.sample(others(view), len(PITCHES))
    pitch(party, crew)
    party.answer(view["boss"], crew[1], crew[0], crew[2], view["boss"])


def is_well_on(view: View) -> bool:
    return bool(max(player["cash"] for player in view["players"]) >= 8)


def exposure(view: View) -> View | None:
    """The scene in which somebody who claimed to be the Wheelman turns out to be the Undercover Cop."""
    lies = ((beat, beat["verdicts"][0]) for beat in view["story"] if beat["kind"] == "verdict" and beat["scene"])
    wanted = ("wheelman", "undercover_cop")
    return next((beat for beat, lie in lies if (lie["said"]["role"], lie["is"]["role"]) == wanted), None)


def play_until(party: Party, reached: Callable[[View], bool]) -> View:
    """The view in which it happened, or the last one if the game ended first."""
    view: View
    while not reached(view := party.view()) and view["status"] != "finished":
        if asks(view, "team"):
            haggle(party, view)
        else:
            party.step()
    return view


def telling_table(server: Server) -> tuple[Party, View]:
    """A game that is well on, with a lie about to come out."""
    for _ in range(MOST_TABLES):
        party: Party = Party(server.http, NAMES, window_seconds=None, pace="instant").start()
        play_until(party, is_well_on)
        party.do(0, "PATCH", "", {"settings": {"pace": "brisk"}})  # At the instant pace there are no scenes.
        if (view := play_until(party, lambda view: bool(exposure(view))))["status"] == "playing":
            party.do(0, "PATCH", "", {"settings": {"pace": "instant"}})
            return party, view
    raise SystemExit(f"None of {MOST_TABLES} games had the moment that the pictures show. Try again.")


def shoot(page: Page) -> bytes:
    page.wait_for_function("() => document.fonts.status === 'loaded' && [...document.images].every(it => it.complete)")
    return page.screenshot(animations="disabled")


def lie_picture(screen: Screen, server: Server, view: View) -> bytes:
    scene = exposure(view)
    assert scene
    screen.stage(server, view | {"question": None}, scene["at"]).put_down_the_remote()
    expect(screen.page.locator(".exhibit .role-card-title")).not_to_be_empty()
    return shoot(screen.page)


def table_picture(screen: Screen, server: Server, party: Party) -> bytes:
    """The next team forms, with two rivals for one card."""
    view = play_until(party, lambda view: asks(view, "team"))
    pitch(party, others(view)[1 : 1 + len(PITCHES)])
    view = party.do(view["boss"], "POST", "claims/", {"best_loot": 4}) | {"me": None, "prompt": None}
    screen.stage(server, view, (datetime.fromisoformat(view["now"]) + timedelta(minutes=1)).isoformat())
    screen.put_down_the_remote()
    expect(screen.page.locator(".rivals")).to_be_visible()
    return shoot(screen.page)


def phone_pictures(phone: Phone, server: Server) -> Iterator[bytes]:
    """One heist from three hands: a peek, the Boss's plan and the three orders."""
    party = Party(server.http, NAMES, window_seconds=None, pace="instant").start()
    view = play_until(party, lambda view: view["turn"] == 3)
    crew = others(view)[: len(PITCHES)]
    pitch(party, crew)
    with phone.sit(party, crew[0]).peeking():
        yield shoot(phone.page)
    phone.sit(party, view["boss"]).asked("team").press(f"seat-{crew[1]}", f"seat-{crew[0]}")
    yield shoot(phone.page)
    party.answer(view["boss"], crew[1], crew[0], view["boss"])
    view = play_until(party, lambda view: asks(view, "window"))
    yield shoot(phone.sit(party, view["waiting_on"][0]).asked("orders").page)


def side_by_side(page: Page, pictures: list[bytes]) -> bytes:
    frame = "border: 6px solid #17131a; border-radius: 28px; margin: 20px 10px"
    tags = [f'<img src="data:image/png;base64,{b64encode(it).decode()}" style="{frame}">' for it in pictures]
    page.set_content(
        '<body style="margin: 0"><div style="display: flex; width: max-content; padding: 0 10px; background: #bd2718">'
        + "".join(tags)
    )
    return page.locator("div").screenshot()


def reel_picture(screen: Screen, server: Server, party: Party) -> bytes:
    """The confession that gives away the most: cards turned over, and lies."""
    view = play_until(party, lambda view: view["status"] == "finished")
    reel = server.http.get(f"/api/v1/games/{view['game']}/reel/").json()
    moments = [cue for cue in reel["cues"] if cue["show"] == "moment"]
    cue = max(moments, key=lambda cue: sum(3 if it["claimed"] else 1 for it in reel["moments"][cue["index"]]["cards"]))
    ended = datetime.fromisoformat(view["story"][-1]["until"])
    screen.stage(server, view, (ended + timedelta(seconds=cue["at"] + 1)).isoformat()).let_sound_in()
    expect(screen.page.locator(".reel-text")).to_have_text(reel["moments"][cue["index"]]["text"])
    return shoot(screen.page)


def save(name: str, picture: bytes) -> None:
    if len(picture) > MOST_BYTES:
        raise SystemExit(f"{name} has {len(picture)} bytes, and may have {MOST_BYTES}. Try another game.")
    FOLDER.mkdir(exist_ok=True)
    (FOLDER / name).write_bytes(picture)
    print(f"{name}: {len(picture) // 1000} KB")


def main() -> None:
    with Server({"HEIST_PUBLIC_URL": ADDRESS, "HEIST_PACE": "0.1"}) as server, sync_playwright() as playwright:
        flags = [*FLAGS, "--disable-lcd-text"]  # Coloured fringes blur on another display, and swell a PNG.
        new_page = playwright.chromium.launch(executable_path=shutil.which("chromium"), args=flags).new_page
        party, exposed = telling_table(server)
        pictures: dict[str, Callable[[Screen], bytes]] = {
            "lie.png": lambda screen: lie_picture(screen, server, exposed),
            "table.png": lambda screen: table_picture(screen, server, party),
            "reel.png": lambda screen: reel_picture(screen, server, party),
        }
        for name, picture in pictures.items():
            with new_page(viewport=TELEVISION, reduced_motion="reduce") as page:
                save(name, picture(Screen(page)))
        hands = list(phone_pictures(Phone(new_page, server, HANDSET), server))
        save("phones.png", side_by_side(new_page(), hands))


if __name__ == "__main__":
    main()
