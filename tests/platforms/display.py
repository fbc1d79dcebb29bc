"""A screen that nobody sees, for browsers that cannot run without one, and a place for their screenshots."""

import re

from tests.platforms.installing import ROOT
from tests.support.process import Process

SCREENSHOTS = ROOT / "build/screenshots"


class Display(Process):
    def command(self):
        return ["Xvfb", "-displayfd", "1", "-screen", "0", "1920x1200x24", "-nolisten", "tcp"]

    def ready(self):
        """It prints the number that it has chosen."""
        return re.search(r"^\d+$", self.log, re.MULTILINE)

    @property
    def environment(self):
        return {"DISPLAY": f":{self.ready()[0]}"}

    def close(self):
        self.stop()  # Gently, so that it frees its number.
        super().close()


def keep_screenshot(name, png):
    SCREENSHOTS.mkdir(parents=True, exist_ok=True)
    (SCREENSHOTS / f"{name}.png").write_bytes(png)
