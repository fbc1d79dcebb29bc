"""The rules of release 1.0, which stored no recap when a game ended.

Its games are summed up by this copy, so that a later change of a price, a deck or an ability cannot rewrite them.
Never bring it up to date.
"""

from collections import Counter
from collections.abc import Callable, Container, Mapping

import msgspec

from games.engine.rules.editions import rulebook_for
from games.engine.rules.facts import PublicFacts
from games.engine.rules.settings import Settings
from games.engine.rules.words import RoleName, Seat
from games.history.game_rules import GameRules

# These were fixed in its code, so its games do not list them among their settings.
_FIXED = {"bust_pay": 3, "caught_pay": 2, "safe_pay": 2, "pickpocket_take": 1, "discard_price": 1, "failing_roll": 1}

_SPECIAL_ROLES = ("undercover_cop", "muscle", "wheelman", "safecracker", "narc", "body_double", "pickpocket")

# By step, role and side of the card.
_BOTH_EDITIONS = {
    ("forming_window", "narc", "on_team"): "remove_a_member",
    ("forming_window", "pickpocket", "off_team"): "pick_a_pocket",
    ("pursuit_window", "wheelman", "on_team"): "rescue_the_team",
    ("double_cross_window", "undercover_cop", "on_team"): "bust_the_heist",
    ("body_double_window", "body_double", "on_team"): "double_the_boss",
}
_REVISED_EDITION = _BOTH_EDITIONS | {
    ("forming_window", "body_double", "off_team"): "trade_cards",
    ("forming_window", "narc", "off_team"): "borrow_an_ability",
    ("forming_window", "safecracker", "off_team"): "case_the_loot",
    ("pursuit_window", "wheelman", "off_team"): "force_a_reroll",
    ("pursuit_window", "thief", "off_team"): "call_the_cops",
    ("double_cross_window", "muscle", "off_team"): "discard_loot",
}


def _getaway_is_failing(facts: PublicFacts, user: Seat) -> bool:
    if facts.pursuit_card is not None:
        return facts.pursuit_card <= len(facts.team)
    return facts.roll is not None and facts.roll - facts.calls <= 1


# The other abilities could always be used.
_NEEDS: dict[str, Callable[[PublicFacts, Seat], bool]] = {
    "trade_cards": lambda facts, user: len(facts.team) > 1,
    "remove_a_member": lambda facts, user: len(facts.team) > 2,
    "pick_a_pocket": lambda facts, user: any(facts.cash[member] > 0 for member in facts.team),
    "rescue_the_team": _getaway_is_failing,
    "discard_loot": lambda facts, user: facts.outcome is None and facts.cash[user] >= 1 and facts.face_down > 0,
}


class FirstReleaseRules(GameRules):
    def __init__(self, stored_settings: Mapping[str, object]) -> None:
        super().__init__(rulebook_for(msgspec.convert({**_FIXED, **stored_settings}, Settings)))
        self._revised = self.book.settings.edition == "revised"

    @property
    def failing_roll(self) -> int:
        return 1

    def unseen_roles(self, facts: PublicFacts) -> Container[str]:
        if self._revised:
            deck = [*_SPECIAL_ROLES, "thief", "thief"]
        else:
            deck = [*self.book.settings.role_order, *["thief"] * 11][: len(facts.seats) + 1]
        return Counter(deck) - Counter[str](card.role for card in facts.cards.values())

    def confession(self, ability: str) -> str:
        return ""

    def usable_ability(self, step: str, facts: PublicFacts, seat: Seat, role: RoleName) -> str | None:
        abilities = _REVISED_EDITION if self._revised else _BOTH_EDITIONS
        side, card = facts.side(seat), facts.cards.get(seat)
        own = None if card and side in card.spent else abilities.get((step, role, side))
        name = own or abilities.get((step, facts.borrowed.get(seat, ""), "off_team"))
        return name if name and (name not in _NEEDS or _NEEDS[name](facts, seat)) else None
