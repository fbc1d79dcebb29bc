"""Made-up scenes, with the longest names and sentences that there can be."""

from datetime import datetime, timedelta

NAMES = ["W" * 20, "Bartholomew Fairfax", "李雷" * 10, *[f"Maximiliana Feather{n}" for n in range(7)]]
TABLE = ["turn", "team", "places", "loot", "die", "calls", "pursuit_card", "failing", "outcome", "players"]
ROLES = ["undercover_cop", None, "body_double", "boss", None, "safecracker", None, "thief", "pickpocket", "narc"]
GAINS = [6, 4, 12, 2, 0, 3, 0, -1, 1, 0]


def summary(view, outcome="success"):
    """Everybody has a part in it, and the last two did not go."""
    going = max(2, len(view["players"]) - 2)
    players = [
        {key: it[key] for key in ("seat", "name", "mark")}
        | {"place": n + 1 if n < going else None, "removed": n == 4, "role": ROLES[n], "gained": GAINS[n]}
        for n, it in enumerate(view["players"])
    ]
    lines = [f"{it['name']} plays the Thief, and calls the cops." for it in players[:2]]
    return {"turn": 1, "boss": 0, "outcome": outcome, "text": "The heist pays off.", "lines": lines, "players": players}


def scenes(view):
    """One of each picture, by name. Each has its beat's fields, and what it changes on the table."""
    cop, narc = {"seat": 0, "role": "undercover_cop"}, {"seat": 1, "role": "narc"}
    paid = [{"kind": "cash_changed", "seat": 0, "amount": 3}]
    return {
        "card": ({"kind": "card", "headline": "Hello, police?", "seats": [0], "cards": [cop], "cash": paid}, {}),
        "aimed": ({"kind": "card", "headline": "Thrown out!", "seats": [1, 0], "cards": [narc, cop]}, {}),
        "die": ({"kind": "roll", "headline": "The getaway", "event": {"kind": "die_rolled", "value": 4}}, {"die": 4}),
        "pursuit": (
            {"kind": "roll", "headline": "The getaway", "event": {"kind": "pursuit_drawn", "value": 2}},
            {"pursuit_card": 2, "failing": True, "team": [0, 1]},
        ),
        "escape": ({"kind": "getaway", "headline": "Clean getaway", "event": ended(escaped=True)}, {}),
        "caught": ({"kind": "getaway", "headline": "Caught!", "event": ended(escaped=False)}, {}),
        "bust": ({"kind": "bust", "headline": "Busted!", "seats": [0], "cards": [cop], "cash": paid}, {}),
        "payoff": ({"kind": "payoff", "headline": "Payday!", "summary": summary(view)}, {}),
        "no payoff": ({"kind": "payoff", "headline": "No loot", "summary": summary(view, "caught")}, {}),
        "unknown": ({"kind": "from a later version", "headline": "News"}, {}),
    }


def ended(escaped):
    return {"kind": "getaway_ended", "escaped": escaped}


def later(view, seconds):
    return (datetime.fromisoformat(view["now"]) + timedelta(seconds=seconds)).isoformat()


def telling(view, number, fields, changes):
    """The view, with a scene that builds up for a second and is then told for five, over the view's question."""
    names = [it["name"] for it in view["players"]]
    beat = {
        "n": number,
        "event": {"kind": "role_revealed"},
        "text": f"{names[1]} plays the Narc, and throws {names[0]} off team {number}.",
        "big": True,
        "seats": [],
        "cards": [],
        "cash": [],
        "summary": None,
        "scene": {key: view[key] for key in TABLE} | changes,
        "starts": view["now"],
        "at": later(view, 1),
        "until": later(view, 6),
    }
    return view | changes | {"story": [beat | fields], "question": view["question"] | {"at": beat["at"]}}
