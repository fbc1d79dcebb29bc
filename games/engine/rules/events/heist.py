"""Public events of the heist itself: the loot, the pursuit, the double cross and the payoff."""

from msgspec.structs import replace

from games.engine.rules.events.base import PublicEvent
from games.engine.rules.facts import PublicFacts
from games.engine.rules.words import Feat, Outcome, Seat


def _without(cards: tuple[int, ...], card: int) -> tuple[int, ...]:
    index = cards.index(card)
    return cards[:index] + cards[index + 1 :]


class LootShuffled(PublicEvent):
    """The loot deck that is drawn down is whole again."""

    cards: tuple[int, ...]
    boss_change: bool

    def apply(self, facts: PublicFacts) -> None:
        facts.decks = replace(facts.decks, loot=self.cards, boss_change=self.boss_change)


class BossChangeTurned(PublicEvent):
    """On a Boss's first heist of a run the card is set aside, and changes nothing."""

    set_aside: bool

    def apply(self, facts: PublicFacts) -> None:
        facts.decks = replace(facts.decks, boss_change=False)


class LootLaid(PublicEvent):
    """This many loot cards lie face down, to be played for."""

    count: int

    def apply(self, facts: PublicFacts) -> None:
        facts.face_down = self.count


class LootFlipped(PublicEvent):
    """These values are turned face up, sorted. `drawn_down` cards stay out of the deck until it is reshuffled."""

    cards: list[int]
    drawn_down: bool = False

    def apply(self, facts: PublicFacts) -> None:
        if facts.face_down:
            facts.judge.see_loot(self.cards, all_of_it=len(self.cards) == len(facts.seats))
        facts.loot, facts.face_down = list(self.cards), 0
        if self.drawn_down:
            facts.decks = replace(facts.decks, loot=_without(facts.decks.loot, self.cards[0]))


class DieRolled(PublicEvent):
    """`value` is before subtractions."""

    value: int

    def apply(self, facts: PublicFacts) -> None:
        facts.roll = self.value


class PursuitShuffled(PublicEvent):
    """The Pursuit deck is whole again, built for this many players."""

    cards: tuple[int, ...]
    players: int

    def apply(self, facts: PublicFacts) -> None:
        facts.decks = replace(facts.decks, pursuit=self.cards, pursuit_players=self.players)


class PursuitDrawn(PublicEvent):
    """The getaway fails if `value` is at most the team's size."""

    value: int

    def apply(self, facts: PublicFacts) -> None:
        facts.pursuit_card = self.value
        facts.decks = replace(facts.decks, pursuit=_without(facts.decks.pursuit, self.value))


class RerollForced(PublicEvent):
    """The die is rolled again. Subtractions stay."""

    seat: Seat

    def apply(self, facts: PublicFacts) -> None:
        facts.stirred = True
        if not facts.failing:
            facts.note(self.seat, "sabotages")


class CopsCalled(PublicEvent):
    """One is subtracted from this roll and any later one."""

    seat: Seat

    def apply(self, facts: PublicFacts) -> None:
        facts.calls += 1
        facts.stirred = True
        facts.note(self.seat, "sabotages")


class TeamRescued(PublicEvent):
    """The getaway succeeds, and that is final."""

    seat: Seat

    def apply(self, facts: PublicFacts) -> None:
        facts.feats[Feat.RESCUES_TEAM] = self.seat
        facts.stirred = False


class GetawayEnded(PublicEvent):
    """The pursuit is over."""

    escaped: bool

    def apply(self, facts: PublicFacts) -> None:
        facts.getaway_over = True
        if not self.escaped:
            facts.outcome = Outcome.CAUGHT


class HeistBusted(PublicEvent):
    """A heist that was caught already stays caught."""

    seat: Seat

    def apply(self, facts: PublicFacts) -> None:
        facts.outcome = facts.outcome or Outcome.BUSTED
        facts.note(self.seat, "busts")


class CopStopped(PublicEvent):
    """The Muscle cancelled `target`'s bust."""

    seat: Seat
    target: Seat

    def apply(self, facts: PublicFacts) -> None:
        facts.feats[Feat.STOPS_COP] = self.seat
        facts.stopped_cop = self.target
        facts.note(self.target, "busts")


class LootDiscarded(PublicEvent):
    """One face-down loot card is gone, unseen."""

    seat: Seat

    def apply(self, facts: PublicFacts) -> None:
        facts.face_down -= 1
        facts.note(self.seat, "sabotages")


class HeistSucceeded(PublicEvent):
    """The Payoff begins."""

    def apply(self, facts: PublicFacts) -> None:
        facts.outcome = Outcome.SUCCESS


class SafeOpened(PublicEvent):
    """`amount` is added to the takings of the Safecracker and of the Boss."""

    seat: Seat
    amount: int

    def apply(self, facts: PublicFacts) -> None:
        facts.feats[Feat.OPENS_SAFE] = self.seat
        facts.takings[self.seat] += self.amount
        facts.takings[facts.boss] += self.amount


class ConditionMet(PublicEvent):
    """This member's own pick moves to place `pick`: the one `promised`, unless an earlier promise has taken that.

    `order` has the owner of each place once all true promises are kept. Older logs lack it, and move a pick alone.
    """

    seat: Seat
    pick: int
    promised: int | None = None
    order: list[Seat] | None = None

    def apply(self, facts: PublicFacts) -> None:
        places = {place.owner: place for place in facts.places}
        others = [owner for owner in places if owner != self.seat]
        order = self.order or [*others[: self.pick - 1], self.seat, *others[self.pick - 1 :]]
        facts.places = [places[owner] for owner in order]


class LootTaken(PublicEvent):
    """The holder of the next pick adds a card to their takings."""

    seat: Seat
    value: int

    def apply(self, facts: PublicFacts) -> None:
        next(place for place in facts.places if place.took is None).took = self.value
        facts.loot.remove(self.value)
        facts.takings[self.seat] += self.value


class SharesTaken(PublicEvent):
    """Each share goes to its holder's takings."""

    def apply(self, facts: PublicFacts) -> None:
        facts.loot = []
        for place in facts.places:
            place.took = place.share
            facts.takings[place.holder] += place.share or 0


class BossDoubled(PublicEvent):
    """The Body Double trades takings with the Boss, and will be the next Boss."""

    seat: Seat

    def apply(self, facts: PublicFacts) -> None:
        takings = facts.takings
        takings[self.seat], takings[facts.boss] = (takings[facts.boss], takings[self.seat])
        facts.usurper = self.seat
