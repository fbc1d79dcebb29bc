from collections import Counter
from collections.abc import Iterator
from dataclasses import replace

from games.engine.rules.abilities import Ability, FollowUp
from games.engine.rules.commands import Answer
from games.engine.rules.events import (
    Event,
    LootCased,
    LootCut,
    LootKept,
    LootSeen,
    SafeOpened,
)
from games.engine.rules.facts import PublicFacts, Question
from games.engine.rules.role import Opinion, Role
from games.engine.rules.state import Turn
from games.engine.rules.texts import if_set
from games.engine.rules.words import Feat, PromptKind, RoleName, Seat
from games.engine.rules.words import gettext_noop as _


class OpenTheSafe(Ability):
    text = _("If the heist succeeds, you and the Boss each gain $%(safe_pay)d.")
    moment = _("It pays by itself in the Payoff.")
    headline = _("Cracked it!")
    told = _("%(seat)s is the Safecracker: $%(safe_pay)d each for them and the Boss.")
    no_show = _("No safe opens.")
    automatic = True
    feat = Feat.OPENS_SAFE

    def use(self, turn: Turn, user: Seat) -> Iterator[Event]:
        yield SafeOpened(user, turn.facts.settings.safe_pay)


class CaseTheLoot(Ability):
    text = _("See the Boss's loot cards, and secretly choose which ones go back.")
    moment = _("Your moment is just after the Boss locks the team.")
    offer = _("You may see the Boss's loot cards, and choose which ones go back.")
    plan = _("Before the getaway, you see the Boss's loot cards, and choose which ones go back.")
    headline = _("Casing the loot")
    told = _("%(seat)s's Safecracker sees the loot.")
    unused = _("%(seat)s could look at the loot, but keeps quiet.")
    dropped = _("%(seat)s tries to look at the loot, in vain.")

    def on_order(self, facts: PublicFacts, user: Seat) -> bool:
        return True

    def use(self, turn: Turn, user: Seat) -> Iterator[Event | FollowUp]:
        yield LootSeen(user, turn.vault.drawn)
        yield LootCased(user)
        # Asked even when all the cards are alike, or the table would learn that they are.
        if len(turn.facts.places) < len(turn.facts.seats):
            yield FollowUp(PromptKind.CUT, user, [])

    def follow_up(self, turn: Turn, question: Question, answer: Answer) -> Iterator[Event]:
        yield LootCut(answer.seat, sorted(answer.numbers))
        yield LootKept(sorted((Counter(turn.vault.drawn) - Counter(answer.numbers)).elements()))


REVISED = Role(
    RoleName.SAFECRACKER,
    _("Safecracker"),
    hint=if_set(
        "safe_pay",
        0,
        _("The safe is empty in this game, so claim something more useful, or just be cheap."),
        _("You are worth $%(safe_pay)d to the Boss, which makes yours the easiest card to sell, and to fake."),
    ),
    pitch=if_set("safe_pay", 0, _("Harmless on the team"), _("Earns the Boss $%(safe_pay)d")),
    opinion=Opinion(
        appeal=lambda settings: 0.8 * settings.safe_pay, candour=0.9, cover=0.3, worth_taking=1, worth_borrowing=0.5
    ),
    on_team=OpenTheSafe(),
    off_team=CaseTheLoot(),
)
ORIGINAL = replace(REVISED, off_team=None)
