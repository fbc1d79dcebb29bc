"""WCAG 2.2 AA, as far as axe-core can tell. It comes from `npm install`."""

from functools import cache
from pathlib import Path

AXE = Path(__file__).parents[2] / "node_modules" / "axe-core" / "axe.min.js"
TAGS = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"]


@cache
def _source():
    return AXE.read_text()


def assert_accessible(page):
    """Check the page as it stands. Open it with `reduced_motion="reduce"`, so that nothing is caught half faded."""
    if not page.evaluate("'axe' in window"):
        page.evaluate(_source())  # The pages' Content-Security-Policy would refuse a script element.
    found = page.evaluate(
        "tags => axe.run({runOnly: tags, resultTypes: ['violations'], preload: false}).then(it => it.violations)", TAGS
    )
    faults = [f"{rule['id']}: {node['html']}\n{node['failureSummary']}" for rule in found for node in rule["nodes"]]
    assert not faults, "\n\n".join(faults)
