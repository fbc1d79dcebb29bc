"""Seeded games in which everybody does anything that the rules allow, knowing only what their own seat can see."""

from itertools import pairwise
from random import Random

from games.engine.rules import commands, offers, orders, payments
from games.engine.rules.bargains import MONEY, Pledge
from games.engine.rules.editions import special_roles
from games.engine.rules.facts import Claim, Condition
from games.engine.rules.settings import Edition, limits
from games.engine.rules.settings_reader import read_settings
from games.engine.rules.words import MAX_PLAYERS, Order, PledgeKind, PromptKind, RoleName
from games.lab.fit import SUMS
from tests.support.scripts import Game

SPECIAL_ROLES = tuple(special_roles(Edition.REVISED))


def random_settings(rng, edition, players):
    """Any allowed combination. The target is low, so that a game is short."""
    chosen = {
        "edition": edition,
        "target": rng.randint(5, 20),
        "window_seconds": rng.choice([3, 6, 30, None]),
        "late_reveals": rng.random() < 0.4,
        "min_team": 2 if (edition, players) == ("original", 3) else rng.choice([2, 2, 3]),
    }
    if rng.random() < 0.3:
        chosen["loot_deck"] = [rng.randint(1, 9)] + [rng.randint(0, 4) for _ in range(rng.randint(9, 14))]
    if rng.random() < 0.4:
        chosen |= {name: rng.randint(*limits(name)) for name in rng.sample(SUMS, 3)}
    if edition == "revised" and rng.random() < 0.3:
        chosen |= {"roles": rng.sample(SPECIAL_ROLES, rng.randint(0, 7)), "failing_roll": rng.randint(0, 4)}
    if edition == "original":
        chosen |= {
            "role_order": rng.sample(list(special_roles(Edition.ORIGINAL)), rng.choice([7, 7, 7, 4, 0])),
            "skewed_pursuit": rng.random() < 0.3,
            "boss_limit": rng.choice([None, 2, 3]),
            **rng.choice([{}, {"loot_draft": True}, {"boss_change_card": True}]),
        }
    return read_settings(chosen)


class RandomGame(Game):
    """Iterate to play it: each item is the events of one move. With `drift`, people join, leave and change seats."""

    def __init__(self, seed, edition, players, *, drift=True):
        self.rng = Random(f"{seed} {edition} {players}")
        super().__init__(random_settings(self.rng, edition, players))
        self.seats_given, self.drift, self.now = players, drift, 0.0

    def __iter__(self):
        yield self.play(commands.Start(list(range(self.seats_given))), self.rng)
        while not self.facts.over:
            self.now += 25 if self.rng.random() < 0.02 else 0.5
            yield self.play(self._any_command(), self.rng, self.now)

    def _any_command(self):
        weights = {
            self._answer: 70,
            self._pay: 5,
            self._claim: 3 + 130 * self._choosing_a_team(),
            self._offer: 6 + 60 * self._choosing_a_team(),
            self._answer_an_offer: 30,
            self._expire: 6,
            self._hold: 2,
            self._skip: 2,
            self._order: 10,
            self._follow_orders: 60,
            self._reseat: 1.5 * self.drift,
            commands.CallLastHeist: 0.1,
            commands.CallOff: 0.03,
        }
        while True:
            (move,) = self.rng.choices(list(weights), list(weights.values()))
            if command := move():
                return command

    def _somebody(self):
        return self.rng.choice(self.facts.present) if self.facts.present else None

    def _answer(self):
        rng, question = self.rng, self.sights.facts.question
        asked = [seat for seat in question.seats if self.sights.of(seat).prompt] if question else []
        if not asked:
            return None
        seat = rng.choice(asked)
        prompt = self.sights.of(seat).prompt
        if prompt.kind == PromptKind.TEAM:
            return self._team(seat, prompt)
        if prompt.kind == PromptKind.WINDOW:
            return commands.Answer(seat, prompt.id, [commands.USE if rng.random() < 0.7 else commands.PASS])
        return commands.Answer(seat, prompt.id, rng.sample(prompt.options, prompt.min))

    def _team(self, boss, prompt):
        rng, terms = self.rng, self.book.step("lock_team")
        size = rng.randint(prompt.min, rng.randint(prompt.min, prompt.max))
        team = rng.sample([seat for seat in prompt.options if seat != boss], size - 1)
        team.insert(0 if terms.boss_first else rng.randrange(size), boss)
        answer = commands.Answer(boss, prompt.id, team)
        if terms.shares:
            (loot,) = self.facts.loot
            cuts = sorted(rng.randint(0, loot) for _ in team[1:])
            answer.shares = [high - low for low, high in pairwise([0, *cuts, loot])]
        if terms.feats:
            promised = rng.sample(team, rng.randint(0, size))
            answer.conditions = [Condition(seat, rng.choice(terms.feats), rng.randint(1, size)) for seat in promised]
        return answer

    def _pay(self):
        payer, payee = self._somebody(), self._somebody()
        if payer == payee or payments.cash_is_frozen(self.book, self.facts):
            return None
        most = payments.most_payable(self.facts, payer, payee)
        return commands.Pay(payer, payee, self.rng.randint(1, most)) if most > 0 else None

    def _claim(self):
        if not self.facts.claims_open:
            return None
        rng, seat = self.rng, self._somebody()
        hand = self.sights.of(seat).hand
        if rng.random() < 0.4:
            return commands.PostClaim(seat, Claim(hand.role, best_loot=max(hand.loot) if hand.loot else None))
        role = rng.choice([None, RoleName.THIEF, *(role for role in SPECIAL_ROLES if role in self.book.roles)])
        return commands.PostClaim(seat, Claim(role, rng.choice([None, 1, 2]), None, rng.choice([None, 3, 4, 5, 6])))

    def _choosing_a_team(self):
        return bool(self.facts.question and self.facts.question.kind == PromptKind.TEAM)

    def _pledge(self, seat):
        kind = self.rng.choice(sorted(offers.may_give(self.facts, seat)))
        third_player = self._somebody() if kind == PledgeKind.LEAVE_OUT else None
        return Pledge(kind, self.rng.randint(1, 4) if kind in MONEY else None, third_player)

    def _offer(self):
        seat, to = self._somebody(), self._somebody()
        terms = (seat, to, self._pledge(seat), self._pledge(to))
        earlier = offers.open_between(self.facts, seat, to)
        repeated = earlier and terms == (earlier.by, earlier.to, earlier.give, earlier.get)
        return None if repeated or offers.offer_refusal(self.facts, *terms) else commands.MakeOffer(*terms)

    def _answer_an_offer(self):
        waiting = [bargain for bargain in self.facts.bargains.values() if bargain.open]
        if not waiting:
            return None
        bargain = self.rng.choice(waiting)
        if self.rng.random() < 0.2 or offers.acceptance_refusal(self.book, self.facts, bargain):
            return commands.CloseOffer(self.rng.choice([bargain.by, bargain.to]), bargain.id)
        return commands.AcceptOffer(bargain.to, bargain.id)

    def _counting_down(self):
        return self.facts.question and self.facts.question.countdown

    def _expire(self):
        return self._counting_down() and commands.Expire([self._somebody()] if self.rng.random() < 0.4 else [])

    def _hold(self):
        return self.facts.question and self.facts.question.can_hold and commands.Hold(self._somebody())

    def _order(self):
        seat = self._somebody()
        if orders.refusal(self.facts, seat):
            return None
        others = [order for order in (Order.PLAY, *Order) if order != self.sights.of(seat).hand.order]
        return commands.GiveOrder(seat, self.rng.choice(others))

    def _follow_orders(self):
        owed = any(orders.will_answer(self.facts, seat, self.sights.of(seat).hand) for seat in self.facts.present)
        return owed and commands.FollowOrders()

    def _skip(self):
        question = self.facts.question
        return question and not question.countdown and commands.Skip(self.rng.choice(question.seats))

    def _reseat(self):
        """One person joins or leaves, or everybody moves. A seat's number is never given twice."""
        seating = list(self.facts.seating)
        change = "join" if self.facts.heir and self.rng.random() < 0.7 else self.rng.choice(["join", "leave", "move"])
        if change == "join" and len(seating) < MAX_PLAYERS:
            seating.append(self.seats_given)
            self.seats_given += 1
        elif change == "leave" and seating:
            seating.remove(self.rng.choice(seating))
        else:
            self.rng.shuffle(seating)
        return commands.Reseat(seating)
