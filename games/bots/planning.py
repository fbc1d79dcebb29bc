"""The Boss's choice: grow the team one recruit at a time, then haggle over the best teams' terms."""

from collections.abc import Iterator
from random import Random

from games.bots.base import Terms
from games.bots.forecast import BUST_PAY, FEAT_ROLES, Forecast
from games.rules.facts import Claim, Condition
from games.rules.words import Seat

_SHORTLIST = 2
_NO_CLAIM = Claim()


def plan_a_heist(forecast: Forecast, seats: list[Seat], sizes: range, rng: Random) -> Terms:
    boss, crew, teams = forecast.table.boss, list[Seat](), []
    waiting = rng.sample([seat for seat in seats if seat != boss], len(seats) - 1)
    while len(crew) + 1 < sizes.stop - 1:
        offers = [(seat, _opening_terms(forecast, [*crew, seat])) for seat in waiting]
        score, recruit, terms = max(((_score(forecast, t), seat, t) for seat, t in offers), key=lambda each: each[0])
        crew.append(recruit)
        waiting.remove(recruit)
        if len(terms.team) in sizes:
            teams.append((score, terms))
    teams.sort(key=lambda each: -each[0])
    return max((_haggle(forecast, *team) for team in teams[:_SHORTLIST]), key=lambda each: each[0])[1]


def _score(forecast: Forecast, terms: Terms) -> float:
    deal = forecast.proposed(terms)
    return forecast.value(deal) - forecast.temperament.fairness * (len(terms.team) - len(deal.content))


def _opening_terms(forecast: Forecast, crew: list[Seat]) -> Terms:
    """The Boss comes first, and the others get what they ask as far as a first offer can stretch."""
    table = forecast.table
    asks = {seat: table.claims.get(seat, _NO_CLAIM) for seat in crew}
    if not forecast.rules.shares:
        last = len(table.seats)
        return Terms([table.boss, *sorted(crew, key=lambda seat: (asks[seat].pick or last, table.cash[seat]))])
    loot = sum(table.loot)
    most = loot // (len(crew) + 1)
    shares = [most // 2 if (ask := asks[seat].share) is None else max(0, min(ask, most)) for seat in crew]
    return Terms([table.boss, *crew], [loot - sum(shares), *shares])


def _haggle(forecast: Forecast, score: float, terms: Terms) -> tuple[float, Terms]:
    """Go through the members, and keep any change to their terms that pays."""
    offers = _other_shares if forecast.rules.shares else _other_picks
    for seat in terms.team[1:]:
        for offer in offers(forecast, terms, seat):
            if (better := _score(forecast, offer)) > score:
                score, terms = better, offer
    return score, terms


def _other_shares(forecast: Forecast, terms: Terms, seat: Seat) -> Iterator[Terms]:
    assert terms.shares
    index, ask = terms.team.index(seat), forecast.table.claims.get(seat, _NO_CLAIM).share or 0
    pot = terms.shares[0] + terms.shares[index]
    for share in sorted({0, 1, ask, BUST_PAY, pot // 3, pot // 2} - {terms.shares[index]}):
        if 0 <= share <= pot:
            shares = list(terms.shares)
            shares[0], shares[index] = pot - share, share
            yield Terms(terms.team, shares)


def _other_picks(forecast: Forecast, terms: Terms, seat: Seat) -> Iterator[Terms]:
    """A better pick outright, or one that a member earns by proving the role that they claim."""
    claim, rules = forecast.table.claims.get(seat, _NO_CLAIM), forecast.rules
    first, now = 1 + rules.boss_first, terms.team.index(seat) + 1
    others = [member for member in terms.team if member != seat]
    feat = next((feat for feat in rules.feats if FEAT_ROLES[feat] == claim.role), None)
    for pick in sorted({first, max(first, claim.pick or first)}):
        if pick < now:
            yield Terms([*others[: pick - 1], seat, *others[pick - 1 :]], None, terms.conditions)
        if feat and pick < len(terms.team):
            yield Terms([*others, seat], None, [*terms.conditions, Condition(seat, feat, pick)])
