"""Reading a game by its players' names, as the tests' assertions do."""

from games.engine.rules.words import RoleName
from games.engine.sight import may_see
from tests.support.scripts import Game


class NamedGame(Game):
    def __init__(self, settings, names):
        super().__init__(settings)
        self.names = names

    def seat(self, name):
        return self.names.index(name)

    def named(self, seats):
        return [self.names[seat] for seat in seats]

    @property
    def cash(self):
        return {self.names[seat]: cash for seat, cash in self.facts.cash.items()}

    @property
    def boss(self):
        return self.names[self.facts.boss]

    @property
    def team(self):
        return self.named(self.facts.team)

    @property
    def picks(self):
        """Who holds each pick or share, in order."""
        return self.named(place.holder for place in self.facts.places)

    @property
    def face_up(self):
        """The face-up cards other than the Boss's."""
        return {self.names[seat]: card.role for seat, card in self.facts.cards.items() if card.role != RoleName.BOSS}

    @property
    def window(self):
        return self.facts.question and self.facts.question.window

    @property
    def asked(self):
        """Everyone who has a prompt."""
        return [name for name in self.names if self.sight(name).prompt]

    @property
    def outcomes(self):
        return [event.outcome for event in self.happened("heist_ended")]

    @property
    def winners(self):
        return self.named(self.facts.winners) if self.facts.over else None

    def sight(self, name):
        return self.sights.of(self.seat(name))

    def happened(self, kind):
        return [event for event in self.events if event.kind == kind]

    def seen_by(self, name):
        """The events that this player may see. With None, the public ones."""
        viewer = name and self.seat(name)
        return [event for event in self.events if may_see(viewer, event)]
