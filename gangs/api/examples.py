"""Example requests and replies, for the OpenAPI schema."""

import msgspec

from games.engine.rules.settings import Settings

_ID = "5d1f7c52-8a0e-4b6f-9c3d-2e7a41b0c9f8"
_KEY = "kq3Zr8TfW1xYb0LmN4vC7w"
_PLAYED = {"game": "0b9c6f0e-52c1-4d55-9d0e-6f6b3f1f7a42"}
_AT = "2026-01-01T20:45:31Z"
_ANA = {"name": "Ana", "mark": 0, "face": "fox"}
_SCORE = {"place": 1, "games": 1, "wins": 1, "cash": 31}
_MEMBER = {"id": 1, **_ANA, **_SCORE, "streak": 1, "linked": False, "former": False}
_FINISHER = {"member": 1, **_ANA, "bot": False, "place": 1, "won": True, "cash": 31}
_NIGHT = {"began_at": _AT, "games": [{**_PLAYED, "finished_at": _AT, "called_off": False, "players": [_FINISHER]}]}
_GRUDGE = {
    "member": 1,
    "other": 2,
    "games": 1,
    "ahead": 1,
    "robbed": 4,
    "busted": 0,
    "paid": 2,
    "picked": 3,
    "lied": 1,
    "kept": 0,
    "betrayed": 1,
}

NAME = {"name": "The Tuesday Mob"}
KEYS = {"key": _KEY, "owner_token": "gang_…", "id": _ID}
GANG = {
    "id": _ID,
    "key": _KEY,
    **NAME,
    "settings": msgspec.json.decode(msgspec.json.encode(Settings())),
    "created_at": _AT,
    "games": 1,
    "members": [_MEMBER],
    "this_year": {"year": 2026, "games": 1, "members": [_MEMBER]},
    "records": [{"kind": "biggest_haul", "member": 1, **_ANA, "value": 31, **_PLAYED, "at": _AT}],
    "race": {"games": [0, 1], "lines": [{"member": 1, **_ANA, "wins": [0, 1]}]},
    "rules": ["The revised edition, to $30."],
    "time_zone": "America/Chicago",
    "open_table": None,
}
NIGHTS = {"nights": [_NIGHT], "more": False}
GRUDGES = {"grudges": [_GRUDGE]}
EXPORT = {"gang": GANG, "nights": [_NIGHT], **GRUDGES}
LINKS = {
    "link": f"http://192.168.1.20:8000/gangs/{_KEY}/",
    "link_qr": "data:image/svg+xml,…",
    "handover": f"http://192.168.1.20:8000/gangs/{_KEY}/run/#gang_…",
    "handover_qr": "data:image/svg+xml,…",
}
AT_TABLE = {
    "id": _ID,
    **NAME,
    "games": 1,
    "members": [{**_ANA, **_SCORE, "moved": 0, "here": True}],
    **_PLAYED,
    "other_rules": False,
    "news": ["Ana is the gang's first champion."],
    "key": None,
}
MOVE = {"into": 2, "games": [_PLAYED["game"]]}
LINK_REQUESTS = {"requests": [{"id": 1, "member": 1, "username": "ana_b"}]}
