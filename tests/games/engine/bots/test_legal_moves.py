"""The referee raises on an illegal move, so these games check every answer."""

from random import Random

import pytest

from games.engine.bots import BOTS, floor
from games.engine.bots.base import Terms
from games.engine.rules.bargains import MONEY, Pledge
from games.engine.rules.commands import CallLastHeist, MakeOffer, Pay, PostClaim, Reseat, Start
from games.engine.rules.editions import rulebook_for
from games.engine.rules.facts import Claim
from games.engine.rules.offers import offer_refusal
from games.engine.rules.payments import cash_is_frozen, most_payable
from games.engine.rules.settings_reader import read_settings
from games.engine.rules.words import PledgeKind, PromptKind, RoleName
from games.lab.fit import draw_scenario
from tests.support.scripts import Game

ODD_SETTINGS = [
    {"roles": [], "failing_roll": 4, "target": 5},
    {"roles": ["muscle", "narc", "pickpocket"], "failing_roll": 0, "discard_price": 0, "pickpocket_take": 10},
    {"bust_pay": 0, "caught_pay": 20, "safe_pay": 0, "discard_price": 10},
    {"edition": "original", "bust_pay": 20, "safe_pay": 20, "target": 100},
    {"loot_deck": [0] * 59 + [1], "target": 5},
    {"loot_deck": [99] * 10, "target": 100, "min_team": 3},
    {"edition": "original", "loot_deck": [0] * 9 + [1], "role_order": [], "target": 5},
    {"edition": "original", "loot_deck": [0] * 5 + [99] * 5, "loot_draft": True, "late_reveals": True},
]


def nonsense(rng):
    return Claim(rng.choice([None, *RoleName]), *(rng.choice([None, -3, 0, 1, 2, 99, 10**6]) for _ in range(3)))


def any_pledge(facts, rng):
    kind = rng.choice(list(PledgeKind))
    third = rng.choice(facts.present) if kind == PledgeKind.LEAVE_OUT else None
    return Pledge(kind, rng.choice([1, 2, 999]) if kind in MONEY else None, third)


def haggling(game, bots, rng):
    """A bot's answer to any open offer, or else perhaps its own offer, whatever draft a person might be showing."""
    facts = game.facts
    seated = {seat: bots[seat % 10] for seat in facts.present}
    team = [facts.boss, *rng.sample(facts.present[1:], rng.randrange(len(facts.present)))]
    draft = None if facts.team or len(team) < 2 else Terms(team)
    if offer := next((it for it in facts.bargains.values() if it.open), None):
        return floor.reply_to(offer, game.sights, seated, draft)
    return floor.next_offer(game.sights, seated, draft)


def mischief(game, rng):
    """What people do around the bots: claim or offer anything, pay, come, go and call the last heist."""
    facts, present = game.facts, game.facts.present
    if facts.heir:
        return Reseat([*facts.seating, max(*facts.seats, *facts.seating) + 1])
    payer, payee = rng.choices(present, k=2)
    match rng.randrange(60):
        case 0 if len(facts.seating) > 1:
            return Reseat([seat for seat in facts.seating if seat != payer])
        case 1 if len(facts.seating) < 10:
            return Reseat([*facts.seating, max(*facts.seats, *facts.seating) + 1])
        case 2 if rng.random() < 0.1:
            return CallLastHeist()
        case 3 | 4 | 5 if payer != payee and not cash_is_frozen(game.book, facts):
            most = most_payable(facts, payer, payee)
            return Pay(payer, payee, rng.randint(1, most)) if most > 0 else None
        case 6 | 7 | 8 | 9 | 10 | 11 if facts.claims_open:
            return PostClaim(payer, nonsense(rng))
        case chance if chance > 30:
            terms = (payer, payee, any_pledge(facts, rng), any_pledge(facts, rng))
            return None if offer_refusal(facts, *terms) else MakeOffer(*terms)
    return None


def play_amid_mischief(settings, players, rng):
    game, bots = Game(settings), rng.choices(list(BOTS.values()), k=10)
    game.play(Start(list(range(players))), rng, 0)
    kinds = set()
    while not game.facts.over and game.facts.turn < 10:
        command = mischief(game, rng) or haggling(game, bots, rng)
        if command is None:
            sights = [game.sights.of(seat) for seat in game.facts.present]
            sight = rng.choice([sight for sight in sights if sight.prompt])
            kinds.add(sight.prompt.kind)
            if sight.prompt.kind == PromptKind.TEAM:
                for speaker in rng.sample(sights, len(sights) - 1):
                    game.play(PostClaim(speaker.seat, bots[speaker.seat % 10].pitch(speaker, rng)), rng, 0)
                if rng.random() < 0.3:
                    game.play(PostClaim(rng.choice(game.facts.present), nonsense(rng)), rng, 0)
            command = bots[sight.seat % 10].choose(game.sights.of(sight.seat), rng)
            assert game.sights.facts == game.state.facts, "a bot wrote to what it was shown"
        game.play(command, rng, 0)
    return kinds


def test_bots_answer_every_kind_of_prompt_legally_under_any_settings():
    kinds = set()
    for seed in range(60):
        rng = Random(seed)
        scenario = draw_scenario(rng)
        kinds |= play_amid_mischief(scenario.settings, len(scenario.lineup), rng)
    assert kinds == set(PromptKind)


@pytest.mark.parametrize("chosen", ODD_SETTINGS)
def test_bots_cope_with_the_oddest_decks(chosen):
    settings = read_settings(chosen)
    for players in (rulebook_for(settings).min_players, 6, 10):
        assert PromptKind.TEAM in play_amid_mischief(settings, players, Random(players))
