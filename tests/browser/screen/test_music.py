"""The music is rendered to build/music.wav and measured. No test can say whether it is pleasant."""

import base64
import cmath
import itertools
import math
import wave
from array import array
from pathlib import Path

import pytest

RATE = 22050
FILE = Path(__file__).parents[3] / "build/music.wav"
# Each mood twice round, then tight, with every change that a game can make.
PARTS = [("haggling", False, 16), ("getaway", False, 16), ("haggling", True, 4), ("getaway", True, 4)]
RENDER = """async ([parts, rate]) => {
  const { Band } = await import("/static/games/screen/music/band.js");
  const { bar } = await import("/static/games/screen/music/score.js");
  const audio = new OfflineAudioContext(1, rate * 86, rate);
  const band = new Band(audio, audio.destination);
  const bars = [];
  let end = 0;
  for (const [mood, tight, length] of parts) for (let count = 0; count < length; count++) {
    bars.push({ mood, tight, start: end, ...bar(mood, tight, count) });
    end = band.playBar(mood, tight, count, end);
  }
  const samples = Int16Array.from((await audio.startRendering()).getChannelData(0), (it) => it * 32767);
  const bytes = Array.from(new Uint8Array(samples.buffer), (it) => String.fromCharCode(it));
  return { bars, sound: btoa(bytes.join("")) };
}"""


@pytest.fixture
def page(server, new_page):
    page = new_page()
    page.goto(server.page_url)
    return page


def decibels(samples):
    return 10 * math.log10(sum(it * it for it in samples) / len(samples) / 32767**2)


def strength(samples, hertz):
    return abs(sum(it * cmath.exp(2j * math.pi * hertz * n / RATE) for n, it in enumerate(samples)))


def biggest_step(samples):
    return max(abs(one - other) for one, other in itertools.pairwise(samples))


def test_it_is_quiet_in_tune_and_has_no_seam(page):
    rendered = page.evaluate(RENDER, [PARTS, RATE])
    bars, sound = rendered["bars"], array("h", base64.b64decode(rendered["sound"]))
    FILE.parent.mkdir(exist_ok=True)
    with wave.open(str(FILE), "wb") as file:
        file.setparams((1, 2, RATE, 0, "NONE", ""))
        file.writeframes(sound)

    def between(start, end):
        return sound[round(start * RATE) : round(end * RATE)]

    levels = [decibels(between(bar["start"], bar["start"] + 4 * bar["secondsPerBeat"])) for bar in bars]
    assert -33 < min(levels) <= max(levels) < -26
    assert max(map(abs, sound)) < 32767 / 4

    for bar in bars[:8] + bars[16:24]:
        note = bar["notes"][0]
        played = between(bar["start"], bar["start"] + note["beats"] * bar["secondsPerBeat"])
        by_cents = {
            cents: strength(played, 261.63 * 2 ** (note["pitch"] / 12 + cents / 1200)) for cents in (-20, 0, 20)
        }
        assert max(by_cents, key=by_cents.get) == 0

    for bar in bars[1:]:
        assert decibels(between(bar["start"] - 0.1, bar["start"] + 0.1)) > -36
        assert biggest_step(between(bar["start"] - 0.002, bar["start"] + 0.002)) < 32767 / 50


def test_its_mood_follows_the_table(page):
    def music(**facts):
        view = {"status": "playing", "players": [{"cash": 3}], "settings": {"target": 30}, "team": [], **facts}
        found = page.evaluate("it => import('/static/games/screen/music/music.js').then(m => m.musicFor(it))", view)
        return found and (found["mood"], bool(found["tight"]))

    assert music() == music(team=[0, 1], outcome="success") == ("haggling", False)
    assert music(team=[0, 1]) == ("getaway", False)
    assert music(players=[{"cash": 23}]) == music(last_heist=True) == ("haggling", True)
    assert music(paused=True) is music(status="finished") is None
