"""Awards, against games whose counts are worked out here."""

from games.history.reel import Lane, lanes
from tests.games.history.scripted import awards_of, ledger_of
from tests.support.stories import BODY_DOUBLE, BOSS, MUSCLE, NARC, THIEF, UNDERCOVER_COP, WHEELMAN, deal


def awards(game):
    return [(game.names[award.seat], award.title, award.text) for award in awards_of(game)]


def test_each_award_says_what_earned_it():
    game = deal(ana=BOSS, ben=THIEF, cy=UNDERCOVER_COP, dee=WHEELMAN, eli=NARC, cash={"ana": 5})
    game.next_deal(ana=THIEF, cy=THIEF, dee=NARC, eli=BODY_DOUBLE, loot=[6, 1, 1, 1, 0])
    # Ben tells two lies and is never found out. Cy tells one, and the badge gives it away.
    game.claim("ben", MUSCLE).claim("ben", NARC).claim("cy", MUSCLE).pay("ana", "dee", 3)
    game.lock_team("ana", "cy", "dee").roll(1).reveal("dee").reveal("cy")
    # Eli trades takings of $1 for the Boss's $6.
    game.lock_team("ben", "eli").roll(5).pick("ben", 6).reveal("eli")
    assert awards(game) == [
        ("ben", "Silver Tongue", "Got away with 2 lies"),
        ("cy", "Open Book", "Caught in 1 lie"),
        ("dee", "Getaway Ace", "Saved 1 getaway"),
        ("eli", "Sticky Fingers", "Took $5 from fellow crooks"),
        ("ana", "Big Spender", "Handed out $3"),
    ]


def test_an_award_never_passes_to_a_runner_up():
    """Ben is the only one to bust a heist, but has an award already."""
    game = deal(ana=BOSS, ben=UNDERCOVER_COP, cy=NARC).claim("ben", MUSCLE)
    assert awards(game.lock_team("ana", "ben").roll(4).reveal("ben")) == [("ben", "Open Book", "Caught in 1 lie")]


def test_three_who_are_level_do_not_stand_out():
    game = deal(ana=BOSS, ben=THIEF, cy=THIEF, dee=NARC).claim("ben", MUSCLE).claim("cy", MUSCLE).claim("dee", MUSCLE)
    assert awards(game) == []


def test_the_race_has_gaps_where_a_player_was_not_in_the_game():
    game = deal(ana=BOSS, ben=THIEF, cy=NARC, loot=[5, 3, 1]).join("dee")
    game.lock_team("ana", "ben", "cy").finish_turn().leave("ana").skip("ben")
    assert lanes(ledger_of(game)) == [
        Lane(0, [0, 5, 5, None]),
        Lane(1, [0, 3, 3, 3]),
        Lane(2, [0, 1, 1, 1]),
        Lane(3, [None, 1, 1, 1]),
    ]
