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
        Temperament(
            lie_cost=inf,
            honour=100,
            loyalty=4,
            fairness=0.5,
            gratitude=2,
            grudge=0.1,
            envy=0.7,
            patience=1,
            wariness=0.3,
        ),
        # Translators: a bot's name. It is a kettle. Keep the bots' names short, and all different.
        _("Whistle"),
        "kettle",
        _("Honest"),
        _("Never lies, even as the Cop, and keeps its word."),
    ),
    "liar": Character(
        Temperament(
            lie_cost=-0.3, honour=0.1, fairness=0.05, greed=1, gratitude=0.75, grudge=0.2, patience=0, wariness=0.3
        ),
        # Translators: a bot's name. It is a television, and this is the noise on its screen.
        _("Static"),
        "telly",
        _("Liar"),
        _("Lies for fun, and will promise you anything."),
    ),
    "shark": Character(
        Temperament(),
        # Translators: a bot's name. It is a telephone.
        _("Hotline"),
        "telephone",
        _("Shark"),
        _("Plays to win. Lies when that pays, and turns on whoever is ahead."),
    ),
    "hothead": Character(
        Temperament(honour=1, greed=1, fear=0.1, gratitude=2, grudge=0.8, envy=0.7, patience=-0.3, wariness=0.3),
        # Translators: a bot's name. It is a toaster.
        _("Crumbs"),
        "toaster",
        _("Hothead"),
        _("Never forgets a wrong, and will lose money to get even."),
    ),
    "gambler": Character(
        Temperament(lie_cost=0.2, honour=0.3, crowd=0.6, thrift=0.6, fear=0, envy=0.6, patience=0.5, wariness=0.3),
        # Translators: a bot's name. It is a jukebox.
        _("Boogie"),
        "jukebox",
        _("Gambler"),
        _("Loves a big team, spends freely, and calls every bluff."),
    ),
    "racketeer": Character(
        Temperament(honour=2, greed=1, hustle=0.4, fear=0.1, grudge=0.3, patience=0, wariness=0.3),
        # Translators: a bot's name. It is a radio.
        _("Buzz"),
        "radio",
        _("Racketeer"),
        _("Sells places and makes threats, but stays bought."),
    ),
    "miser": Character(
        Temperament(lie_cost=1, honour=1, fairness=0, crowd=-0.5, thrift=inf, patience=0.5, wariness=0.3),
        # Translators: a bot's name. It is a clock.
        _("Tock"),
        "clock",
        _("Miser"),
        _("Takes small teams, and pays in favours, never in money."),
    ),
    "worrier": Character(
        Temperament(
            lie_cost=2, honour=2, loyalty=2, fairness=0.5, thrift=0.85, hustle=-0.1, fear=1, patience=1, wariness=0.3
        ),
        # Translators: a bot's name. It is a lamp.
        _("Flicker"),
        "lamp",
        _("Worrier"),
        _("Hates to lie, fears the worst, and pays up when threatened."),
    ),
}
