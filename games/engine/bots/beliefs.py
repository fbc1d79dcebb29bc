"""Who holds which card, judged from what people claim and what the table has seen them do."""

from collections import defaultdict
from collections.abc import Sequence
from functools import lru_cache
from operator import mul

from games.engine.bots.reputation import trust
from games.engine.rules.words import RoleName, Seat
from games.engine.sight import Sight

Beliefs = dict[Seat, dict[RoleName, float]]
Unseen = tuple[RoleName, int, float]  # a role that may be face down, its copies, and how often its holder owns up
Story = tuple[RoleName, float, float] | None  # a claim, how often a lie names that role, and the claimant's trust

_ROUNDS = 3


def read_the_table(sight: Sight) -> Beliefs:
    """For each seat, the chance that it holds each role."""
    facts, roles = sight.facts, sight.book.roles
    known = {seat: card.role for seat, card in facts.cards.items()}
    if sight.hand.role:
        known.setdefault(sight.seat, sight.hand.role)
    deck, seen = sight.book.role_decks[len(facts.seats)], list(known.values())
    unseen = tuple(
        (role, copies, roles[role].opinion.candour)
        for role in dict.fromkeys(deck)
        if (copies := deck.count(role) - seen.count(role))
    )
    stories = {
        seat: (claimed, roles[claimed].opinion.cover, trust(facts.records[seat]))
        if seat in facts.claims and (claimed := facts.claims[seat].role) and facts.judge.awaits(seat, claimed)
        else None
        for seat in facts.seats
        if seat not in known
    }
    beliefs: Beliefs = {seat: defaultdict(float, {role: 1.0}) for seat, role in known.items()}
    for seat, chances in zip(stories, _share_out(unseen, tuple(stories.values())), strict=True):
        beliefs[seat] = defaultdict(float, chances)
    return beliefs


@lru_cache(maxsize=64)  # the Boss and everybody who haggles ask the same question
def _share_out(unseen: tuple[Unseen, ...], stories: tuple[Story, ...]) -> list[dict[RoleName, float]]:
    """Scale until each player holds one card and each card is in one place, so that rival claims weaken each other."""
    roles, copies = [it[0] for it in unseen], [it[1] for it in unseen]
    rows = [_likelihoods(story, unseen) for story in stories]
    spare, weights = sum(copies) - len(rows), [float(count) for count in copies]
    for _ in range(_ROUNDS):
        scales, left_over = [1 / sum(map(mul, row, weights)) for row in rows], spare / (sum(weights) or 1)
        columns = zip(copies, zip(*rows, strict=True), strict=False)
        weights = [count / (sum(map(mul, column, scales)) + left_over) for count, column in columns]
    return [dict(zip(roles, _spread(row, weights), strict=True)) for row in rows]


def _likelihoods(story: Story, unseen: Sequence[Unseen]) -> list[float]:
    """The chance of hearing this story from the holder of each role."""
    if story is None:
        return [1.0] * len(unseen)
    claimed, cover, honesty = story
    lies = [(role, (1 - honesty) * (1 - candour)) for role, _copies, candour in unseen]
    return [1 - lie if role == claimed else lie * cover for role, lie in lies]


def _spread(row: list[float], weights: list[float]) -> list[float]:
    products = list(map(mul, row, weights))
    total = sum(products)
    return [product / total for product in products]
