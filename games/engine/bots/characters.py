"""The bots that people play against. They share one way of thinking, and differ in temperament."""

from dataclasses import dataclass
from math import inf

from games.engine.bots.temperament import Temperament
from games.engine.bots.thinker import Thinker
from games.engine.rules.words import gettext_noop as _


@dataclass(frozen=True)
class Character(Thinker):
    """`title` is its way of playing in a word, and `description` is the line that introduces it in the lobby."""

    name: str
    face: str
    title: str
    description: str


CAST = {
    "honest": Character(
        Temperament(lie_cost=inf, greed=0, loyalty=4, fairness=0.5, gratitude=2, envy=0.7, patience=1),
        # Translators: a bot's name. It is a kettle. Keep the bots' names short, and all different.
        _("Whistle"),
        "kettle",
        _("Honest"),
        _("Never lies, even as the Cop, and keeps every promise."),
    ),
    "liar": Character(
        Temperament(lie_cost=-0.3, greed=1, loyalty=0, fairness=0.05, gratitude=0.75, envy=1, patience=0),
        # Translators: a bot's name. It is a television, and this is the noise on its screen.
        _("Static"),
        "telly",
        _("Liar"),
        _("Lies for fun, and will promise you anything."),
    ),
    "shark": Character(
        Temperament(lie_cost=0.5, greed=0, loyalty=0, fairness=0.1, gratitude=1, envy=1, patience=0.2),
        # Translators: a bot's name. It is a telephone.
        _("Hotline"),
        "telephone",
        _("Shark"),
        _("Plays to win. Lies when that pays, and turns on whoever is ahead."),
    ),
    "hothead": Character(
        Temperament(lie_cost=0.5, greed=1, loyalty=1, fairness=0.1, gratitude=2, envy=0.7, patience=-0.5),
        # Translators: a bot's name. It is a toaster.
        _("Crumbs"),
        "toaster",
        _("Hothead"),
        _("Never forgets a wrong, and will lose money to get even."),
    ),
    "gambler": Character(
        Temperament(lie_cost=0.2, greed=0, loyalty=0, fairness=0.1, gratitude=1, envy=0.5, patience=0.5),
        # Translators: a bot's name. It is a jukebox.
        _("Boogie"),
        "jukebox",
        _("Gambler"),
        _("Loves a big team, spends freely, and calls every bluff."),
    ),
    "racketeer": Character(
        Temperament(lie_cost=0.5, greed=1, loyalty=1, fairness=0.1, gratitude=1, envy=1, patience=0),
        # Translators: a bot's name. It is a radio.
        _("Buzz"),
        "radio",
        _("Racketeer"),
        _("Sells places and makes threats, but stays bought."),
    ),
    "miser": Character(
        Temperament(lie_cost=0.8, greed=1, loyalty=0, fairness=0, gratitude=1, envy=1, patience=0.5),
        # Translators: a bot's name. It is a clock.
        _("Tock"),
        "clock",
        _("Miser"),
        _("Takes small teams, and pays in favours, never in money."),
    ),
    "worrier": Character(
        Temperament(lie_cost=1.5, greed=0, loyalty=2, fairness=0.5, gratitude=1, envy=0.7, patience=1),
        # Translators: a bot's name. It is a lamp.
        _("Flicker"),
        "lamp",
        _("Worrier"),
        _("Sees Cops everywhere, and pays up when threatened."),
    ),
}
