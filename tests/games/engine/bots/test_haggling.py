from random import Random

import pytest

from games.engine.bots import BOTS, CHARACTERS, floor
from games.engine.bots.base import Terms
from games.engine.rules.commands import AcceptOffer, CloseOffer, MakeOffer
from games.engine.rules.facts import Record
from tests.support.stories import BOSS, MUSCLE, NARC, PICKPOCKET, THIEF, UNDERCOVER_COP, WHEELMAN, deal

CASH = {"ana": 6, "ben": 6, "cy": 6, "dee": 6, "eve": 6}


def table(**changes):
    return deal(**{"ana": BOSS, "ben": MUSCLE, "cy": THIEF, "dee": WHEELMAN, "eve": NARC, "cash": CASH} | changes)


def standoff(**changes):
    """Ana's team of two has rolled a 2."""
    return table(**changes).lock_team("ana", "ben").roll(2)


def reply(bot, game, draft=None):
    offer = game.facts.bargains[max(game.facts.bargains)]
    terms = draft and Terms([game.seat(name) for name in draft])
    return floor.reply_to(offer, game.sights, {offer.to: BOTS[bot]}, terms)


def uses(bot, game, name):
    return list(BOTS[bot].choose(game.sight(name), Random(0)).choice) == ["use"]


@pytest.mark.parametrize("bot", CHARACTERS)
def test_a_boss_sells_a_place_at_a_fair_price_but_not_the_winning_one(bot):
    assert isinstance(reply(bot, table().offer("cy", "ana", ("cash", 3), "hire"), ["ana", "ben"]), AcceptOffer)
    nearly_won = table(cash=CASH | {"cy": 29}).offer("cy", "ana", ("takings", 1), "hire")
    assert not isinstance(reply(bot, nearly_won, ["ana", "ben"]), AcceptOffer)


def test_a_price_that_is_too_high_gets_one_counter_offer_and_asking_again_is_no_better():
    game = standoff().offer("cy", "ana", "lie_low", ("takings", 5))
    counter = reply("worrier", game)
    assert isinstance(counter, MakeOffer)
    assert (counter.get.kind, (counter.give.amount or 0) < 5) == ("lie_low", True)
    game.do(counter).offer("cy", "ana", "lie_low", ("takings", 5))
    assert isinstance(reply("worrier", game), CloseOffer)


def test_the_worrier_pays_when_threatened_and_the_gambler_and_the_miser_do_not():
    game = standoff().offer("cy", "ana", "lie_low", ("cash", 2))
    paying = [bot for bot in ("worrier", "gambler", "miser") if isinstance(reply(bot, game), AcceptOffer)]
    assert paying == ["worrier"]


def test_a_broken_word_buys_less():
    game = standoff().offer("cy", "ana", "lie_low", ("cash", 2))
    game.sights.facts.records[game.seat("cy")] = Record(favours_broken=2)
    assert not isinstance(reply("worrier", game), AcceptOffer)


@pytest.mark.parametrize("bot", CHARACTERS)
def test_no_run_of_offers_gets_more_than_one_payment_a_turn(bot):
    game = standoff()
    for amount in (6, 5, 4, 3, 2, 1):
        for favour in ("lie_low", "hire_next", "wreck"):
            if amount <= game.cash["ana"]:
                game.do(reply(bot, game.offer("cy", "ana", favour, ("cash", amount))))
    assert len(game.happened("bargain_agreed")) <= 1
    assert game.cash["ana"] >= 2


def test_a_favour_that_is_promised_already_is_not_paid_for_again():
    game = standoff().shake("cy", "ben", "lie_low", ("cash", 1)).offer("cy", "ana", "lie_low", ("cash", 1))
    assert not isinstance(reply("worrier", game), AcceptOffer)


def test_a_word_is_kept_or_broken_according_to_character_and_what_is_at_stake():
    def calls(bot, boss_has):
        return uses(bot, standoff(cash=CASH | {"ana": boss_has}).shake("cy", "ana", "lie_low", "hire_next"), "cy")

    assert [calls(bot, 8) for bot in ("honest", "shark", "liar")] == [False, False, True]
    assert [calls(bot, 28) for bot in ("honest", "shark", "liar")] == [False, True, True]


def test_the_honest_bot_does_not_bluff_or_promise_what_it_cannot_do():
    def demand(bot):
        game = table().claim("eve", NARC).lock_team("ana", "ben").roll(2)
        return floor.next_offer(game.sights, {game.seat("eve"): BOTS[bot]}, None)

    assert (demand("honest"), demand("racketeer").give.kind) == (None, "lie_low")
    game = table().claim("ben", MUSCLE).offer("ana", "ben", ("cash", 3), "rescue")
    assert not isinstance(reply("honest", game, ["ana", "ben"]), AcceptOffer)


@pytest.mark.parametrize("bot", CHARACTERS)
def test_offers_and_answers_are_the_same_whatever_the_cards(bot):
    def moves(**world):
        game = table(**world).claim("cy", THIEF).claim("dee", WHEELMAN)
        bots, draft = dict.fromkeys(game.facts.seats, BOTS[bot]), Terms([0, 1])
        forming = floor.next_offer(game.sights, bots, draft)
        answer = reply(bot, game.offer("ana", "cy", "hire", ("takings", 2)), ["ana", "ben"])
        game.refuse("cy").lock_team("ana", "ben").roll(2)
        return forming, answer, floor.next_offer(game.sights, bots, None)

    one = moves(loot=[6, 5, 5, 5, 4])
    assert all(one)
    assert one == moves(cy=UNDERCOVER_COP, dee=PICKPOCKET, eve=THIEF, loot=[0, 0, 1, 1, 1])


def test_a_bot_remembers_for_the_rest_of_the_game_who_cheated_it():
    game = table(target=100).shake("ana", "ben", "hire", ("cash", 1)).lock_team("ana", "eve").finish_turn()
    for _ in range(5):
        game.lock_team(game.boss, "dee" if game.boss == "eve" else "eve").finish_turn()
    assert (game.boss, game.facts.memories[game.seat("ben")][game.seat("ana")]["cheated"]) == ("ben", 1)
    teams = (BOTS["hothead"].choose(game.sight("ben"), Random(seed)).choice for seed in range(5))
    assert not any(game.seat("ana") in team for team in teams)
