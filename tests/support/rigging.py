"""Chance that does as a story says, and something dull where the story says nothing."""

from collections import deque
from dataclasses import dataclass, field

from games.engine.rules.editions import special_roles
from games.engine.rules.settings import Edition
from games.engine.rules.words import RoleName
from tests.support.scripts import Chance

BOSS_CHANGE = "boss_change"

# Roles that act by themselves come last, so that a seat which the story ignores stays out of it.
# A role that is not listed comes first.
_QUIET_FIRST = (
    RoleName.THIEF,
    RoleName.WHEELMAN,
    RoleName.NARC,
    RoleName.BODY_DOUBLE,
    RoleName.MUSCLE,
    RoleName.UNDERCOVER_COP,
    RoleName.SAFECRACKER,
    RoleName.PICKPOCKET,
)


def with_the_usual_deck(settings):
    """Rigged games count on the roles above and two Thieves. So a newer role stays out, unless `roles` asks for it."""
    special = special_roles(Edition.REVISED)
    usual = [role for role in special if role in _QUIET_FIRST]
    if len(usual) == len(special) or settings.get("edition", Edition.REVISED) != Edition.REVISED:
        return settings
    return {"roles": usual} | settings


@dataclass
class Deal:
    roles: dict = field(default_factory=dict)
    loot: list = field(default_factory=list)


class Rigged(Chance):
    def __init__(self, state=None, first_boss=0):
        super().__init__(0)
        self.state, self.first_boss = state, first_boss
        self.deals, self.rolls = deque(), deque()
        self.loot = []

    def draw(self, method, *arguments):
        if method == "sample":
            cards, count = arguments
            return self._roles(cards) if isinstance(cards[0], RoleName) else self._loot(cards, count)
        if method == "randrange":
            return self._loot_card()
        if not self.state.facts.turn:
            return self.first_boss
        faces = range(1, 7) if method == "randint" else arguments[0]
        value = self.rolls.popleft() if self.rolls else max(faces)
        assert value in faces, f"{value} is not among {faces}"
        return value

    def _roles(self, deck):
        deal = self.deals.popleft() if self.deals else Deal()
        self.loot = list(deal.loot)
        boss, *others = self.state.facts.seats
        assert deal.roles.get(boss, RoleName.BOSS) == RoleName.BOSS, f"seat {boss} is the Boss"
        spare = sorted(deck, key=lambda role: _QUIET_FIRST.index(role) if role in _QUIET_FIRST else -1)
        for seat in others:
            if role := deal.roles.get(seat):
                assert role in spare, f"no {role} is left to deal"
                spare.remove(role)
        return [RoleName(deal.roles.get(seat) or spare.pop(0)) for seat in others]

    def _loot(self, cards, count):
        spare, wanted = sorted(cards, reverse=True), []
        for value in self.loot:
            if value in spare:
                spare.remove(value)
                wanted.append(value)
            else:
                assert cards is not self.state.book.loot_deck, f"the deck has too few ${value} cards"
        return (wanted + spare)[:count]

    def _loot_card(self):
        decks = self.state.facts.decks
        cards = [*decks.loot, *[BOSS_CHANGE] * decks.boss_change]
        return cards.index(self.loot.pop(0)) if self.loot else 0
