"""A turn in words."""

from games.recap.account import account_of
from games.recap.digest import by_turn
from tests.games.recap.scripted import digest_of, words_of
from tests.support.stories import BODY_DOUBLE, BOSS, MUSCLE, SAFECRACKER, THIEF, UNDERCOVER_COP, WHEELMAN, deal


def account(game):
    turn = digest_of(game).turns[0]
    return account_of(by_turn(game.events)[0], turn, words_of(game))


def test_secrets_stand_between_the_lines_that_the_table_heard():
    game = deal(ana=BOSS, ben=UNDERCOVER_COP, cy=THIEF, loot=[5, 2, 6]).claim("ben", WHEELMAN)
    game.lock_team("ben", "ana").roll(4).finish_turn()
    assert [("* " if line.secret else "") + line.text for line in account(game)][:12] == [
        "Heist 1: Ana is the Boss.",
        "* The deal gives Ben the Undercover Cop, Cy the Thief.",
        "* Ana sees the loot: $6, $5, $2.",
        "Ben: “I am the Wheelman.”",
        "* A lie: Ben holds the Undercover Cop.",
        "The team is locked: Ben, Ana.",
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
    assert {"Eli now holds the Thief.", "Cy sends back $6, $5, $4.", "That card was $1."} <= secrets
