"""A screen that nobody sees, for a browser that cannot run without one."""

import re

from PIL import ImageGrab

from tests.platforms.installing import ROOT
from tests.support.process import Process

SCREENSHOTS = ROOT / "build/screenshots"
# Before a screenshot: the shared screen's own switch ends its animations, and a few frames bring that to the display.
HOLD_STILL = """new Promise((done) => {
    document.documentElement.classList.add("still");
    const after = (frames) => (frames ? requestAnimationFrame(() => after(frames - 1)) : done());
    document.fonts.ready.then(() => after(10));
})"""
MOVE_AGAIN = 'document.documentElement.classList.remove("still")'


class Display(Process):
    def __init__(self, width, height):
        super().__init__()
        self.size = f"{width}x{height}x24"

    def command(self):
        return ["Xvfb", "-displayfd", "1", "-screen", "0", self.size, "-nolisten", "tcp", "-noreset"]

    def ready(self):
        """It prints the number that it has chosen."""
        return re.search(r"^\d+$", self.log, re.MULTILINE)

    @property
    def name(self):
        return f":{self.ready()[0]}"

    def keep_screenshot(self, name):
        """From the display, because with no GPU these browsers hang or crash when asked for one themselves."""
        SCREENSHOTS.mkdir(parents=True, exist_ok=True)
        ImageGrab.grab(xdisplay=self.name).save(SCREENSHOTS / f"{name}.png")

    def close(self):
        self.stop()  # Gently, so that it frees its number.
        super().close()
