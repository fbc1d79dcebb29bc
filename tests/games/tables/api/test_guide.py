"""docs/api.md and its client."""

import os
import re
import subprocess
import sys

from games.engine.rules.events import KINDS, HiddenEvent
from games.tables.api.base import REPLIES
from tests.support import contract
from tests.support.record import ROOT

PAGES = ("docs/api.md", "docs/accounts.md", "docs/gangs.md")
GUIDE = "".join((ROOT / page).read_text(encoding="utf-8") for page in PAGES)


def test_the_example_client_plays_a_whole_game_with_the_standard_library_alone(server):
    command = [sys.executable, "-S", ROOT / "examples/client.py", server.url]
    env = os.environ | {"no_proxy": "127.0.0.1"}
    told = subprocess.run(command, capture_output=True, text=True, check=True, timeout=120, env=env).stdout
    assert "Heist 1:" in told
    assert " won, with $" in told.splitlines()[-1]


def test_the_guide_names_every_route_event_and_field_of_the_view():
    prefix = r"^/api/v1/(tables/{code}/|accounts/me/|gangs/{key}/)?"
    paths = {re.sub(prefix, "", path) for _, path in contract.operations()}
    assert {path for path in paths if f"{path}`" not in GUIDE and f"{path}?" not in GUIDE} == set()
    kinds = {kind for kind, event in KINDS.items() if not issubclass(event, HiddenEvent)}
    assert {word for word in kinds | REPLIES["get_view"].keys() if f"`{word}`" not in GUIDE} == set()
