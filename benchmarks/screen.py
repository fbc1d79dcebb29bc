"""The real shared screen, sampled through a few heists: does it show each sentence for as long as the server says?"""

import time
from typing import Any

from playwright.sync_api import expect, sync_playwright

from benchmarks.figures import Figure
from benchmarks.services import AS_PLAYED
from benchmarks.table import PHONES
from tests.support.browser import FLAGS
from tests.support.party import Party, any_answer
from tests.support.programs import chromium_program
from tests.support.sampling import seconds, showings, start_sampling
from tests.support.server import Server

HEISTS = 3
TAP = 2.5  # seconds that a person takes to answer


def play(party: Party, heists: int) -> list[Any]:
    """Everybody answers at random, at a human speed. Gives the whole story, once the last heist has been told."""
    story: dict[int, Any] = {}
    while True:
        view = party.view()
        story |= {beat["n"]: beat for beat in view["story"]}
        question = view["question"]
        if question and time.time() > seconds(question["at"]) + TAP:
            if view["turn"] > heists:
                return list(story.values())
            for seat in question["seats"]:
                own = party.view(seat)
                if own["prompt"] and own["prompt"]["id"] == question["id"]:
                    party.call(seat, "POST", "answers/", any_answer(own, party.rng))
        time.sleep(0.2)


def measure(heists: int = HEISTS) -> list[Figure]:
    with Server(AS_PLAYED) as server, sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=chromium_program(playwright), args=FLAGS)
        page = browser.new_page(viewport={"width": 1280, "height": 720})
        party = Party(server.http, PHONES, target=100)
        page.goto(f"{server.page_url}/table/{party.code}/")
        expect(page.locator("#lobby")).to_be_visible(timeout=30_000)
        start_sampling(page)
        shown = showings(page, play(party.start(), heists))
    enough = 100 * sum(it.long_enough for it in shown) / len(shown)
    return [
        Figure(f"Sentences sampled in {heists} heists", len(shown)),
        Figure("Sentences shown for as long as the server says", enough, "%", must=100, more_is_better=True),
        Figure("Most time that a sentence was not seen for", 1000 * max(it.given - it.seen for it in shown), "ms"),
        Figure("Sentences shown before their time", sum(it.early for it in shown), must=0),
    ]
