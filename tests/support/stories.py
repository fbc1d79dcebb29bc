"""Games told as at the table, played by the real referee with rigged chance.

    game = deal(ana=BOSS, ben=UNDERCOVER_COP, cy=MUSCLE, loot=[6, 4, 1])
    game.lock_team("ben", "ana", "cy").roll(4).reveal("ben")
    game.pick("cy", 6).pick("ana", 4).everyone_passes()
    assert game.cash == {"ana": 4, "ben": 0, "cy": 7}

`roll`, `reveal` and `pick` first let everyone pass in the windows that stand in their way.
"""

from contextlib import contextmanager
from copy import deepcopy

import pytest
from msgspec.structs import replace

from games.engine.rules import commands
from games.engine.rules.bargains import Pledge
from games.engine.rules.facts import Claim, Condition
from games.engine.rules.settings_reader import read_settings
from games.engine.rules.state import rebuild
from games.engine.rules.words import Feat, Order, PledgeKind, PromptKind, RoleName
from games.engine.sight import Sights
from tests.support.named_game import NamedGame
from tests.support.rigging import BOSS_CHANGE as BOSS_CHANGE
from tests.support.rigging import Deal, Rigged, with_the_usual_deck
from tests.support.scripts import contents

BOSS = RoleName.BOSS
UNDERCOVER_COP = RoleName.UNDERCOVER_COP
MUSCLE = RoleName.MUSCLE
WHEELMAN = RoleName.WHEELMAN
SAFECRACKER = RoleName.SAFECRACKER
NARC = RoleName.NARC
BODY_DOUBLE = RoleName.BODY_DOUBLE
PICKPOCKET = RoleName.PICKPOCKET
THIEF = RoleName.THIEF


def deal(*, loot=(), cash=None, **players_and_settings):
    """Start a game. Keywords whose values are roles seat players clockwise from seat 0; the others are settings.

    `loot` lists the cards that are drawn. Where chance sends some back or discards one, the first listed stay.
    In the original edition it lists the cards that are turned, and may include `BOSS_CHANGE`.
    """
    roles = {name: role for name, role in players_and_settings.items() if isinstance(role, RoleName)}
    settings = {name: value for name, value in players_and_settings.items() if name not in roles}
    game = Story(read_settings(with_the_usual_deck(settings)), roles).next_deal(loot=loot, **roles)
    game.do(commands.Start(list(range(len(roles)))))
    if cash:
        game.open_with(cash)
    return game


class Story(NamedGame):
    """Moves take names and return the story. `events` is the whole log, and `script` can be played again."""

    def __init__(self, settings, roles):
        super().__init__(settings, list(roles))
        self.rigged = Rigged(self.state, list(roles.values()).index(BOSS))

    # Setting the scene

    def open_with(self, cash):
        """Write starting cash into the first turn's opening. The log has it, but the script does not."""
        opening = self.events[0]
        opening.players = [replace(p, cash=cash.get(self.names[p.seat], 0)) for p in opening.players]
        self.state = self.rigged.state = rebuild(self.book, self.events)
        self.sights = Sights(self.book, self.events)

    def next_deal(self, *, loot=(), **roles):
        """Rig the next turn. Call it before the move that ends this one; several calls rig several turns."""
        self.rigged.deals.append(Deal({self.seat(name): role for name, role in roles.items()}, list(loot)))
        return self

    # Moves

    def do(self, command):
        self.play(command, self.rigged)
        return self

    def answer(self, name, *choice, shares=None, conditions=()):
        """Answer the open question with raw options, whether or not this player is asked."""
        prompt = f"{self.facts.turn}.{self.facts.questions}"
        return self.do(commands.Answer(self.seat(name), prompt, choice, shares, conditions))

    def lock_team(self, *names, conditions=(), **shares):
        """Names in pick order, or `name=share`. A condition is `("ben", "stops_cop", 1)`."""
        self._expect(PromptKind.TEAM)
        promises = [Condition(self.seat(name), Feat(feat), pick) for name, feat, pick in conditions]
        team = map(self.seat, names or shares)
        return self.answer(self.boss, *team, shares=list(shares.values()) or None, conditions=promises)

    def uses(self, *names):
        """These players answer *use* in the open window, and nobody else does anything."""
        for name in names:
            self.answer(name, commands.USE)
        return self

    def passes(self, *names):
        for name in names:
            self.answer(name, commands.PASS)
        return self

    def close_window(self, *users):
        """These players use, and everyone else who has yet to answer this one window passes."""
        self._expect(PromptKind.WINDOW)
        others = [name for name in self.asked if name not in users]
        return self.uses(*users).passes(*others)

    def reveal(self, *names, reroll=None):
        """Go on to the window for the first of these players' abilities. They all use in it, and the rest pass."""
        while not self._has_a_use(names[0]):
            self.close_window()
        if reroll:
            self.rigged.rolls.append(reroll)
        return self.close_window(*names)

    def everyone_passes(self):
        """In every window, until the game asks something else."""
        while self.window:
            self.close_window()
        return self

    def target(self, name):
        return self.answer(self._expect(PromptKind.TARGET), self.seat(name))

    def reassign(self, name):
        return self.answer(self._expect(PromptKind.REASSIGN), self.seat(name))

    def send_back(self, *values):
        return self.answer(self._expect(PromptKind.CUT), *values)

    def roll(self, value=None):
        """The die, or the Pursuit card. Without a value, the highest there is."""
        self.everyone_passes()
        if value:
            self.rigged.rolls.append(value)
        return self.answer(self._expect(PromptKind.ROLL), commands.ROLL)

    def pick(self, name, value):
        self.everyone_passes()._expect(PromptKind.PICK)
        return self.answer(name, value)

    def finish_turn(self):
        """From a locked team on: everyone passes, the roll is the highest, and each pick takes the best card."""
        while (question := self.everyone_passes().facts.question) and question.kind != PromptKind.TEAM:
            if question.kind == PromptKind.ROLL:
                self.roll()
            else:
                self.pick(self.asked[0], max(self.facts.loot))
        return self

    def pay(self, name, to, amount):
        return self.do(commands.Pay(self.seat(name), self.seat(to), amount))

    def claim(self, name, role=None, **price):
        return self.do(commands.PostClaim(self.seat(name), Claim(role, **price)))

    def offer(self, name, to, give, get):
        """A pledge is a kind, or a pair such as `("cash", 2)` or `("leave_out", "cy")`."""
        return self.do(commands.MakeOffer(self.seat(name), self.seat(to), self._pledge(give), self._pledge(get)))

    def accept(self, name, bargain=None):
        """The latest offer, unless another id is given. So does `refuse`."""
        return self.do(commands.AcceptOffer(self.seat(name), bargain or max(self.facts.bargains)))

    def refuse(self, name, bargain=None):
        return self.do(commands.CloseOffer(self.seat(name), bargain or max(self.facts.bargains)))

    def shake(self, name, to, give, get):
        return self.offer(name, to, give, get).accept(to)

    def hold(self, name):
        return self.do(commands.Hold(self.seat(name)))

    def expire(self, *unseen):
        return self.do(commands.Expire([self.seat(name) for name in unseen]))

    def order(self, **orders):
        """Only gives them. They answer nothing until `follow_orders`."""
        for name, order in orders.items():
            self.do(commands.GiveOrder(self.seat(name), Order(order)))
        return self

    def follow_orders(self):
        """In every window, until the game asks something that no order answers."""
        while self.play(commands.FollowOrders(), self.rigged):
            pass
        return self

    def skip(self, name):
        return self.do(commands.Skip(self.seat(name)))

    def reseat(self, *names):
        """Everyone at the table, clockwise. A new name gets the next seat number."""
        self.names += [name for name in names if name not in self.names]
        return self.do(commands.Reseat([self.seat(name) for name in names]))

    def join(self, name):
        return self.reseat(*self.named(self.facts.seating), name)

    def leave(self, *names):
        return self.reseat(*(name for name in self.named(self.facts.seating) if name not in names))

    def call_last_heist(self):
        return self.do(commands.CallLastHeist())

    def call_off(self):
        return self.do(commands.CallOff())

    @contextmanager
    def refused(self, refusal):
        """The move inside must raise this, and change nothing."""
        before = deepcopy(contents(self.state))
        with pytest.raises(refusal) as raised:
            yield raised
        assert contents(self.state) == before

    def _pledge(self, words):
        kind, detail = (words, None) if isinstance(words, str) else words
        if isinstance(detail, str):
            return Pledge(PledgeKind(kind), seat=self.seat(detail))
        return Pledge(PledgeKind(kind), detail)

    def _expect(self, kind):
        question = self.facts.question
        assert question, f"expected a {kind} question, but nothing is asked"
        assert question.kind == kind, f"expected a {kind} question, not {question}"
        return self.names[question.seats[0]]

    def _has_a_use(self, name):
        self._expect(PromptKind.WINDOW)
        sight, step = self.sight(name), self.book.step(self.facts.question.step)
        return sight.prompt and step.choice_of(self.book, self.facts, sight.seat, sight.hand.role)
