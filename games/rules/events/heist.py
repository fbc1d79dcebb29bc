"""Public events of the heist itself: the loot, the pursuit, the double cross and the payoff."""

from msgspec.structs import replace

from games.rules.events.base import PublicEvent
from games.rules.facts import PublicFacts
from games.rules.words import Feat, Outcome, Seat


def _without(cards: tuple[int, ...], card: int) -> tuple[int, ...]:
    index = cards.index(card)
    return cards[:index] + cards[index + 1 :]


class LootShuffled(PublicEvent):
    """The loot deck that is drawn down is whole again."""

    cards: tuple[int, ...]
    boss_change: bool

    def apply(self, table: PublicFacts) -> None:
        table.decks = replace(table.decks, loot=self.cards, boss_change=self.boss_change)


class BossChangeTurned(PublicEvent):
    """On a Boss's first heist of a run the card is set aside, and changes nothing."""

    set_aside: bool

    def apply(self, table: PublicFacts) -> None:
        table.decks = replace(table.decks, boss_change=False)


class LootLaid(PublicEvent):
    """This many loot cards lie face down, to be played for."""

    count: int

    def apply(self, table: PublicFacts) -> None:
        table.face_down = self.count


class LootFlipped(PublicEvent):
    """These values are turned face up, sorted. `drawn_down` cards stay out of the deck until it is reshuffled."""

    cards: list[int]
    drawn_down: bool = False

    def apply(self, table: PublicFacts) -> None:
        table.loot, table.face_down = list(self.cards), 0
        if self.drawn_down:
            table.decks = replace(table.decks, loot=_without(table.decks.loot, self.cards[0]))


class DieRolled(PublicEvent):
    """`value` is before subtractions."""

    value: int

    def apply(self, table: PublicFacts) -> None:
        table.roll = self.value


class PursuitShuffled(PublicEvent):
    """The Pursuit deck is whole again, built for this many players."""

    cards: tuple[int, ...]
    players: int

    def apply(self, table: PublicFacts) -> None:
        table.decks = replace(table.decks, pursuit=self.cards, pursuit_players=self.players)


class PursuitDrawn(PublicEvent):
    """The getaway fails if `value` is at most the team's size."""

    value: int

    def apply(self, table: PublicFacts) -> None:
        table.pursuit_card = self.value
        table.decks = replace(table.decks, pursuit=_without(table.decks.pursuit, self.value))


class RerollForced(PublicEvent):
    """The die is rolled again. Subtractions stay."""

    seat: Seat

    def apply(self, table: PublicFacts) -> None:
        table.stirred = True
        if not table.failing:
            table.note(self.seat, "sabotages")


class CopsCalled(PublicEvent):
    """One is subtracted from this roll and any later one."""

    seat: Seat

    def apply(self, table: PublicFacts) -> None:
        table.calls += 1
        table.stirred = True
        table.note(self.seat, "sabotages")


class TeamRescued(PublicEvent):
    """The getaway succeeds, and that is final."""

    seat: Seat

    def apply(self, table: PublicFacts) -> None:
        table.feats[Feat.RESCUES_TEAM] = self.seat
        table.stirred = False


class GetawayEnded(PublicEvent):
    """The pursuit is over."""

    escaped: bool

    def apply(self, table: PublicFacts) -> None:
        if not self.escaped:
            table.outcome = Outcome.CAUGHT


class HeistBusted(PublicEvent):
    """A heist that was caught already stays caught."""

    seat: Seat

    def apply(self, table: PublicFacts) -> None:
        table.outcome = table.outcome or Outcome.BUSTED
        table.note(self.seat, "busts")


class CopStopped(PublicEvent):
    """The Muscle cancelled `target`'s bust."""

    seat: Seat
    target: Seat

    def apply(self, table: PublicFacts) -> None:
        table.feats[Feat.STOPS_COP] = self.seat
        table.stopped_cop = self.target
        table.note(self.target, "busts")


class LootDiscarded(PublicEvent):
    """One face-down loot card is gone, unseen."""

    seat: Seat

    def apply(self, table: PublicFacts) -> None:
        table.face_down -= 1
        table.note(self.seat, "sabotages")


class HeistSucceeded(PublicEvent):
    """The Payoff begins."""

    def apply(self, table: PublicFacts) -> None:
        table.outcome = Outcome.SUCCESS


class SafeOpened(PublicEvent):
    """`amount` is added to the takings of the Safecracker and of the Boss."""

    seat: Seat
    amount: int

    def apply(self, table: PublicFacts) -> None:
        table.feats[Feat.OPENS_SAFE] = self.seat
        table.takings[self.seat] += self.amount
        table.takings[table.boss] += self.amount


class ConditionMet(PublicEvent):
    """This member's own pick moves to the place that they were promised."""

    seat: Seat
    pick: int

    def apply(self, table: PublicFacts) -> None:
        place = next(place for place in table.places if place.owner == self.seat)
        table.places.remove(place)
        table.places.insert(self.pick - 1, place)


class LootTaken(PublicEvent):
    """The holder of the next pick adds a card to their takings."""

    seat: Seat
    value: int

    def apply(self, table: PublicFacts) -> None:
        next(place for place in table.places if place.took is None).took = self.value
        table.loot.remove(self.value)
        table.takings[self.seat] += self.value


class SharesTaken(PublicEvent):
    """Each share goes to its holder's takings."""

    def apply(self, table: PublicFacts) -> None:
        table.loot = []
        for place in table.places:
            place.took = place.share
            table.takings[place.holder] += place.share or 0


class BossDoubled(PublicEvent):
    """The Body Double trades takings with the Boss, and will be the next Boss."""

    seat: Seat

    def apply(self, table: PublicFacts) -> None:
        takings = table.takings
        takings[self.seat], takings[table.boss] = (takings[table.boss], takings[self.seat])
        table.usurper = self.seat
