"""A turn in words."""

from tests.games.history.scripted import first_account as account
from tests.games.history.scripted import ledger_of
from tests.support.stories import BODY_DOUBLE, BOSS, MUSCLE, SAFECRACKER, THIEF, UNDERCOVER_COP, WHEELMAN, deal


def test_secrets_stand_between_the_lines_that_the_table_heard():
    game = deal(ana=BOSS, ben=UNDERCOVER_COP, cy=THIEF, loot=[5, 2, 6]).claim("ben", WHEELMAN)
    game.lock_team("ben", "ana").roll(4).finish_turn()
    assert [("* " if line.secret else "") + line.text for line in account(game)][:13] == [
        "Heist 1: Ana is the Boss.",
        "* Ben is dealt the Undercover Cop.",
        "* Cy is dealt the Thief.",
        "* Ana sees the loot: $6, $5 and $2.",
        "Ben: “I am the Wheelman.”",
        "* A lie: Ben holds the Undercover Cop.",
        "The team is locked: Ben and Ana.",
        "* Chance sends back $6.",
        "The die shows 4.",
        "* Cy could call the cops, but keeps quiet.",
        "A clean getaway: a total of 4 is enough.",
        "* Ben could bust the heist, but keeps quiet.",
        "Nobody stops the team, and the vault swings open.",
    ]


def test_what_became_of_the_cards_that_nobody_saw():
    game = deal(ana=BOSS, ben=THIEF, cy=SAFECRACKER, dee=MUSCLE, eli=BODY_DOUBLE, loot=[3, 1, 4, 5, 6], cash={"dee": 1})
    game.lock_team("ana", "ben").reveal("cy", "eli").send_back(4, 5, 6).roll(6).reveal("dee").finish_turn()
    secrets = {line.text for line in account(game) if line.secret}
    assert {"Eli now holds the Thief.", "Cy sends back $6, $5 and $4.", "That card was $1."} <= secrets


def test_only_the_judge_calls_a_claim_a_lie():
    game = deal(ana=BOSS, ben=THIEF, cy=BODY_DOUBLE, loot=[5, 2, 6]).claim("ana", MUSCLE)
    game.claim("cy", MUSCLE, pick=1).claim("cy", MUSCLE, pick=2).claim("cy", best_loot=1)
    game.lock_team("ana", "ben").reveal("cy").claim("ben", WHEELMAN)  # the Body Double lies face up in front of Ben
    assert [line.text for line in account(game) if "A lie" in line.text] == ["A lie: Cy holds the Body Double."]


def test_somebody_whose_use_was_dropped_did_not_keep_quiet():
    game = deal(ana=BOSS, ben=MUSCLE, cy=WHEELMAN, dee=THIEF, window_seconds=None)
    game.lock_team("ana", "ben").roll(6).reveal("cy", "dee", reroll=5).finish_turn()
    assert [line.text for line in account(game) if line.secret and line.text.startswith("Dee")][1:] == [
        "Dee tries to call the cops, in vain.",
        "Dee has another chance, and does not try again.",
    ]


def test_an_order_to_play_that_never_fired_is_not_keeping_quiet():
    game = deal(ana=BOSS, ben=UNDERCOVER_COP, cy=THIEF).lock_team("ana", "ben").order(ben="sit_out", cy="play")
    game.follow_orders().roll(6).follow_orders().follow_orders().finish_turn()
    assert [line.text for line in account(game) if line.secret and line.kind in ("order_given", "window_closed")] == [
        "Ben gives the order not to play their card.",
        "Cy gives the order to play their card.",
        "The order of Cy is to play, but this is not its moment.",
        "Ben could bust the heist, but keeps quiet.",
    ]
    assert [chance.ability for chance in ledger_of(game).turns[0].unused] == ["bust_the_heist"]


def test_a_use_that_a_later_order_took_back_was_not_used():
    game = deal(ana=BOSS, ben=MUSCLE, cy=THIEF, dee=THIEF).lock_team("ana", "ben").roll(2)
    game.order(cy="play").follow_orders().order(cy="sit_out").finish_turn()
    assert "Cy could call the cops, but keeps quiet." in [line.text for line in account(game)]


def test_the_original_edition_states_the_shares():
    game = deal(ana=BOSS, ben=UNDERCOVER_COP, cy=MUSCLE, edition="original", loot=[6]).lock_team(ana=4, ben=2)
    assert "The shares: Ana $4 and Ben $2." in [line.text for line in account(game)]
