"""A role is its file, its art and its place in an edition. A rule book that lacks a piece says which."""

import shutil
import subprocess
import sys
from dataclasses import replace
from pathlib import Path

import pytest
from django.apps import apps

from games.engine.rules import completeness
from games.engine.rules.abilities import Ability
from games.engine.rules.editions import all_roles, rulebook_for
from games.engine.rules.events import PublicEvent
from games.engine.rules.roles.thief import CallTheCops
from games.engine.rules.settings import Settings
from games.engine.rules.steps.automatic import Automatic
from games.engine.rules.steps.windows import WindowStep
from games.engine.rules.words import Outcome, RoleName, Window
from tests.support.record import ROOT

TRIAL = Path(__file__).parent / "trial_role"
BOOK = rulebook_for(Settings())

# The Lookout's place in the revised edition: each text, and what follows it.
PLACE = {
    "from games.engine.rules.roles import ": "lookout\nfrom games.engine.rules.roles import ",
    "    thief.REVISED,\n": "    lookout.REVISED,\n",
    "        safecracker.CaseTheLoot,\n": "        lookout.WatchABack,\n",
    "    payoff.PickTheLoot(),\n": '    WindowStep(Window.BODY_DOUBLE, lookout.SellTheRoute, name="lookout_window"),\n',
}


@pytest.mark.slow
def test_a_role_that_lives_only_in_the_tests_is_played_from_its_one_file(tmp_path):
    rules = shutil.copytree(ROOT / "games", tmp_path / "games") / "engine/rules"
    shutil.copy(TRIAL / "lookout.py", rules / "roles")
    edition = (rules / "editions/revised.py").read_text(encoding="utf-8")
    for text, addition in PLACE.items():
        edition = edition.replace(text, text + addition, 1)
    (rules / "editions/revised.py").write_text(edition, encoding="utf-8")
    art = shutil.copytree(ROOT / "heist_service", tmp_path / "heist_service") / "static/heist/art"
    shutil.copy(art / "cards/thief.svg", art / "cards/lookout.svg")
    emblems = (art / "emblems.svg").read_text(encoding="utf-8")
    (art / "emblems.svg").write_text(emblems.replace("</svg>", '<symbol id="role-lookout"/></svg>'), encoding="utf-8")

    the_copy_first = ["-o", f"pythonpath='{tmp_path.as_posix()}' .", "-o", "django_find_project=false"]
    command = [sys.executable, "-P", "-m", "pytest", "-q", *the_copy_first, TRIAL / "with_the_lookout.py"]
    run = subprocess.run(command, cwd=ROOT, capture_output=True, text=True, check=False, timeout=200)
    assert run.returncode == 0, run.stdout + run.stderr


def test_heist_does_not_start_without_a_roles_art(monkeypatch):
    monkeypatch.setattr("games.apps.RoleName", [*RoleName, "lookout"])
    with pytest.raises(completeness.IncompleteRulebook) as raised:
        apps.get_app_config("games").ready()
    assert str(raised.value).splitlines() == [
        "The role lookout has no card: draw heist/art/cards/lookout.svg.",
        "The role lookout has no emblem: add a symbol `role-lookout` to heist/art/emblems.svg.",
    ]


def test_a_role_file_with_no_place_in_an_edition_is_named():
    assert set(all_roles()) == set(RoleName)
    with pytest.raises(completeness.IncompleteRulebook) as raised:
        completeness.check_placed(all_roles().keys() - {RoleName.NARC})
    assert str(raised.value) == "The role narc has a file, but is in no edition's ROLES."


def faults(**changes):
    with pytest.raises(completeness.IncompleteRulebook) as raised:
        completeness.check(replace(BOOK, **changes))
    return str(raised.value).splitlines()[1:]


def thief_with(ability):
    return BOOK.roles | {RoleName.THIEF: replace(BOOK.roles[RoleName.THIEF], off_team=ability)}


def test_an_ability_that_is_left_out_of_the_steps_is_named():
    steps = tuple(step for step in BOOK.steps if step.name != "body_double_window")
    assert faults(steps=steps) == [
        "The ability double_the_boss must be in the edition's STEPS once, and is there 0 times."
    ]


def test_a_window_whose_name_is_taken_is_named():
    assert faults(steps=(*BOOK.steps, WindowStep(Window.BODY_DOUBLE))) == [
        "Two steps are called body_double_window. Give the new one a name of its own."
    ]


def test_a_role_that_is_left_out_of_the_edition_is_named():
    assert faults(roles={name: role for name, role in BOOK.roles.items() if name != RoleName.THIEF}) == [
        "The role thief is in the deck, but not in the edition's ROLES.",
        "The step pursuit_window plays call_the_cops, but no role in the edition's ROLES has it.",
    ]


def test_a_choice_outside_a_window_is_named():
    steps = (*BOOK.steps, Automatic(CallTheCops, on=Outcome.CAUGHT))
    assert "The ability call_the_cops is a choice, so it belongs in a window." in faults(steps=steps)


@pytest.mark.parametrize("sentence", ["text", "moment", "offer", "plan", "call", "told", "unused", "dropped"])
def test_a_missing_sentence_is_named(sentence):
    ability = type("Silent", (CallTheCops,), {sentence: ""})()
    assert faults(roles=thief_with(ability)) == [f"The ability call_the_cops has no sentence `{sentence}`."]


@pytest.mark.parametrize("method", ["use", "on_order"])
def test_a_missing_method_is_named(method):
    ability = type("Idle", (CallTheCops,), {method: getattr(Ability, method)})()
    assert faults(roles=thief_with(ability)) == [f"The ability call_the_cops has no method `{method}`."]


def test_a_blank_that_nothing_fills_is_named():
    ability = type("Vague", (CallTheCops,), {"text": "Gain $%(bonus)d."})()
    assert faults(roles=thief_with(ability)) == [
        "The ability call_the_cops has a blank `bonus` in `text`, and nothing fills it."
    ]


def test_an_event_cannot_take_the_name_of_another():
    with pytest.raises(TypeError, match="Two events are called die_rolled"):
        type("DieRolled", (PublicEvent,), {"__module__": "games.engine.rules.roles.gambler"})
