"""Each way in which a move can be wrong. A refusal says only what its mover already knows."""

from typing import ClassVar, Self

from games.engine.rules.words import gettext_noop as _
from games.engine.rules.words import snake_case


class Refusal(Exception):
    """`message` is a translatable template, and `facts` fill it in."""

    message: ClassVar[str]
    field: str | None = None  # the part of the request that is wrong

    def __init__(self, **facts: int) -> None:
        super().__init__(self.message % facts)
        self.facts = facts

    def about(self, field: str | None) -> Self:
        self.field = field
        return self

    @property
    def code(self) -> str:
        return snake_case(type(self).__name__)


class AgainstTheRules(Refusal):
    """The move is wrong in itself."""


class NotYours(Refusal):
    """The move is somebody else's to make."""


class NotNow(Refusal):
    """The move might be right at another moment."""


class NoSuchThing(Refusal):
    """The move names something that does not exist."""


class GameOver(NotNow):
    message = _("The game is over.")


class TooFewPlayers(NotNow):
    message = _("These rules need at least %(needed)d players. Invite somebody or add a bot.")


class NotDealtIn(NotNow):
    message = _("You will be dealt in at the next turn.")


class TurnPassed(NotNow):
    message = _("That turn is over.")


class HeistTooFarOff(NotNow):
    message = _("The last heist can be this one or the next.")


class PromptPassed(NotNow):
    message = _("That question has passed.")


class AlreadyAnswered(NotNow):
    message = _("You have answered already, and answers are final.")


class NotAsked(NotYours):
    message = _("That question is for somebody else.")


class NoCountdown(NotNow):
    message = _("No countdown is running.")


class NotWaitingOn(NotNow):
    message = _("The game is not waiting for that player.")


class TeamFormed(NotNow):
    message = _("Claims can be made only while the team is forming.")


class TeamNotLocked(NotNow):
    message = _("Orders can be given only during a heist, once the team is locked.")


class BossGivesNoOrder(NotYours):
    message = _("The Boss has no card to play, and so gives no order.")


class StillAnswering(NotNow):
    message = _("Not everyone has answered.")


class NoSuchRole(AgainstTheRules):
    message = _("This edition has no such role.")
    field = "role"


class NotTheBoss(NotYours):
    message = _("Only the Boss can do that.")


class WrongCount(AgainstTheRules):
    message = _("Choose at least %(least)d and at most %(most)d.")
    field = "choice"


class NotAnOption(AgainstTheRules):
    message = _("Choose from the options, and use each no more often than it is offered.")
    field = "choice"


class BossNotOnTeam(AgainstTheRules):
    message = _("The Boss is always on the team.")
    field = "choice"


class BossNotFirst(AgainstTheRules):
    message = _("In a loot draft the Boss picks first.")
    field = "choice"


class SharesMissing(AgainstTheRules):
    message = _("Give each member one share, of $0 or more, in the order of the team.")
    field = "shares"


class SharesDoNotAddUp(AgainstTheRules):
    message = _("The shares add up to $%(given)d, but the loot is $%(loot)d.")
    field = "shares"


class SharesNotWanted(AgainstTheRules):
    message = _("This question takes no shares.")
    field = "shares"


class ConditionsNotWanted(AgainstTheRules):
    message = _("This question takes no conditions.")
    field = "conditions"


class ConditionForOutsider(AgainstTheRules):
    message = _("Only a member of the team can be given a condition.")
    field = "conditions"


class TwoConditions(AgainstTheRules):
    message = _("A member can be given one condition at most.")
    field = "conditions"


class NoSuchPick(AgainstTheRules):
    message = _("A promised pick is from 1 to %(size)d.")
    field = "conditions"


class NoSuchPayee(AgainstTheRules):
    message = _("Pay another player who is in this turn.")
    field = "to"


class CannotPay(AgainstTheRules):
    message = _("Pay at least $1, and no more than the $%(cash)d that you have.")
    field = "amount"


class PaymentWouldWin(AgainstTheRules):
    message = _("A payment may not take anybody to $%(target)d.")
    field = "amount"


class CashFrozen(NotNow):
    message = _("No payments while the Pickpocket chooses a victim.")


class NoSuchPartner(AgainstTheRules):
    message = _("Make your offer to another player who is in this turn.")
    field = "to"


class MoneyForMoney(AgainstTheRules):
    message = _("Money for money is no bargain. One side must be a favour.")
    field = "get"


class CutForAWreck(AgainstTheRules):
    message = _("A wrecked heist has no takings, so that cut could never be paid.")
    field = "get"


class BadAmount(AgainstTheRules):
    message = _("Cash or a cut needs an amount from $1 to $%(most)d, and a favour has none.")


class BadThirdPlayer(AgainstTheRules):
    message = _("A promise to leave somebody out names a third player in this turn. No other promise names anybody.")


class OnlyTheBossHires(AgainstTheRules):
    message = _("Only the Boss can promise who is on this team.")


class BossHasNoCard(AgainstTheRules):
    message = _("The Boss has no card to play, and so cannot promise that.")


class NotAMember(NotNow):
    message = _("Once the team is locked, only a member can promise a cut or a rescue.")


class TooLateToPledge(NotNow):
    message = _("It is too late in this heist to promise that.")


class NotEnoughCash(AgainstTheRules):
    message = _("That takes $%(amount)d in cash, and the payer has $%(cash)d.")


class CashGone(NotNow):
    message = _("That takes $%(amount)d in cash, and the payer now has only $%(cash)d.")


class TooManyOffers(NotNow):
    message = _("You have made %(most)d offers this turn, which is the limit.")


class NoSuchOffer(NoSuchThing):
    message = _("There is no such offer.")


class NotYourOffer(NotYours):
    message = _("That offer is for somebody else to answer.")


class OfferFromAnotherTurn(NotNow):
    message = _("That offer was made in a turn that is over.")


class OfferRefused(NotNow):
    message = _("That offer has been refused.")


class OfferWithdrawn(NotNow):
    message = _("That offer has been withdrawn.")


class OfferReplaced(NotNow):
    message = _("That offer has been replaced by a new one. Look at the new terms first.")


class OfferLapsed(NotNow):
    message = _("That offer has lapsed, because its moment has passed.")


class AlreadyAgreed(NotNow):
    message = _("You have both shaken on it, so it stands.")
