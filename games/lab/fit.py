"""`python -m games.lab.fit` plays games under many settings, and prints the weights for the length of a game."""

from collections.abc import Mapping, Sequence
from math import exp, log
from operator import mul
from random import Random
from statistics import fmean, quantiles

from rich.console import Console
from rich.progress import Progress

from games.engine.rules.editions import special_roles
from games.engine.rules.settings import USUAL_ROLE_ORDER, Edition, limits
from games.engine.rules.words import MAX_PLAYERS, MIN_PLAYERS
from games.lab.runs import run, usable_cores
from games.lab.scenarios import Scenario, as_typed, read_scenario
from games.tables.guide.length import features

SCENARIOS = 300
GAMES = 3
SUMS = ("bust_pay", "caught_pay", "safe_pay", "pickpocket_take", "discard_price")


def draw_scenario(rng: Random) -> Scenario:
    """Any legal settings may come up, and usual ones most often."""
    edition, min_team = rng.choices(list(Edition), (1, 2))[0], rng.choice((2, 2, 3))
    chosen: dict[str, object] = {
        "edition": edition,
        "players": rng.randint(max(MIN_PLAYERS, min_team + 1), MAX_PLAYERS),
        "target": round(exp(rng.triangular(log(5), log(100)))),
        "min_team": min_team,
        "late_reveals": rng.random() < 0.2,
    }
    if rng.random() < 0.3:
        best = round(exp(rng.uniform(0, log(40))))
        chosen["loot_deck"] = [best, *rng.choices(range(rng.randint(0, best // 2), best + 1), k=rng.randint(9, 29))]
    if rng.random() < 0.2:
        chosen |= {name: _any_allowed(name, rng) for name in rng.sample(SUMS, 2)}
    if edition == Edition.REVISED and rng.random() < 0.3:
        roles = list(special_roles(edition))
        chosen["roles"] = rng.sample(roles, rng.randint(0, len(roles)))
    if edition == Edition.REVISED and rng.random() < 0.2:
        chosen["failing_roll"] = _any_allowed("failing_roll", rng)
    if edition == Edition.ORIGINAL:
        chosen |= {"skewed_pursuit": rng.random() < 0.3, "boss_limit": rng.choice((None, None, 2, 3))}
        chosen |= rng.choice(({}, {"loot_draft": True}, {"boss_change_card": True}))
        if rng.random() < 0.2:
            chosen["role_order"] = rng.sample(USUAL_ROLE_ORDER, rng.randint(0, len(USUAL_ROLE_ORDER)))
    return read_scenario({name: as_typed(value) for name, value in chosen.items()})


def _any_allowed(name: str, rng: Random) -> int:
    least, most = limits(name) or (0, 0)
    return rng.randint(least, most)


def least_squares(rows: Sequence[Mapping[str, float]], values: Sequence[float]) -> dict[str, float]:
    """Solves the normal equations by elimination. They are positive definite, so no pivot needs choosing."""
    columns = [[row[name] for row in rows] for name in rows[0]]
    system = [[sum(map(mul, column, other)) for other in (*columns, values)] for column in columns]
    for index in range(len(system)):
        pivot = [entry / system[index][index] for entry in system[index]]
        system = [[entry - row[index] * lead for entry, lead in zip(row, pivot, strict=True)] for row in system]
        system[index] = pivot
    return {name: row[-1] for name, row in zip(rows[0], system, strict=True)}


def main() -> None:
    rng = Random(0)
    scenarios, turns = [draw_scenario(rng) for _ in range(SCENARIOS)], []
    with Progress(console=Console(stderr=True)) as progress:
        # Ten scenarios share a seed, so that no run of luck is in all of them.
        for start in progress.track(range(0, SCENARIOS, 10), description="Playing"):
            some = scenarios[start : start + 10]
            all_totals = run(some, GAMES, start, usable_cores())
            turns += [fmean(map(log, all_totals[scenario].lengths.elements())) for scenario in some]
    rows = [features(scenario.settings, len(scenario.lineup)) for scenario in scenarios]
    weights = least_squares(rows, turns)
    fitted = [sum(weights[name] * row[name] for name in row) for row in rows]
    misses = [exp(abs(guess - played)) - 1 for guess, played in zip(fitted, turns, strict=True)]
    print("WEIGHTS =", {name: round(weight, 4) for name, weight in weights.items()})
    print(f"# Off by {fmean(misses):.0%} on average, and by under {quantiles(misses, n=10)[-1]:.0%} nine times in ten.")


if __name__ == "__main__":
    main()
