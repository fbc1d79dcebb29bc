"""A game's arc: who leads, who has come back, and who could win this heist. Each is told once, when it comes true."""

from django.utils.translation import gettext_noop as _
from msgspec import Struct
from msgspec.structs import replace

from games.engine.rules.facts import PublicFacts
from games.engine.rules.rulebook import Rulebook
from games.engine.rules.steps.team import LockTheTeam
from games.engine.rules.words import Seat
from games.tables.presenters.story_shapes import AnyPublicEvent, BigMoment
from games.tables.story import narrator
from games.tables.story.content import BeatContent
from games.tables.story.lines import Line, line

WORTH_TELLING = 1 / 4  # of the target: the least cash that makes a lead news, and the gap that makes a comeback

_WORDS: dict[BigMoment, tuple[str, tuple[str, ...]]] = {
    "new_leader": (_("New leader"), narrator.NEW_LEADER),
    "comeback": (_("The comeback"), narrator.COMEBACK),
    "can_win": (_("The big one"), narrator.CAN_WIN),
}


class Arc(Struct, frozen=True, omit_defaults=True):
    """What a story remembers from one heist to the next."""

    seed: int = 0  # see `narrator.seed_for`
    practised: bool = False  # this table has played an earlier game to its end
    turn: int = 0
    leader: Seat | None = None  # the last player to have led alone
    written_off: list[Seat] = []  # have been last and far behind, and have not led since
    can_win: list[Seat] = []  # as this heist was dealt

    def after_heist(self, event: AnyPublicEvent, facts: PublicFacts) -> "tuple[Arc, BeatContent | None]":
        cash = {seat: facts.cash[seat] for seat in facts.present}
        most, least = max(cash.values(), default=0), min(cash.values(), default=0)
        enough = facts.settings.target * WORTH_TELLING
        last = [seat for seat in cash if cash[seat] == least and most - least >= enough]
        arc = replace(self, written_off=sorted({*self.written_off, *last}))
        leaders = [seat for seat in cash if cash[seat] == most]
        if len(leaders) != 1 or leaders == [self.leader]:
            return arc, None
        arc = replace(arc, leader=leaders[0], written_off=[it for it in arc.written_off if it not in leaders])
        if self.leader is None or most < enough:
            return arc, None
        return arc, self._scene("comeback" if leaders[0] in self.written_off else "new_leader", event, leaders)

    def after_deal(self, event: AnyPublicEvent, book: Rulebook, facts: PublicFacts) -> "tuple[Arc, BeatContent | None]":
        """In the last heist it is enough to catch up with the richest."""
        prize = max(facts.loot if book.step_of_type(LockTheTeam).shares and facts.loot else book.loot_deck)
        goal = max(facts.cash.values()) if facts.last_heist else facts.settings.target
        can_win = [seat for seat in facts.seats if facts.cash[seat] + prize >= goal]
        is_news = can_win and not self.can_win and facts.turn > 1
        return replace(self, can_win=can_win), self._scene("can_win", event, can_win) if is_news else None

    def _scene(self, moment: BigMoment, event: AnyPublicEvent, seats: list[Seat]) -> BeatContent:
        headline, wordings = _WORDS[moment]
        said = line(narrator.choose(wordings, self.seed, self.turn), {"seat": seats[0]}, seats=seats)
        return BeatContent(event, said, "moment", Line(headline), seats, moment=moment)
