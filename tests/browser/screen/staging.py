"""Made-up states of the shared screen, laid over a real view of a game that has just started."""

from datetime import datetime, timedelta

NAMES = ["W" * 20, "Bartholomew Fairfax", "李雷" * 10, *[f"Maximiliana Feather{n}" for n in range(7)]]
TABLE = ["turn", "boss", "team", "places", "loot", "face_down", "die", "calls", "pursuit_card", "failing", "outcome"]
CASH = [7, 12, 4, 21, 0, 9, 15, 2, 6, 10]
GAINS = [6, 4, 12, 2, 0, 3, 0, -1, 1, 0]
CLAIMS = ["wheelman", "muscle", "wheelman", "safecracker", None, "undercover_cop", "thief", "pickpocket", "muscle"]
WORDS = [(0, 0, 0, 0), (2, 0, 1, 0), (0, 2, 0, 1), (1, 1, 2, 1), (0, 0, 0, 0)]
REMARK = "You left me on the kerb last time, and I have not forgotten a second."


def later(view, seconds):
    return (datetime.fromisoformat(view["now"]) + timedelta(seconds=seconds)).isoformat()


def with_players(view, **fields):
    """Each field is a dict by seat."""
    players = [it | {name: by[it["seat"]] for name, by in fields.items() if it["seat"] in by} for it in view["players"]]
    return view | {"players": players}


def claim(role=None, **terms):
    return {"role": role, "best_loot": None, "pick": None, "share": None, "verdict": None} | terms


def asking(view, kind, text, seats, **fields):
    question = view["question"] | {"kind": kind, "text": text, "seats": seats, "at": later(view, -2)} | fields
    return view | {"question": question, "waiting_on": seats}


def bargain(number, by, to, state, gives="I take you on my next heist", gets="I take you on this heist"):
    sides = [{"seat": by, "text": gives, "fate": None}, {"seat": to, "text": gets, "fate": None}]
    pledges = {"give": {"kind": "lie_low" if gives == "I lie low" else "hire_next"}, "get": {"kind": "hire"}}
    return {"id": number, "by": by, "to": to, "state": state, "sides": sides} | pledges


def line(view, number, text, **fields):
    """A beat that takes no time."""
    times = dict.fromkeys(["starts", "at", "until"], view["now"])
    nothing = dict.fromkeys(["kind", "headline", "scene", "summary", "aside", "bargain", "moment"])
    empty = {"seats": [], "cards": [], "cash": [], "verdicts": []}
    return {"n": number, "event": {"kind": "notice"}, "text": text, "big": False} | times | nothing | empty | fields


def summary(view, outcome="success"):
    """Everybody has a part in it, and the last two did not go."""
    everybody, going = view["players"], max(2, len(view["players"]) - 2)
    players = [
        {key: it[key] for key in ("seat", "name", "mark", "face")}
        | {"place": n + 1 if n < going else None, "removed": n == 4, "role": None, "gained": GAINS[n]}
        for n, it in enumerate(everybody)
    ]
    lines = [f"{it['name']}'s Thief calls the cops. That makes 3." for it in everybody[:5]]
    words = [f"{everybody[1]['name']} lied about being the Wheelman."]
    told = {"outcome": outcome, "text": "The heist pays off.", "lines": lines, "words": words}
    return {"turn": 3, "boss": 0, "players": players} | told


def midgame(view):
    """The fourth heist has just been dealt, and seat 0 is the Boss."""
    seats = [it["seat"] for it in view["players"]]
    words = {seat: dict(zip(["true", "lies", "kept", "broken"], WORDS[seat % 5], strict=True)) for seat in seats}
    view = with_players(view, cash=dict(enumerate(CASH)), word=words, role=dict.fromkeys(seats) | {0: "boss"})
    job = {"name": "The Velvet Job", "place": "The opera's box office"}
    view |= {"turn": 4, "boss": 0, "job": job, "story": [], "first_night": False}
    return asking(view, "team", f"{view['players'][0]['name']} is choosing a team. Talk your way in.", [0])


def pitched(view):
    claims = {seat: claim(role, pick=seat if seat < 3 else None) for seat, role in enumerate(CLAIMS, 1) if role}
    return with_players(midgame(view), claim=claims | {0: claim(best_loot=5)})


def locked(view):
    seats = [it["seat"] for it in view["players"]]
    team = [1, 0, *seats[3:-1:2]]
    places = [{"seat": seat, "owner": seat, "share": None, "took": None} for seat in team]
    view = pitched(view) | {"team": team, "places": places, "face_down": len(team)}
    return asking(view, "window", "Anyone making a move before the job?", seats[1:], window="forming")


def tables(view):
    """Each state that no scene covers, by name."""
    fresh, forming, crew = midgame(view), pitched(view), locked(view)
    names, seats = [it["name"] for it in view["players"]], [it["seat"] for it in view["players"]]
    offer, agreed = bargain(2, 1, 0, "open"), bargain(1, 2, 0, "agreed", "I pay $2")
    threat = bargain(3, 2, 0, "open", "I lie low", "I cut you in for $2")
    settled = threat | {"id": 1, "state": "agreed", "sides": [it | {"fate": "kept"} for it in threat["sides"]]}
    paid = {"kind": "cash_changed", "seat": 0, "other": 1, "amount": 2}

    def aside(kind, text, **fields):
        return {"story": [line(view, 1, text, aside={"kind": kind, "until": later(view, 4)}, **fields)]}

    handshake, offered = aside("handshake", "They shake on it.", bargain=1), line(view, 2, "An offer.", bargain=2)
    remarks = [{"seat": seat, "text": REMARK, "at": later(view, -1), "until": later(view, 4)} for seat in seats[:3]]
    chase = asking(crew, "window", "Anyone calling the cops? Anyone forcing a reroll?", [2], window="pursuit")
    close = asking(chase, "window", "Pay up, or risk it?", [2], standoff=True, open_until=later(view, 8), can_hold=True)
    outsiders = [it for it in seats if it not in crew["team"]]
    close |= {"die": 2, "standoff": {"failing": False, "seats": outsiders, "demands": []}}
    demand = threat | {"by": [2], "text": "Take me next time, or I call the cops."}
    first = with_players(fresh, cash=dict.fromkeys(seats, 0), word=dict.fromkeys(seats, view["players"][0]["word"]))
    taught = {"turn": 1, "first_night": True}
    draft = {"team": [1, 0], "shares": None, "conditions": [{"seat": 1, "if": "rescues_team", "pick": 1}]}
    picking = asking(crew, "pick", f"{names[0]} is picking loot.", [0]) | {"outcome": "success", "face_down": 0}
    picking = with_players(picking, takings={1: 6}, role={1: "muscle"}, claim={1: claim("wheelman", verdict="lie")})
    return {
        "first heist": first | taught,
        "previous heist": fresh | {"previous_heist": summary(view)},
        "pitches": forming,
        "pitches taught": forming | taught,
        "draft": forming | {"draft": draft, "bargains": [agreed], "talk_until": later(view, 40), "can_win": [3]},
        "reminder": forming | {"previous_heist": summary(view)},
        "remarks": forming | {"remarks": remarks},
        "offer": forming | {"bargains": [agreed, offer]},
        "offer taught": forming | taught | {"bargains": [agreed, offer]},
        "handshake": forming | {"bargains": [agreed]} | handshake,
        "offer after a handshake": forming | {"bargains": [agreed, offer], "story": [*handshake["story"], offered]},
        "payment": forming | aside("payment", f"{names[1]} pays {names[0]} $2.", event=paid),
        "orders": crew | taught,
        "pursuit": chase | {"die": 5, "calls": 1, "bargains": [agreed]},
        "standoff": close,
        "demand": close | {"bargains": [agreed, threat]},
        "threat": close | {"bargains": [settled, threat], "standoff": close["standoff"] | {"demands": [demand]}},
        "demands": close | taught | {"bargains": [threat | {"id": 4, "state": "agreed"}, threat, offer]},
        "double cross": asking(crew, "window", "Anyone blowing the whistle?", [1], window="double_cross")
        | {"phase": "double_cross", "die": 4},
        "loot": picking | {"loot": [0, 2, 3, 4, 5][: len(crew["team"])]},
        "paused": forming | {"paused": True},
    }


def scenes(view):
    """One of each big picture, by name. Each has its beat's fields, and what it changes on the table."""
    cop, narc = {"seat": 1, "role": "undercover_cop"}, {"seat": 2, "role": "narc"}
    paid = [{"kind": "cash_changed", "seat": 1, "amount": 3}]

    def verdict(seat, said, found, verdict="lie"):
        unknown = {"role": None, "best_loot": None}
        return {"seat": seat, "verdict": verdict, "said": unknown | said, "is": unknown | found}

    lie = verdict(1, {"role": "wheelman"}, {"role": "undercover_cop"})
    about_loot = verdict(0, {"best_loot": 3}, {})
    honest = {"cards": [cop], "cash": paid, "verdicts": [verdict(1, {"role": "undercover_cop"}, {}, "true")]}
    ended = {"kind": "getaway_ended"}
    everybody = [it["seat"] for it in view["players"]]
    broken = {"bargains": [bargain(1, 1, 0, "agreed")]}
    return {
        "card": ({"kind": "card", "headline": "Hello, police?", "seats": [1]} | honest, {}),
        "aimed": ({"kind": "card", "headline": "Thrown out!", "seats": [2, 1], "cards": [narc, cop]}, {}),
        "die": ({"kind": "roll", "headline": "The getaway", "event": {"kind": "die_rolled", "value": 4}}, {"die": 4}),
        "pursuit": (
            {"kind": "roll", "headline": "The getaway", "event": {"kind": "pursuit_drawn", "value": 2}},
            {"pursuit_card": 2, "failing": True, "team": [0, 1]},
        ),
        "escape": ({"kind": "getaway", "headline": "Clean getaway", "event": ended | {"escaped": True}}, {}),
        "caught": ({"kind": "getaway", "headline": "Caught!", "event": ended | {"escaped": False}}, {}),
        "bust": ({"kind": "bust", "headline": "Busted!", "seats": [1], "cards": [cop], "cash": paid}, {}),
        "lie": ({"kind": "verdict", "headline": "A lie!", "seats": [1], "verdicts": [lie]}, {}),
        "loot lie": ({"kind": "verdict", "headline": "A lie!", "seats": [0], "verdicts": [about_loot]}, {}),
        "favour": ({"kind": "favour", "headline": "Double-crossed!", "seats": [1, 0], "bargain": 1}, broken),
        "leader": ({"kind": "moment", "moment": "new_leader", "headline": "A new leader", "seats": [1]}, {}),
        "can win": ({"kind": "moment", "moment": "can_win", "headline": "The big one", "seats": everybody}, {}),
        "payoff": ({"kind": "payoff", "headline": "Payday!", "summary": summary(view)}, {}),
        "no payoff": ({"kind": "payoff", "headline": "No loot", "summary": summary(view, "caught")}, {}),
        "unknown": ({"kind": "from a later version", "headline": "News"}, {}),
    }


def telling(view, number, fields, changes):
    """The view, with a scene that builds up for a second and is then told for five, over the view's question."""
    view = view | changes
    names = [it["name"] for it in view["players"]]
    fates = [{"id": it["id"], "fates": ["broken", "kept"]} for it in view["bargains"]]
    scene = {key: view[key] for key in [*TABLE, "players"]} | {"fates": fates}
    times = {"at": later(view, 1), "until": later(view, 6)}
    text = f"{names[1]} plays the Narc, and throws {names[0]} off team {number}."
    beat = line(view, number, text, big=True, scene=scene, job=view["job"], **times) | fields
    return view | {"story": [beat], "question": view["question"] | {"at": beat["at"]}}
