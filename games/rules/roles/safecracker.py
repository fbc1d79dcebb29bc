from collections import Counter
from collections.abc import Iterator
from dataclasses import replace

from games.rules.abilities import Ability, FollowUp, Role
from games.rules.commands import Answer
from games.rules.events import Event, LootCased, LootCut, LootKept, LootSeen, SafeOpened
from games.rules.facts import Question
from games.rules.state import Turn
from games.rules.words import PromptKind, RoleName, Seat
from games.rules.words import gettext_noop as _

SAFE_PAY = 2


class OpenTheSafe(Ability):
    text = _("If the heist succeeds, you and the Boss each gain $2.")
    moment = _("It pays by itself in the Payoff.")
    automatic = True

    def use(self, turn: Turn, user: Seat) -> Iterator[Event]:
        yield SafeOpened(user, SAFE_PAY)


class CaseTheLoot(Ability):
    text = _("See the Boss's loot cards, and secretly choose which ones go back.")
    moment = _("Your moment is just after the Boss locks the team.")
    unused = _("%(name)s could look at the loot, but keeps quiet.")
    dropped = _("%(name)s tries to look at the loot, in vain.")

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
    hint=_("You are worth $2 to the Boss, which makes yours the easiest card to sell, and to fake."),
    on_team=OpenTheSafe(),
    off_team=CaseTheLoot(),
)
ORIGINAL = replace(REVISED, off_team=None)
