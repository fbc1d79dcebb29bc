"""Example replies, for the OpenAPI schema."""

ACCOUNT = {"username": "Ana", "joined_at": "2026-01-01T20:15:07Z", "shared_profile": None}
STATS = {
    "username": "Ana",
    "games": 1,
    "wins": 1,
    "rating": 1105,
    "rated_games": 1,
    "cash": 31,
    "boss_heists": 4,
    "boss_successes": 3,
    "claims": 7,
    "lies": 2,
    "lies_caught": 1,
    "claims_proved": 2,
    "bargains": 3,
    "favours_kept": 1,
    "favours_broken": 1,
    "places": [{"place": 1, "games": 1}],
    "roles": [{"role": "boss", "heists": 4, "on_team": 4, "successes": 3, "cash": 16}],
    "ratings": [1000, 1105],
}
_GAME = {
    "game": "0b9c6f0e-52c1-4d55-9d0e-6f6b3f1f7a42",
    "finished_at": "2026-01-01T20:45:31Z",
    "called_off": False,
    "seat": 0,
    "place": 1,
    "cash": 31,
    "won": True,
    "left": False,
    "removed": False,
    "seconds": 1380,
    "rating_change": 105,
    "players": [{"seat": 0, "name": "Ana", "mark": 0, "face": "fox", "place": 1, "cash": 31, "won": True}],
}
_RIVAL = {
    "name": "Ben",
    "mark": 1,
    "face": "owl",
    "guest": True,
    "games": 1,
    "ahead": 1,
    "behind": 0,
    "robbed": 1,
    "robbed_by": 4,
    "busted": 0,
    "busted_by": 1,
    "paid": 2,
    "paid_by": 0,
    "picked": 3,
    "picked_by": 2,
    "lied": 0,
    "lied_by": 1,
    "kept": 1,
    "kept_by": 0,
    "betrayed": 0,
    "betrayed_by": 1,
}
HISTORY = {"games": [_GAME], "more": False}
GRUDGE_BOOK = {"rivals": [_RIVAL]}
STANDINGS = {
    "games": 2,
    "players": [{"seat": 0, "name": "Ana", "mark": 0, "face": "fox", "games": 2, "wins": 1, "cash": 53}],
}
EXPORT = {
    "account": ACCOUNT,
    "sign_ins": [{"at": "2026-01-01T20:15:07Z", "browser": True}],
    "seats": [{"name": "Ana", "seat": 0, "table_opened_at": "2026-01-01T20:16:40Z", "gang": ""}],
    "stats": STATS,
    "games": [_GAME],
    "rivals": [_RIVAL],
}
