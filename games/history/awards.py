"""Awards. Each counts something in the ledger, and goes to a player whom nobody beat at it."""

from collections import Counter
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import TYPE_CHECKING

from django.utils.translation import gettext_lazy as _
from django.utils.translation import ngettext_lazy
from msgspec import Struct

from games.engine.rules.abilities import Ability
from games.engine.rules.roles.muscle import DiscardLoot
from games.engine.rules.roles.thief import CallTheCops
from games.engine.rules.roles.wheelman import RescueTheTeam
from games.engine.rules.words import Outcome, Seat
from games.history.ledger_types import Deed, Ledger, TurnLedger

if TYPE_CHECKING:
    from django_stubs_ext import StrOrPromise

MOST_AWARDS = 6

Points = Callable[[TurnLedger], Iterable[Seat]]  # names a seat once for each point


class EarnedAward(Struct):
    """An award as it is stored. A kind that has been stored must stay in `_AWARDS`."""

    kind: str
    seat: Seat
    count: int


class Award(Struct):
    """`name` is its winner's. `emblem` names a symbol in the art's sprite."""

    kind: str
    seat: Seat
    name: str
    title: str
    text: str
    emblem: str


@dataclass(frozen=True)
class _AwardKind:
    kind: str
    title: "StrOrPromise"
    text: "StrOrPromise"
    emblem: str
    points: Points
    least: int = 1


def _lies(*, caught: bool) -> Points:
    return lambda turn: (claim.seat for claim in turn.claims if claim.lie and claim.caught == caught)


def _uses(*abilities: type[Ability]) -> Points:
    return lambda turn: (use.seat for use in turn.used if use.ability in {ability.name for ability in abilities})


def _dollars(*deeds: Deed) -> Points:
    return lambda turn: (it.seat for it in turn.dealings if it.deed in deeds for _dollar in range(it.amount))


def _suffered(*deeds: Deed) -> Points:
    return lambda turn: (it.other for it in turn.dealings if it.deed in deeds)


def _failures(turn: TurnLedger) -> Iterable[Seat]:
    culprits = {bust.seat for bust in turn.deeds(Deed.BUSTED)}
    failed = turn.outcome in (Outcome.CAUGHT, Outcome.BUSTED)
    return (player.seat for player in turn.players if failed and player.on_team and player.seat not in culprits)


# The rarest stories come first, because a player gets only one award.
_AWARDS = (
    _AwardKind(
        "backstabber",
        _("Backstabber"),
        ngettext_lazy("Broke %(count)d promise", "Broke %(count)d promises", "count"),
        "close",
        lambda turn: (it.seat for it in turn.favours if not it.kept),
    ),
    _AwardKind(
        "honour_among_thieves",
        _("Honour Among Thieves"),
        ngettext_lazy("Kept %(count)d promise", "Kept %(count)d promises", "count"),
        "check",
        lambda turn: (it.seat for it in turn.favours if it.kept),
        least=2,
    ),
    _AwardKind(
        "silver_tongue",
        _("Silver Tongue"),
        ngettext_lazy("Got away with %(count)d lie", "Got away with %(count)d lies", "count"),
        "role-body_double",
        _lies(caught=False),
    ),
    _AwardKind(
        "open_book",
        _("Open Book"),
        ngettext_lazy("Caught in %(count)d lie", "Caught in %(count)d lies", "count"),
        "eye",
        _lies(caught=True),
    ),
    _AwardKind(
        "long_arm",
        _("Long Arm of the Law"),
        ngettext_lazy("Busted %(count)d heist", "Busted %(count)d heists", "count"),
        "role-undercover_cop",
        lambda turn: {bust.seat for bust in turn.deeds(Deed.BUSTED)},
    ),
    _AwardKind(
        "getaway_ace",
        _("Getaway Ace"),
        ngettext_lazy("Saved %(count)d getaway", "Saved %(count)d getaways", "count"),
        "role-wheelman",
        _uses(RescueTheTeam),
    ),
    _AwardKind(
        "sticky_fingers",
        _("Sticky Fingers"),
        _("Took $%(count)d from fellow crooks"),
        "role-pickpocket",
        _dollars(Deed.ROBBED, Deed.DOUBLED),
        least=2,
    ),
    _AwardKind(
        "big_spender", _("Big Spender"), _("Handed out $%(count)d"), "cash", _dollars(Deed.PAID, Deed.CUT_IN), least=2
    ),
    _AwardKind(
        "mastermind",
        _("Mastermind"),
        ngettext_lazy("Pulled off %(count)d heist as Boss", "Pulled off %(count)d heists as Boss", "count"),
        "role-boss",
        lambda turn: [turn.boss] if turn.outcome == Outcome.SUCCESS else [],
        least=2,
    ),
    _AwardKind(
        "saboteur",
        _("Saboteur"),
        ngettext_lazy("%(count)d act of sabotage", "%(count)d acts of sabotage", "count"),
        "role-narc",
        _uses(CallTheCops, DiscardLoot),
        least=2,
    ),
    _AwardKind(
        "easy_mark",
        _("Easy Mark"),
        ngettext_lazy("Robbed or ratted on %(count)d time", "Robbed or ratted on %(count)d times", "count"),
        "down",
        _suffered(Deed.ROBBED, Deed.DOUBLED, Deed.REMOVED, Deed.EXPOSED),
        least=2,
    ),
    _AwardKind(
        "jinx",
        _("Jinx"),
        ngettext_lazy("On %(count)d heist that went wrong", "On %(count)d heists that went wrong", "count"),
        "siren",
        _failures,
        least=2,
    ),
    _AwardKind(
        "most_wanted",
        _("Most Wanted"),
        ngettext_lazy("Hired %(count)d time", "Hired %(count)d times", "count"),
        "check",
        _suffered(Deed.HIRED),
        least=2,
    ),
    _AwardKind(
        "poker_face",
        _("Poker Face"),
        ngettext_lazy("Sat on an ability %(count)d time", "Sat on an ability %(count)d times", "count"),
        "lock",
        lambda turn: (chance.seat for chance in turn.unused),
        least=2,
    ),
    _AwardKind(
        "wallflower",
        _("Wallflower"),
        ngettext_lazy("Left at home %(count)d time", "Left at home %(count)d times", "count"),
        "clock",
        lambda turn: (player.seat for player in turn.players if turn.team and player.seat not in turn.team),
        least=2,
    ),
    _AwardKind(
        "bagman",
        _("Bagman"),
        _("Carried off $%(count)d in loot"),
        "loot",
        lambda turn: (player.seat for player in turn.players for _dollar in range(player.takings)),
    ),
)


def earned_awards(ledger: Ledger) -> list[EarnedAward]:
    """The game's awards. A tie of two goes to the lower seat that has no award yet, and a tie of three to nobody."""
    awards: dict[Seat, EarnedAward] = {}
    for award in _AWARDS:
        counts = Counter(seat for turn in ledger.turns for seat in award.points(turn))
        most = max(counts.values(), default=0)
        leaders = sorted(seat for seat, count in counts.items() if count == most)
        free = [seat for seat in leaders if seat not in awards]
        if most >= award.least and len(leaders) <= 2 and free:
            awards[free[0]] = EarnedAward(award.kind, free[0], most)
    return list(awards.values())[:MOST_AWARDS]


def word_award(earned: EarnedAward, name: str) -> Award:
    award = next(award for award in _AWARDS if award.kind == earned.kind)
    return Award(award.kind, earned.seat, name, str(award.title), award.text % {"count": earned.count}, award.emblem)
