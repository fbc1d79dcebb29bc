"""Chooses a game's best confessions. `confession_text.py` words them."""

from msgspec import Struct

from games.engine.rules.bargains import Pledge
from games.engine.rules.words import RoleName, Seat
from games.history.candidates import BETRAYALS, Candidate, ConfessionKind, candidates
from games.history.game_rules import GameRules
from games.history.ledger_types import JudgedClaim, Ledger

MOST_CONFESSIONS = 4
FEWEST_CONFESSIONS = 3  # if the game had that many
SCORE_FOR_A_FOURTH = 2

# A candidate's score is multiplied by these for each confession already chosen that shares this with it.
SAME_KIND, SAME_STAR, SAME_TURN, SAME_CARD = 0.2, 0.5, 0.6, 0.6


class ShownCard(Struct):
    """`claimed` is the role that its holder falsely claimed."""

    seat: Seat
    role: RoleName
    claimed: RoleName | None


class ChosenConfession(Struct):
    """A confession as it is stored. `star` is whom it is about."""

    kind: ConfessionKind
    turn: int
    boss: Seat
    star: Seat
    other: Seat | None
    amount: int
    cards: list[ShownCard]
    loot: list[int]
    claim: JudgedClaim | None
    sentence: str = ""  # the sentence of an ability that was held back, if the reel has none of its own
    favour: Pledge | None = None  # that was broken


def best_confessions(ledger: Ledger, rules: GameRules) -> list[ChosenConfession]:
    """In the order in which they happened. The game's best betrayal is always among them."""
    # Latest first, so that of two equal scores the one that people remember better is chosen.
    left = [candidate for turn in ledger.turns for candidate in candidates(turn, rules)][::-1]
    chosen: list[Candidate] = []
    while left and len(chosen) < MOST_CONFESSIONS:
        betrayals = [] if chosen else [it for it in left if it.kind in BETRAYALS]
        best = max(betrayals or left, key=lambda candidate: _score(candidate, chosen))
        if len(chosen) >= FEWEST_CONFESSIONS and _score(best, chosen) < SCORE_FOR_A_FOURTH:
            break
        chosen.append(best)
        left = [it for it in left if (it.turn.turn, it.star) != (best.turn.turn, best.star)]
    return [_as_stored(it) for it in sorted(chosen, key=lambda it: it.turn.turn)]


def _score(candidate: Candidate, chosen: list[Candidate]) -> float:
    score = candidate.score
    for earlier in chosen:
        score *= SAME_KIND if earlier.kind == candidate.kind else 1
        score *= SAME_STAR if earlier.star == candidate.star else 1
        score *= SAME_TURN if earlier.turn is candidate.turn else 1
        score *= SAME_CARD if earlier.turn.of(earlier.star).held == candidate.turn.of(candidate.star).held else 1
    return score


def _as_stored(it: Candidate) -> ChosenConfession:
    cards = [_card(it, seat) for seat in it.cards or [it.star]]
    turn, boss = it.turn.turn, it.turn.boss
    return ChosenConfession(
        it.kind, turn, boss, it.star, it.other, it.amount, cards, it.loot, it.claim, it.sentence, it.favour
    )


def _card(candidate: Candidate, seat: Seat) -> ShownCard:
    """A lie is shown with the card that was held when it was told, which a trade may since have taken."""
    if candidate.claim and not isinstance(candidate.claim.truth, int):
        role, claims = candidate.claim.truth, [candidate.claim]
    else:
        role, claims = candidate.turn.of(seat).held, candidate.turn.claims
    last = next((claim for claim in reversed(claims) if claim.seat == seat and claim.truth == role), None)
    return ShownCard(seat, role, last.said if last and last.lie and not isinstance(last.said, int) else None)
