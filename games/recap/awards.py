"""Awards. Each counts something in the digest, and goes to a player whom nobody beat at it."""

from collections import Counter
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import TYPE_CHECKING

from django.utils.translation import gettext_lazy as _
from django.utils.translation import ngettext_lazy
from msgspec import Struct

from games.recap.record import Deed, Digest, TurnDigest
from games.rules.abilities import Ability
from games.rules.roles.muscle import DiscardLoot
from games.rules.roles.thief import CallTheCops
from games.rules.roles.wheelman import RescueTheTeam
from games.rules.words import Outcome, Seat

if TYPE_CHECKING:
    from django_stubs_ext import StrOrPromise

MOST_AWARDS = 6

Tally = Callable[[TurnDigest], Iterable[Seat]]  # names a seat once for each point


class Award(Struct):
    """`emblem` names a symbol in the art's sprite."""

    kind: str
    seat: Seat
    title: str
    text: str
    emblem: str


@dataclass(frozen=True)
class _Prize:
    kind: str
    title: "StrOrPromise"
    text: "StrOrPromise"
    emblem: str
    tally: Tally
    least: int = 1


def _lies(*, caught: bool) -> Tally:
    return lambda turn: (claim.seat for claim in turn.claims if claim.lie and claim.caught == caught)


def _uses(*abilities: type[Ability]) -> Tally:
    return lambda turn: (use.seat for use in turn.used if use.ability in {ability.name for ability in abilities})


def _dollars(*deeds: Deed) -> Tally:
    return lambda turn: (it.seat for it in turn.dealings if it.deed in deeds for _dollar in range(it.amount))


def _suffered(*deeds: Deed) -> Tally:
    return lambda turn: (it.other for it in turn.dealings if it.deed in deeds)


def _failures(turn: TurnDigest) -> Iterable[Seat]:
    culprits = {bust.seat for bust in turn.deeds(Deed.BUSTED)}
    failed = turn.outcome in (Outcome.CAUGHT, Outcome.BUSTED)
    return (player.seat for player in turn.players if failed and player.on_team and player.seat not in culprits)


# The rarest stories come first, because a player gets only one award.
_PRIZES = (
    _Prize(
        "silver_tongue",
        _("Silver Tongue"),
        ngettext_lazy("Got away with %(count)d lie", "Got away with %(count)d lies", "count"),
        "role-body_double",
        _lies(caught=False),
    ),
    _Prize(
        "open_book",
        _("Open Book"),
        ngettext_lazy("Caught in %(count)d lie", "Caught in %(count)d lies", "count"),
        "eye",
        _lies(caught=True),
    ),
    _Prize(
        "long_arm",
        _("Long Arm of the Law"),
        ngettext_lazy("Busted %(count)d heist", "Busted %(count)d heists", "count"),
        "role-undercover_cop",
        lambda turn: {bust.seat for bust in turn.deeds(Deed.BUSTED)},
    ),
    _Prize(
        "getaway_ace",
        _("Getaway Ace"),
        ngettext_lazy("Saved %(count)d getaway", "Saved %(count)d getaways", "count"),
        "role-wheelman",
        _uses(RescueTheTeam),
    ),
    _Prize(
        "sticky_fingers",
        _("Sticky Fingers"),
        _("Took $%(count)d from fellow crooks"),
        "role-pickpocket",
        _dollars(Deed.ROBBED, Deed.DOUBLED),
        least=2,
    ),
    _Prize("big_spender", _("Big Spender"), _("Handed out $%(count)d"), "cash", _dollars(Deed.PAID), least=2),
    _Prize(
        "mastermind",
        _("Mastermind"),
        ngettext_lazy("Pulled off %(count)d heist as Boss", "Pulled off %(count)d heists as Boss", "count"),
        "role-boss",
        lambda turn: [turn.boss] if turn.outcome == Outcome.SUCCESS else [],
        least=2,
    ),
    _Prize(
        "saboteur",
        _("Saboteur"),
        ngettext_lazy("%(count)d act of sabotage", "%(count)d acts of sabotage", "count"),
        "role-narc",
        _uses(CallTheCops, DiscardLoot),
        least=2,
    ),
    _Prize(
        "easy_mark",
        _("Easy Mark"),
        ngettext_lazy("Robbed or ratted on %(count)d time", "Robbed or ratted on %(count)d times", "count"),
        "down",
        _suffered(Deed.ROBBED, Deed.DOUBLED, Deed.REMOVED, Deed.EXPOSED),
        least=2,
    ),
    _Prize(
        "jinx",
        _("Jinx"),
        ngettext_lazy("On %(count)d heist that went wrong", "On %(count)d heists that went wrong", "count"),
        "siren",
        _failures,
        least=2,
    ),
    _Prize(
        "most_wanted",
        _("Most Wanted"),
        ngettext_lazy("Hired %(count)d time", "Hired %(count)d times", "count"),
        "check",
        _suffered(Deed.HIRED),
        least=2,
    ),
    _Prize(
        "poker_face",
        _("Poker Face"),
        ngettext_lazy("Sat on an ability %(count)d time", "Sat on an ability %(count)d times", "count"),
        "lock",
        lambda turn: (chance.seat for chance in turn.unused),
        least=2,
    ),
    _Prize(
        "wallflower",
        _("Wallflower"),
        ngettext_lazy("Left at home %(count)d time", "Left at home %(count)d times", "count"),
        "clock",
        lambda turn: (player.seat for player in turn.players if turn.team and player.seat not in turn.team),
        least=2,
    ),
    _Prize(
        "bagman",
        _("Bagman"),
        _("Carried off $%(count)d in loot"),
        "loot",
        lambda turn: (player.seat for player in turn.players for _dollar in range(player.takings)),
    ),
)


def earned_awards(digest: Digest) -> list[Award]:
    """Of two who are level, the lower seat that has no award yet gets it. Three who are level do not stand out."""
    awards: dict[Seat, Award] = {}
    for prize in _PRIZES:
        counts = Counter(seat for turn in digest.turns for seat in prize.tally(turn))
        most = max(counts.values(), default=0)
        leaders = sorted(seat for seat, count in counts.items() if count == most)
        free = [seat for seat in leaders if seat not in awards]
        if most >= prize.least and len(leaders) <= 2 and free:
            text = prize.text % {"count": most}
            awards[free[0]] = Award(prize.kind, free[0], str(prize.title), text, prize.emblem)
    return list(awards.values())[:MOST_AWARDS]
