"""What to say before the team is locked."""

from random import Random

from games.engine.bots.loot import best_first
from games.engine.bots.reputation import trust
from games.engine.bots.temperament import Temperament
from games.engine.rules.facts import Claim
from games.engine.rules.steps.team import LockTheTeam
from games.engine.rules.words import RoleName
from games.engine.sight import Sight

_WHIM = 0.8  # so that a claim cannot be read backwards to the card


def make_a_pitch(sight: Sight, temperament: Temperament, rng: Random) -> Claim:
    role = sight.hand.role
    if role is None:
        return Claim()
    if role == RoleName.BOSS:
        return Claim(best_loot=_best_loot(sight, temperament, rng))
    story = _story(sight, role, temperament, rng)
    # A bot asks more when it claims a useful role, or a dangerous one that it would then not use.
    rate = round(abs(_appeal(sight, story))) + temperament.greed
    rules = sight.book.step_of_type(LockTheTeam)
    if rules.shares:
        loot = sum(sight.facts.loot)
        return Claim(story, share=min(max(1, round(loot * (rate + 1) / 8)), loot // 2))
    return Claim(story, pick=min(max(1 + rules.boss_first, 4 - rate), len(sight.facts.seats)))


def _appeal(sight: Sight, role: RoleName) -> float:
    return sight.book.roles[role].opinion.appeal_under(sight.book.settings)


def _story(sight: Sight, role: RoleName, temperament: Temperament, rng: Random) -> RoleName:
    """The role to claim. A lie must be believed to pay, and costs more to a player with a good name to lose."""
    facts = sight.facts
    taken = [claim.role for seat, claim in facts.claims.items() if seat != sight.seat]
    cost = temperament.lie_cost * (1 + trust(facts.records[sight.seat]))
    shows = _shows_itself(sight, role)

    def payoff(story: RoleName) -> float:
        appeal = _appeal(sight, story) + _WHIM * rng.random()
        if story == role:
            return appeal
        sure_to_come_out = cost > 0 and (shows or _shows_itself(sight, story))
        return min(appeal, appeal / (1 + taken.count(story))) - cost * (1 + sure_to_come_out / 2)

    return max(dict.fromkeys(sight.book.role_decks[len(facts.seats)]), key=payoff)


def _shows_itself(sight: Sight, role: RoleName) -> bool:
    """Whether the card turns up by itself on most teams, so that a lie about it will be caught."""
    ability = sight.book.roles[role].on_team
    return bool(ability and ability.automatic and not ability.cancels)


def _best_loot(sight: Sight, temperament: Temperament, rng: Random) -> int | None:
    """A Cop who expects poor loot busts, so a poor hand is worth talking up."""
    if not sight.hand.loot:
        return None
    best, deck = max(sight.hand.loot), sight.book.loot_deck
    usual = best_first(deck, len(sight.facts.seats))[0]
    if usual - best <= temperament.lie_cost:
        return best
    return rng.choice([card for card in deck if card >= int(usual)])
