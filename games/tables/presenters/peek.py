"""What a player reads on their own card. Every sentence is true at the moment of the view that carries it."""

from django.utils.translation import gettext as _
from django.utils.translation import gettext_noop

from games.engine.rules import orders
from games.engine.rules.abilities import Ability
from games.engine.rules.facts import Question
from games.engine.rules.steps.windows import WindowStep
from games.engine.rules.texts import Text
from games.engine.rules.words import Obstacle, Order, RoleName, Side
from games.engine.sight import Sight
from games.tables.guide.wording import role_blanks, say
from games.tables.presenters.questions import Names

_OBSTACLES = {
    Obstacle.CARD_GONE: gettext_noop("Your card was traded away first."),
    Obstacle.NO_TARGET: gettext_noop("There is nobody to use it on."),
    Obstacle.NO_CASH: gettext_noop("You cannot pay its price."),
    Obstacle.NO_LOOT: gettext_noop("There is no loot left."),
    Obstacle.NOT_FAILING: gettext_noop("The getaway is not failing."),
    Obstacle.HEIST_OVER: gettext_noop("The heist has failed already."),
    Obstacle.REROLLED: gettext_noop("A reroll came first."),
}
_BLANK_SIDE = {
    Side.ON_TEAM: gettext_noop("Your card does nothing on the team."),
    Side.OFF_TEAM: gettext_noop("Your card does nothing off the team."),
}


class Peek:
    """For a player who holds a role card, while the game is asking somebody something."""

    def __init__(self, sight: Sight, role: RoleName, question: Question) -> None:
        self.book, self.facts, self.seat, self.hand = sight.book, sight.facts, sight.seat, sight.hand
        self.role, self.question, self.step = role, question, sight.book.step(question.step)
        self.unspent = self.book.abilities_of(self.facts, self.seat, role)
        self.ability = next(filter(self._is_still_to_come, self.unspent), None)
        # The choice that this step's window is for, whether the window is open or its uses are being resolved.
        self.choice = (
            self.step.choice_of(self.book, self.facts, self.seat, role) if isinstance(self.step, WindowStep) else None
        )
        self.answered = self.hand.answered == self.facts.window_number
        self.asked = bool(question.window) and self.seat in question.seats and not self.answered

    @classmethod
    def of(cls, sight: Sight) -> "Peek | None":
        role, question = sight.hand.role, sight.facts.question
        return cls(sight, role, question) if role and role != RoleName.BOSS and question else None

    @property
    def can_use(self) -> bool:
        return bool(self.asked and self.choice and not self.choice.obstacle(self.facts, self.seat))

    def advice(self) -> str:
        """Where the card stands now."""
        if not self.facts.team:
            return _("Which side of your card counts depends on whether the Boss takes you.")
        if self.question.ability and self.seat in self.question.seats:
            return _("Your card is played. Now make your choice.")
        if self.choice:
            return self._in_its_window(self.choice)
        if self.ability:
            return _("Nothing to use now. %(moment)s") % {"moment": self._say(self.ability.moment)}
        if self.unspent:
            return _("Your card's moment has passed.")
        side = self.facts.side(self.seat)
        if self.book.roles[self.role].ability(side):
            return _("Your card has nothing more to do this turn.")
        return _(_BLANK_SIDE[side])

    def if_played(self) -> str:
        """What the order `play` would do from here on."""
        return " ".join([*self._plan(), *self._loot()])

    def _in_its_window(self, ability: Ability) -> str:
        if obstacle := ability.obstacle(self.facts, self.seat):
            return _("Your card can do nothing now. %(why)s") % {"why": _(_OBSTACLES[obstacle])}
        if self.asked:
            return " ".join([self._say(ability.offer), *self._outlook(ability)])
        if self._is_using(ability):
            return " ".join([_("You are playing your card in this window."), *self._outlook(ability)])
        if self._reopens_for_certain:
            return _("Your card's window is about to open again.")
        return _("You passed in this window.") if self.answered else _("This window is not asking you.")

    def _plan(self) -> list[str]:
        ability, step = self.ability, self.step
        if ability and ability.automatic:
            return [_("Your card works by itself, whichever order you give.")]
        if ability is None:
            return [_("Your card has nothing to play, so it passes in every window.")]
        plan = self._say(ability.plan)
        if ability is not self.choice or self._reopens_for_certain:
            return [plan]
        assert isinstance(step, WindowStep)
        if self.asked and self.question.held_by is not None:
            return [_("This window is held, so you answer it by hand.")]
        if self.asked or (self.question.window and self.answered and self.hand.by_order):
            has_played = self.answered and self.hand.order == Order.PLAY  # A payment since cannot change that answer.
            now = self.hand.use if has_played else step.played_on_order(self.book, self.facts, self.seat, self.role)
            return [plan, _("That means now.") if now else _("It passes in this window.")]
        if self._is_using(ability):
            return [_("You have chosen to play your card already.")]
        if step.reopens:
            return [plan, _("That needs this window to open again.")]
        return [_("Your card has nothing to play, so it passes in every window.")]

    def _loot(self) -> list[str]:
        facts, ability = self.facts, self.ability
        if ability and ability.instead_of_loot and ability.on_order(facts, self.seat):
            return [self._say(ability.instead_of_loot)]
        to_pick = [it for it in facts.places if it.holder == self.seat and it.share is None and it.took is None]
        if not to_pick or facts.failed or self.seat not in facts.team or self.seat == facts.stopped_cop:
            return []
        if orders.picks_by_hand(facts, self.seat):
            return [_("You still pick your own loot, since you were placed before the Boss.")]
        return [_("The best loot card left is taken for you.")]

    def _is_still_to_come(self, ability: Ability) -> bool:
        step, positions = self.book.step_of(ability), self.book.positions
        return positions[step.name] >= positions[self.step.name] and (step.after_failure or not self.facts.failed)

    def _is_using(self, ability: Ability) -> bool:
        return self.answered and self.hand.use == ability.name and self.seat not in self.facts.acted

    @property
    def _reopens_for_certain(self) -> bool:
        return isinstance(self.step, WindowStep) and self.step.reopens and self.facts.stirred

    def _outlook(self, ability: Ability) -> list[str]:
        outlook = ability.outlook(self.facts, self.seat)
        return [self._say(outlook[0], **outlook[1])] if outlook else []

    def _say(self, text: Text, **blanks: object) -> str:
        return say(self.book, text, len(self.facts.seats), **blanks)


def secrets(sight: Sight, names: Names) -> list[str]:
    """What this player's abilities have shown them in this turn."""
    sentences = []
    for ability, blanks in sight.hand.shown:
        words: dict[str, object] = dict(blanks)
        if "target" in blanks:
            words["target"] = names[int(blanks["target"])]
        if "role" in blanks:
            words |= role_blanks(sight.book.roles[RoleName(str(blanks["role"]))].title)
        sentences.append(say(sight.book, sight.book.abilities[ability].secret, len(sight.facts.seats), **words))
    return sentences


def dropped(sight: Sight) -> str | None:
    """One from the last turn is told until the next team is locked."""
    drop = sight.hand.dropped
    if drop is None:
        return None
    why = {"why": _(_OBSTACLES[drop.why])}
    if drop.turn == sight.facts.turn:
        return _("Your use was dropped, and is not spent. %(why)s") % why
    return None if sight.facts.team else _("Last turn your use was dropped. %(why)s") % why
