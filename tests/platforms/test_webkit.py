"""A game by the real pages in WebKitGTK, which is Safari's engine. It has a mouse where an iPhone has touch."""

import contextlib
import os
from pathlib import Path

import pytest
from selenium import webdriver
from selenium.common import (
    ElementClickInterceptedException,
    ElementNotInteractableException,
    NoSuchElementException,
    StaleElementReferenceException,
)
from selenium.webdriver.common.by import By
from selenium.webdriver.webkitgtk.service import Service

from tests.platforms.display import HOLD_STILL, MOVE_AGAIN, Display
from tests.support.party import Party
from tests.support.process import clean_environment
from tests.support.waiting import eventually

REDRAWN = (
    ElementClickInterceptedException,
    ElementNotInteractableException,
    NoSuchElementException,
    StaleElementReferenceException,
)
KEEP_ERRORS = """window.errors = [];
addEventListener("error", (event) => errors.push(event.message));
addEventListener("unhandledrejection", (event) => errors.push(String(event.reason)));"""
# A team is everybody. At any other question, the first button that is on offer will do.
NEXT_BUTTON = """const panel = document.querySelector("#prompt > [data-prompt]");
if (!panel || panel.closest(".settling, [aria-busy]")) return null;
const first = (selector) => panel.querySelector(`${selector}:not([aria-disabled=true])`);
const choices = ["[data-key=put-back]", "[aria-pressed=false]", "[data-key=lock]", "button:not([data-key=hold])"];
return [panel.dataset.kind, choices.map(first).find(Boolean)];"""


class Browser:
    def __init__(self, driver, display, name):
        self.driver, self.display, self.name, self.pictured = driver, display, name, set()

    def open(self, url):
        self.driver.get(url)
        self.driver.execute_script(KEEP_ERRORS)

    def shows(self, words):
        return words.lower() in self.driver.execute_script("return document.body.innerText").lower()

    def press(self, words, then):
        """New buttons ignore a press for a moment, so press until it has worked."""

        def worked():
            with contextlib.suppress(*REDRAWN):
                self.driver.find_element(By.XPATH, f"//button[normalize-space()='{words}']").click()
            return self.shows(then)

        eventually(worked, 60, every=0.2, message=f"{words} leads to {then}")

    def picture(self, state):
        if state not in self.pictured:
            self.pictured.add(state)
            self.driver.execute_async_script(f"{HOLD_STILL}.then(arguments[0])")
            self.display.keep_screenshot(f"webkit-{self.name}-{state}")
            self.driver.execute_script(MOVE_AGAIN)
            assert self.driver.execute_script("return document.documentElement.scrollWidth <= innerWidth")


@pytest.fixture
def webkit(tmp_path):
    with contextlib.ExitStack() as stack:

        def start(name, width, height):
            display = stack.enter_context(Display(width, height))
            options = webdriver.WebKitGTKOptions()
            options.binary_location = str(next(Path("/usr/lib").glob("*/webkit2gtk-*/MiniBrowser")))
            options.add_argument("--automation")
            env = {**clean_environment(), "DISPLAY": display.name, "HOME": str(tmp_path / name)}
            env |= {"WEBKIT_DISABLE_COMPOSITING_MODE": "1", "NO_AT_BRIDGE": "1"}  # There is no GPU, and no desktop.
            service = Service("/usr/bin/WebKitWebDriver", env=env, log_output=os.devnull)
            driver = stack.enter_context(webdriver.WebKitGTK(options, service))
            driver.set_window_size(width, height)
            return Browser(driver, display, name)

        yield start


def test_a_game_is_played_on_a_phone_and_shown_on_the_shared_screen(server, webkit):
    phone, screen = webkit("phone", 450, 850), webkit("screen", 1280, 760)
    party = Party(server.http, 0, target=25, window_seconds=None)
    screen.open(f"{server.url}/table/{party.code}/")
    phone.open(f"{server.url}/play/{party.code}/")
    eventually(lambda: phone.driver.find_elements(By.ID, "name"), 60)[0].send_keys("Zoë")
    phone.picture("door")
    phone.press("Deal me in", then="The crew")
    party.join("Ben"), party.join("Cy")
    eventually(lambda: screen.shows("Zoë") and screen.shows("3 suspects") and phone.shows("Ben"), 60)
    phone.picture("lobby"), screen.picture("lobby")
    phone.press("Start", then="$0")

    def finished():
        party.step()
        with contextlib.suppress(*REDRAWN):
            kind, button = phone.driver.execute_script(NEXT_BUTTON) or (None, None)
            if button:
                phone.picture(kind), screen.picture(kind)
                button.click()
        return party.view()["status"] == "finished"

    eventually(finished, 240)
    eventually(lambda: phone.shows("Rematch") and screen.shows("start a rematch"), 60)
    phone.picture("finished"), screen.picture("finished")
    for browser in (phone, screen):
        assert browser.driver.execute_script("return errors") == []
    phone.driver.refresh()
    eventually(lambda: phone.shows("Rematch"), 60, message="the seat outlasts a reload")
