"""Whatever a phone offers can be sent, and none of it depends on a card."""

from collections import defaultdict

import msgspec
import pytest
from msgspec.structs import replace

from games.engine.rules import offers
from games.engine.rules.bargains import MONEY
from games.engine.rules.words import Order
from games.tables.presenters import bargains, reminders
from games.tables.presenters.suggestions import MOST_SHOWN, Suggester
from tests.support.paired_worlds import paired_worlds
from tests.support.random_play import RandomGame
from tests.support.scripts import Game
from tests.support.stories import BOSS, THIEF, WHEELMAN, deal

NAMES = defaultdict(lambda: "Sam")


def four(**scene):
    return deal(ana=BOSS, ben=WHEELMAN, cy=THIEF, dee=THIEF, **scene)


def suggested(game, name, to):
    ready = Suggester(game.book, game.facts).offers_for(game.seat(name), "en")
    return [it.text for it in ready if game.seat(to) in it.to]


def demands(game):
    return [(game.named(it.by), it.text) for it in bargains.standoff(game.book, game.facts).demands]


def test_the_offers_fit_the_moment():
    game = four(cash={"ben": 3})
    assert suggested(game, "ben", "ana") == [
        "Take me, and I take you next time.",
        "Take me, and I pay you ${amount}.",
        "Take me, and I lie low.",
        "Leave {name} out, and I pay you ${amount}.",
    ]
    assert suggested(game.lock_team("ana", "ben"), "ana", "cy")[0] == "Lie low, and I cut you in for ${amount}."
    assert not any("lie low" in text.lower() for text in suggested(game.roll(6).everyone_passes(), "ana", "cy"))


def test_a_favour_that_is_already_owed_is_not_suggested_again():
    game = four().shake("ben", "ana", "lie_low", "hire")
    assert not any("Take me," in text or "I lie low" in text for text in suggested(game, "ben", "ana"))


def test_everybody_who_might_hold_the_card_gets_the_same_demands():
    assert demands(four(cash={"ana": 1}).lock_team("ana", "ben").roll(2)) == [
        (["cy", "dee"], "Pay me $1, or I call the cops."),
        (["cy", "dee"], "Cut me in for $4, or I call the cops."),
        (["cy", "dee"], "Take me next time, or I call the cops."),
    ]
    failing = four().lock_team("ana", "ben", "cy").roll(1)
    assert demands(failing)[0] == (["ben", "cy"], "Cut me in for $2, or we all get caught.")
    safe = four().lock_team("ana", "ben").roll(3)
    assert bargains.standoff(safe.book, safe.facts) is None


def test_the_original_edition_has_a_standoff_over_the_rescue():
    game = four(edition="original", role_order=[WHEELMAN], loot=[6]).lock_team(ana=3, ben=3).roll(1)
    assert demands(game)[0] == (["ben"], "Cut me in for $2, or we all get caught.")


@pytest.mark.parametrize(("favour", "warned"), [("lie_low", []), ("rescue", [False, True]), ("wreck", [True, False])])
def test_a_member_who_can_only_rescue_is_warned_of_the_answer_that_would_break_their_word(favour, warned):
    game = four().shake("ben", "cy", favour, "hire_next").lock_team("ana", "ben").roll(1)
    assert [bool(it) for it in reminders.for_a_window(game.book, game.facts, 1, NAMES)] == warned


@pytest.mark.parametrize(("member", "warned"), [("ben", ["play", "sit_out"]), ("cy", ["sit_out"])])
def test_a_member_who_promised_a_wreck_is_warned_that_their_order_might_rescue_the_team(member, warned):
    game = four().shake("ben", "dee", "wreck", "hire_next").lock_team("ana", member)
    assert sorted(order for order in Order if reminders.for_an_order(game.facts, 1, order, NAMES)) == warned


def test_nothing_is_offered_for_next_time_in_the_last_heist():
    game = four().call_last_heist().lock_team("ana", "ben").roll(2).offer("cy", "ana", "lie_low", ("takings", 2))
    texts = [ready.text for _seat, ready in ready_made(game.book, game.facts)]
    assert texts
    assert [text for text in texts if "next time" in text] == []


def ready_made(book, facts):
    """Each offer that some phone shows now, with every seat that may send it."""
    suggester, standoff = Suggester(book, facts), bargains.standoff(book, facts)
    for seat in facts.present:
        suggestions = suggester.offers_for(seat, "en")
        assert all(sum(other in it.to for it in suggestions) <= MOST_SHOWN for other in facts.present)
        yield from ((seat, it) for it in suggestions)
    for bargain in facts.bargains.values():
        yield from ((bargain.to, it) for it in bargains.shown(book, facts, bargain, NAMES).counters)
    for demand in standoff.demands if standoff else ():
        yield from ((seat, demand) for seat in demand.by if offers.offers_left(facts, seat))


@pytest.mark.parametrize("edition", ["revised", "original"])
def test_every_ready_made_offer_is_legal_up_to_its_largest_amount(edition):
    for players in (3, 5, 7):
        game = RandomGame(1, edition, players)
        for _move in game:
            for seat, ready in ready_made(game.book, game.facts):
                pledges = [ready.give, ready.get]
                if most := getattr(ready, "most", None):
                    pledges = [replace(it, amount=most) if it.kind in MONEY else it for it in pledges]
                if others := getattr(ready, "others", None):
                    pledges[1] = replace(ready.get, seat=others[-1])
                for to in ready.to if isinstance(ready.to, list) else [ready.to]:
                    assert offers.offer_refusal(game.facts, seat, to, *pledges) is None


def everything_suggested(game):
    book, facts = game.book, game.sights.facts
    warnings = [
        [
            reminders.for_a_window(book, facts, seat, NAMES),
            *(reminders.for_an_order(facts, seat, it, NAMES) for it in Order),
        ]
        for seat in facts.present
    ]
    return msgspec.json.encode([list(ready_made(book, facts)), warnings, facts.verdicts])


@pytest.mark.parametrize("edition", ["revised", "original"])
def test_worlds_that_differ_in_their_cards_get_the_same_suggestions_warnings_and_verdicts(edition):
    pair = paired_worlds(3, edition, 5)
    worlds = Game(pair.settings), Game(pair.settings)
    for step in pair.steps:
        for world, move in zip(worlds, step, strict=True):
            if move:
                world.replay(move)
        assert everything_suggested(worlds[0]) == everything_suggested(worlds[1])
    assert worlds[0].events != worlds[1].events
    assert {"bargain_agreed", "claim_judged"} <= {event.kind for event in worlds[0].events}
