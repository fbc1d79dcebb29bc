"""One turn, sentence by sentence: what the table was told at the time, and between those lines what it was not."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from django.utils.translation import gettext as _
from django.utils.translation import gettext_noop
from msgspec import Struct

from games.recap.record import TurnDigest
from games.recap.wording import Words, sums
from games.rules import events as e
from games.rules.roles import body_double, muscle, narc, pickpocket, safecracker, thief, undercover_cop, wheelman
from games.rules.state import State, evolve
from games.rules.steps.windows import WindowStep
from games.rules.words import Outcome, RoleName
from games.story.sentences import Teller

# How to finish "… could", and "… tries to".
_DEEDS = {
    body_double.DoubleTheBoss.name: gettext_noop("trade takings with the Boss"),
    body_double.TradeCards.name: gettext_noop("trade cards with a member"),
    muscle.DiscardLoot.name: gettext_noop("throw away a loot card"),
    narc.BorrowAnAbility.name: gettext_noop("expose a card"),
    narc.RemoveAMember.name: gettext_noop("throw a member off the team"),
    pickpocket.PickAPocket.name: gettext_noop("pick a pocket"),
    safecracker.CaseTheLoot.name: gettext_noop("look at the loot"),
    thief.CallTheCops.name: gettext_noop("call the cops"),
    undercover_cop.BustTheHeist.name: gettext_noop("bust the heist"),
    wheelman.ForceAReroll.name: gettext_noop("force a reroll"),
    wheelman.RescueTheTeam.name: gettext_noop("rescue the team"),
}


class AccountLine(Struct):
    """A `secret` line is something that the table was not told at the time. `kind` is the event that it follows."""

    kind: str
    text: str
    secret: bool


def account_of(events: Sequence[e.Event], turn: TurnDigest, words: Words) -> list[AccountLine]:
    """`events` are that turn's."""
    confessor, lines = _Confessor(events, turn, words), []
    for event in events:
        confessor.see(event)
        teller = Teller(words.book, confessor.state.facts, words.names)
        if isinstance(event, e.PublicEvent) and (text := teller.sentence(event)):
            lines.append(AccountLine(event.kind, text, secret=False))
        lines += [AccountLine(event.kind, secret, secret=True) for secret in confessor.secrets(event)]
    return lines


class _Confessor:
    def __init__(self, events: Sequence[e.Event], turn: TurnDigest, words: Words) -> None:
        self.turn, self.words, self.state = turn, words, State(words.book)
        windows = [event for event in events if isinstance(event, e.WindowOpened | e.WindowClosed)]
        self.last_windows = {  # of those that closed: a turn can end with one open
            opened.step: opened
            for opened, then in pairwise(windows)
            if isinstance(opened, e.WindowOpened) and isinstance(then, e.WindowClosed)
        }
        self.window: e.WindowOpened | None = None
        self.kept_before: list[int] = []

    def see(self, event: e.Event) -> None:
        if isinstance(event, e.WindowOpened):
            self.window = event
        elif isinstance(event, e.LootKept):
            self.kept_before = self.state.vault.kept or []
        evolve(self.state, event)

    def secrets(self, event: e.Event) -> Iterator[str]:
        names, title, loot = self.words.names, self.words.title, self.turn.loot
        match event:
            case e.RoleDealt(seat) if seat == self.turn.players[-1].seat:
                hands = (
                    _("%(name)s the %(role)s") % {"name": names[player.seat], "role": title(player.dealt)}
                    for player in self.turn.players[1:]
                )
                yield _("The deal gives %(hands)s.") % {"hands": ", ".join(hands)}
            case e.RoleReceived(seat, role) if seat not in self.state.facts.cards:
                yield _("%(name)s now holds the %(role)s.") % {"name": names[seat], "role": title(role)}
            case e.ClaimPosted():
                yield from self._lies(event)
            case e.LootSeen(seat, cards) if seat == self.turn.boss:
                yield _("%(name)s sees the loot: %(cards)s.") % {"name": names[seat], "cards": sums(cards)}
            case e.LootCut(seat, cards):
                yield _("%(name)s sends back %(cards)s.") % {"name": names[seat], "cards": sums(cards)}
            case e.LootLaid() if loot.sent_back and loot.sent_back_by is None:
                yield _("Chance sends back %(cards)s.") % {"cards": sums(loot.sent_back)}
            case e.LootDiscarded():
                value = sum(self.kept_before) - sum(self.state.vault.kept or [])
                yield _("That card was $%(value)d.") % {"value": value}
            case e.HeistEnded(outcome) if outcome != Outcome.SUCCESS and loot.seen and loot.played:
                yield _("The team was playing for %(cards)s.") % {"cards": sums(loot.played)}
            case e.UseDropped(seat, _turn, ability) if not isinstance(event, e.DropRecalled):
                yield _("%(name)s tries to %(deed)s, in vain.") % {"name": names[seat], "deed": _deed(ability)}
            case e.WindowClosed():
                yield from self._passes()

    def _lies(self, event: e.ClaimPosted) -> Iterator[str]:
        claim, hand, name = event.claim, self.state.hands[event.seat], self.words.names[event.seat]
        if claim.role and hand.role not in (claim.role, RoleName.BOSS) and hand.role:
            yield _("A lie: %(name)s holds the %(role)s.") % {"name": name, "role": self.words.title(hand.role)}
        if claim.best_loot is not None and hand.loot and claim.best_loot != max(hand.loot):
            yield _("A lie: the best card that %(name)s saw is $%(value)d.") % {"name": name, "value": max(hand.loot)}

    def _passes(self) -> Iterator[str]:
        """A window may open several times. Those who never used it are named when it last closes."""
        if self.window is None or self.last_windows[self.window.step] is not self.window:
            return
        step = self.words.book.step(self.window.step)
        for chance in self.turn.unused:
            if isinstance(step, WindowStep) and chance.ability in step.choices:
                blanks = {"name": self.words.names[chance.seat], "deed": _deed(chance.ability)}
                yield _("%(name)s could %(deed)s, but keeps quiet.") % blanks


def _deed(ability: str) -> str:
    return _(_DEEDS[ability]) if ability in _DEEDS else _("use their ability")
