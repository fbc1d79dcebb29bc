"""Two games that differ only in what one viewer may not know.

The first is a random game. The second is worked out from its log by what the rules say is secret, and never by
comparing what the viewer receives, which would hide the very leaks that a test is looking for.

To replay a pair through anything that takes commands and a `Random`: start two games with `pair.settings` and seats
from 0, and for each `(first, second)` of `pair.steps` give each game its `Move`, with `move.chance()`, at `move.now`.
A step is None for a world in which nothing happens. After every step, `pair.viewer` must be unable to tell them apart.
"""

from collections import Counter, defaultdict
from dataclasses import dataclass, field, replace
from random import Random

from games.engine.rules import commands, events
from games.engine.rules.prompts import question_id
from games.engine.rules.settings import Settings
from games.engine.rules.words import Order, PromptKind, RoleName
from tests.support.random_play import RandomGame
from tests.support.scripts import Game, Move, Tape


@dataclass
class Pair:
    """A `viewer` of None is the shared screen."""

    settings: Settings
    viewer: int | None
    steps: list[tuple[Move, Move | None]]


def paired_worlds(seed, edition, players, *, drift=True):
    """Without `drift`, nobody joins, leaves or changes seats."""
    rng = Random(f"pair {seed} {edition} {players}")
    viewer = rng.choice([None, *range(players)])
    first = RandomGame(seed, edition, players, drift=drift)
    unfinished, awaited, asking, counting = set(), set(), None, False
    for move in first:
        kinds = {event.kind for event in move}
        if counting and ("countdown_held" in kinds or first.script.moves[-1].command == commands.Expire([])):
            unfinished.add(asking)
        if "asked_again" in kinds:
            awaited.add(asking)
        asking, counting = question_id(first.facts), first.facts.question and first.facts.question.countdown
    second = _SecondWorld(first, viewer, unfinished - awaited, rng)
    return Pair(first.book.settings, viewer, [(move, second.follow(move)) for move in first.script.moves])


@dataclass
class _Secrets:
    """One turn's hidden cards, and what the viewer can tell about them. A role card is named by its first holder."""

    roles: dict = field(default_factory=dict)
    holding: dict = field(default_factory=dict)
    known: set = field(default_factory=set)
    ruled_out: dict = field(default_factory=lambda: defaultdict(set))
    team: list = field(default_factory=list)
    drawn: list | None = None
    seen: bool = False
    kept: list | None = None
    flipped: list = field(default_factory=list)

    def learn(self, event, viewer):
        match event:
            case events.RoleDealt(seat, role) if role != RoleName.BOSS:
                self.roles[seat], self.holding[seat] = role, seat
            case events.RoleRevealed(seat):
                self.known.add(self.holding[seat])
            case events.CardsTraded(seat, target):
                self.holding[seat], self.holding[target] = self.holding[target], self.holding[seat]
            case events.LootDrawn(cards):
                self.drawn = cards
            case events.LootSeen(seat) if seat == viewer:
                self.seen = True
            case events.LootCut(seat, cards):
                self.kept = _without(self.drawn, cards) if seat == viewer else None
            case events.LootFlipped(cards):
                self.flipped = cards
            case events.MemberRemoved(_, target):
                self.team.remove(target)
            # An automatic ability that did not act tells everyone where its card is not.
            case events.TeamLocked(team):
                self.team = list(team)
                self._rule_out(RoleName.PICKPOCKET, on_team=True, revised_only=True)
            case events.GetawayEnded(escaped=False):
                self._rule_out(RoleName.UNDERCOVER_COP, on_team=False, revised_only=True)
            case events.HeistBusted():
                self._rule_out(RoleName.MUSCLE, on_team=True)
            case events.HeistSucceeded():
                self._rule_out(RoleName.SAFECRACKER, on_team=True)
        if viewer in self.holding:
            self.known.add(self.holding[viewer])

    def _rule_out(self, role, *, on_team, revised_only=False):
        if revised_only and self.drawn is None:
            return
        for seat, card in self.holding.items():
            if (seat in self.team) == on_team:
                self.ruled_out[card].add(role)

    def other_roles(self, deck, rng):
        unknown = [card for card in self.roles if card not in self.known]
        spare = _without(deck, [self.roles[card] for card in self.known])
        for _ in range(50):
            swapped = dict(zip(unknown, rng.sample(spare, len(unknown)), strict=True))
            if not any(role in self.ruled_out[card] for card, role in swapped.items()):
                return list((self.roles | swapped).values())
        return list(self.roles.values())

    def other_loot(self, deck, rng):
        """The Boss's cards, in an order such that however many stay in play, they are the first."""
        cards = list(self.flipped)
        for known in (self.kept, self.drawn if self.seen else deck):
            more = _without(known or [], cards)
            cards += rng.sample(more, len(more))
        return cards[: len(self.drawn)]


def _without(cards, taken):
    return list((Counter(cards) - Counter(taken)).elements())


def _orders_that_told(first):
    """For each order of the first world in turn, whether it came to use an ability."""
    again, told, latest, sealed = Game(first.book.settings), [], {}, {}
    for move in first.script.moves:
        if isinstance(move.command, commands.GiveOrder):
            latest[move.command.seat] = len(told)
            told.append(False)
        for event in again.replay(move):
            if isinstance(event, events.AnswerSealed):
                sealed[event.seat] = latest[event.seat] if event.by_order else None
            elif isinstance(event, events.AbilityUsed):
                chosen = not first.book.abilities[event.ability].automatic
                if chosen and sealed[event.seat] is not None:
                    told[sealed[event.seat]] = True
    return iter(told)


class _SecondWorld(Game):
    def __init__(self, first, viewer, unfinished, rng):
        """`unfinished` names the countdowns that were held, or ran out, with no regard to who had answered."""
        super().__init__(first.book.settings)
        self.viewer, self.unfinished, self.rng = viewer, unfinished, rng
        self.secrets, self.worked, self.loot = defaultdict(_Secrets), set(), []
        self.orders, self.on_order = _orders_that_told(first), set()
        turn = window = None
        for event in first.events:
            match event:
                case events.TurnStarted():
                    turn = event.turn
                case events.WindowOpened():
                    window = f"{turn}.{event.number}"
                case events.OrderGiven():
                    self.on_order.add((turn, event.seat))
                case events.AbilityUsed() if not self.book.abilities[event.ability].automatic:
                    self.worked.add((window, event.seat))
            self.secrets[turn].learn(event, viewer)

    def follow(self, move):
        """This world's match for one move of the first, if it makes one."""
        command = self._disguise(move.command)
        return command and self._make(replace(move, command=command))

    def _make(self, move):
        self.play(move.command, _OtherLuck(self, move.draws), move.now)
        return self.script.moves[-1]

    def _gives_orders(self, seat):
        """Their silence would change what their order does in public."""
        return (self.facts.turn, seat) in self.on_order

    def _disguise_order(self, command):
        """An order that turned no card up is any order that would turn none up in this world."""
        told = next(self.orders)
        if told or command.seat == self.viewer or command.order == Order.ASK:
            return command
        abilities = self.book.abilities_of(self.facts, command.seat, self.state.hands[command.seat].role)
        idle = all(ability.automatic for ability in abilities)
        return replace(command, order=Order.PLAY if idle and command.order == Order.SIT_OUT else Order.SIT_OUT)

    def _disguise(self, command):
        if isinstance(command, commands.GiveOrder):
            return self._disguise_order(command)
        if not isinstance(command, commands.Answer) or command.seat == self.viewer:
            return command
        question = self.facts.question
        if question.kind == PromptKind.CUT:
            return replace(command, choice=self.loot[len(self.facts.places) :])
        if question.kind != PromptKind.WINDOW or (command.prompt, command.seat) in self.worked:
            return command
        if command.prompt in self.unfinished and not self._gives_orders(command.seat) and self.rng.random() < 0.5:
            return None
        role = self.state.hands[command.seat].role
        idle = not self.book.step(question.step).choice_of(self.book, self.facts, command.seat, role)
        return replace(command, choice=[commands.USE if idle and self.rng.random() < 0.5 else commands.PASS])


class _OtherLuck(Tape):
    """The first world's luck, except for cards that are dealt face down."""

    def __init__(self, world, draws):
        super().__init__(draws)
        self.world = world

    def sample(self, population, k):
        world, same = self.world, self.draw("sample", population, k)
        secrets, question = world.secrets[world.facts.turn], world.facts.question
        if isinstance(population[0], RoleName):
            return secrets.other_roles(population, world.rng)
        if secrets.drawn is None:
            return same
        if population is world.book.loot_deck:
            world.loot = secrets.other_loot(population, world.rng)
        if question and question.kind == PromptKind.CUT:  # it was skipped
            return same if question.seats == [world.viewer] else world.loot[-k:]
        return world.loot[:k]
