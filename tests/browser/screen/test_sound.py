"""The switches for sound, and a browser that blocks or interrupts it."""

from playwright.sync_api import expect

from tests.browser.screen.staging import later, scenes, telling
from tests.support.party import Party
from tests.support.screen import VOICES
from tests.support.waiting import eventually

# Playwright's Chromium never blocks or interrupts sound, so the context's state is played by the test.
AUDIO = """
    window.audioState = "suspended";
    window.levels = [];
    window.AudioContext = class extends AudioContext {
        constructor() { super(); window.audio = this; }
        get state() { return audioState; }
        async resume() { if (navigator.userActivation.hasBeenActive) setAudioState("running"); }
    };
    window.setAudioState = (state) => { audioState = state; audio.dispatchEvent(new Event("statechange")); };
    const { setTargetAtTime } = AudioParam.prototype;
    AudioParam.prototype.setTargetAtTime = function (level, time, fade) {
        if (fade === 0.12) levels.push(level);
        return setTargetAtTime.call(this, level, time, fade);
    };
"""


def test_the_first_key_also_does_its_job_and_interrupted_sound_comes_back(screen, server):
    screen.page.add_init_script(AUDIO)
    page = screen.open(server, Party(server.http, 1).code).page
    expect(page.locator("#sound-hint")).to_be_visible()
    assert page.locator("#sound-hint p").bounding_box()["height"] >= 20
    page.keyboard.press("r")
    expect(page.locator("#guide")).to_be_visible()
    expect(page.locator("#sound-hint")).to_have_count(0)
    assert page.evaluate("setAudioState('interrupted'), audioState") == "running"


def test_the_music_is_lower_under_the_narrator_and_its_switch_is_remembered(screen, server):
    view = Party(server.http, 3).start().view()
    screen.page.add_init_script(AUDIO + VOICES)
    page = screen.stage(server, view, view["now"]).page
    screen.let_sound_in()
    page.keyboard.press("b")  # The tests' screen starts with its music off.
    heard = screen.tones
    eventually(lambda: page.clock.run_for(200) or screen.tones > heard)

    told = telling(view, 100, *scenes(view)["card"])
    screen.show(told, later(view, 1))
    expect(page.locator("#caption")).to_have_text(told["story"][0]["text"])
    assert page.evaluate("levels.slice(-2)") == [0.35, 1]

    page.get_by_role("button", name="Turn off the music").click()
    page.reload()
    expect(page.locator("#music")).to_have_attribute("aria-pressed", "true")
    expect(page.locator("#mute")).to_have_attribute("aria-pressed", "false")
    assert set(page.evaluate("levels")) == {0}
