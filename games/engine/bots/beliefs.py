"""Who holds which card, judged from what people claim and what the table has seen them do."""

from collections import defaultdict

from games.engine.rules.facts import Record
from games.engine.rules.rulebook import Rulebook
from games.engine.rules.words import RoleName, Seat
from games.engine.sight import Sight

Beliefs = dict[Seat, dict[RoleName, float]]

_ROUNDS = 3


def trust(record: Record) -> float:
    """The chance that this player tells the truth when it hurts. One lie outweighs many truths, which are cheap."""
    good = 1 + record.claims_backed / 2
    return good / (good + 1.5 + 3 * record.claims_exposed)


def _likelihoods(book: Rulebook, claimed: RoleName, honesty: float, roles: list[RoleName]) -> list[float]:
    """The chance of hearing this claim from the holder of each role."""
    lies = [(1 - honesty) * (1 - book.roles[role].opinion.candour) for role in roles]
    cover = book.roles[claimed].opinion.cover
    return [1 - lie if role == claimed else lie * cover for role, lie in zip(roles, lies, strict=True)]


def read_the_table(sight: Sight) -> Beliefs:
    """For each seat, the chance that it holds each role."""
    facts = sight.facts
    known = {seat: card.role for seat, card in facts.cards.items()}
    unseen = sight.book.unseen_roles(facts)
    if sight.hand.role and sight.seat not in known:
        known[sight.seat] = sight.hand.role
        unseen[sight.hand.role] -= 1
    roles = list(+unseen)
    rows = {
        seat: _likelihoods(sight.book, claimed, trust(facts.records[seat]), roles)
        if seat in facts.claims and (claimed := facts.claims[seat].role) and facts.judge.awaits(seat, claimed)
        else [1.0] * len(roles)
        for seat in facts.seats
        if seat not in known
    }
    shared = _share_out(list(rows.values()), [unseen[role] for role in roles])
    beliefs: Beliefs = {seat: defaultdict(float, {role: 1.0}) for seat, role in known.items()}
    for seat, row in zip(rows, shared, strict=True):
        beliefs[seat] = defaultdict(float, zip(roles, row, strict=True))
    return beliefs


def _share_out(rows: list[list[float]], copies: list[int]) -> list[list[float]]:
    """Scale until each player holds one card and each card is in one place, so that rival claims weaken each other."""
    spare = sum(copies) - len(rows)
    weights = [float(count) for count in copies]
    for _ in range(_ROUNDS):
        hands = [_spread(row, weights) for row in rows]
        hands.append([spare * chance for chance in _spread([1.0] * len(copies), weights)])
        held = map(sum, zip(*hands, strict=True))
        weights = [weight * count / total for weight, count, total in zip(weights, copies, held, strict=True)]
    return [_spread(row, weights) for row in rows]


def _spread(row: list[float], weights: list[float]) -> list[float]:
    products = [likelihood * weight for likelihood, weight in zip(row, weights, strict=True)]
    total = sum(products)
    return [product / total for product in products]
