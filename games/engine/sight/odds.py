"""The odds of a team, from public facts."""

from fractions import Fraction
from math import comb

from games.engine.rules.facts import PublicFacts
from games.engine.rules.rulebook import Rulebook
from games.engine.rules.steps.pursuit import Pursuit
from games.engine.rules.words import RoleName

_DECISIVE = (RoleName.UNDERCOVER_COP, RoleName.MUSCLE, RoleName.WHEELMAN)


def chance_of_success(book: Rulebook, facts: PublicFacts, size: int) -> Fraction:
    """For a team chosen blind, if its Cop always busts, its Wheelman always rescues and nobody else interferes."""
    deck = book.role_decks[len(facts.seats)]
    decisive = [role for role in _DECISIVE if role in deck]
    getaway = 1 - book.step_of_type(Pursuit).risk(facts, size)
    total = Fraction(0)
    for mask in range(1 << len(decisive)):
        aboard = {role for bit, role in enumerate(decisive) if mask >> bit & 1}
        busted = RoleName.UNDERCOVER_COP in aboard and RoleName.MUSCLE not in aboard
        if len(aboard) < size and not busted:
            teams = comb(len(deck) - len(decisive), size - 1 - len(aboard))
            total += teams * (1 if RoleName.WHEELMAN in aboard else getaway)
    return total / comb(len(deck), size - 1)
