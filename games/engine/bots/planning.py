"""The Boss's choice: grow the team one recruit at a time, then improve the best team's terms."""

from collections.abc import Iterator
from random import Random

from games.engine.bots.base import Terms
from games.engine.bots.forecast import Forecast
from games.engine.rules.facts import Claim, Condition
from games.engine.rules.words import Feat, Seat

_SHORTLIST = 2
_HOPELESS = 0.1  # a team that is this many mean loot cards worse than a smaller one is grown no further
_NO_CLAIM = Claim()


def plan_a_heist(forecast: Forecast, seats: list[Seat], sizes: range, rng: Random) -> Terms:
    boss, crew, best = forecast.facts.boss, list[Seat](), None
    waiting = rng.sample([seat for seat in seats if seat != boss], len(seats) - 1)
    while len(crew) + 1 < sizes[-1]:
        # The first round tries every player. To save time, later rounds try only the best few who are left.
        teams = {seat: _opening_terms(forecast, [*crew, seat]) for seat in waiting[: _SHORTLIST if crew else None]}
        scores = {seat: _score(forecast, terms) for seat, terms in teams.items()}
        waiting[: len(scores)] = sorted(scores, key=scores.__getitem__, reverse=True)
        crew.append(waiting.pop(0))
        score, terms = scores[crew[-1]], teams[crew[-1]]
        if best and score < best[0] - _HOPELESS * forecast.stakes.card:
            break
        if len(terms.team) in sizes and (best is None or score > best[0]):
            best = score, terms
    assert best
    return _improve(forecast, *best)


def _score(forecast: Forecast, terms: Terms) -> float:
    split, temperament, team = forecast.proposed(terms), forecast.temperament, terms.team
    broken = sum([(seat in team) != on_team for seat, on_team in forecast.owed])
    taste = temperament.crowd * len(team) - temperament.fairness * (len(team) - len(split.content))
    taste += temperament.wariness * sum([forecast.meddlers[seat] for seat in team])
    return forecast.value(split) + taste - forecast.stakes.word * broken


def _opening_terms(forecast: Forecast, crew: list[Seat]) -> Terms:
    """The Boss comes first, and the others get what they ask as far as a first offer can stretch."""
    facts = forecast.facts
    asks = {seat: facts.claims.get(seat, _NO_CLAIM) for seat in crew}
    if not forecast.rules.shares:
        last = len(facts.seats)
        proofs = {seat: _proof(forecast, asks[seat]) for seat in crew}

        def rank(seat: Seat) -> tuple[bool, bool, int, int]:
            """First come those who were promised a place. Whoever can prove their claim waits until they do."""
            ask = asks[seat]
            promised = (seat, True) in forecast.owed
            return not promised, proofs[seat] is not None, ask.pick or last, facts.cash[seat]

        crew = sorted(crew, key=rank)
        promises = [
            Condition(seat, feat, ask)
            for pick, seat in enumerate(crew, 2)
            if 0 < (ask := asks[seat].pick or 0) < pick and (feat := proofs[seat])
        ]
        return Terms([facts.boss, *crew], None, promises)
    loot = sum(facts.loot)
    most = loot // (len(crew) + 1)
    shares = [most // 2 if (price := asks[seat].share) is None else max(0, min(price, most)) for seat in crew]
    return Terms([facts.boss, *crew], [loot - sum(shares), *shares])


def _improve(forecast: Forecast, score: float, terms: Terms) -> Terms:
    """Go through the members, and keep any change to their terms that pays."""
    offers = _other_shares if forecast.rules.shares else _other_picks
    for seat in terms.team[1:]:
        asks = forecast.facts.claims.get(seat, _NO_CLAIM) != _NO_CLAIM and (seat, True) not in forecast.owed
        if not (asks or forecast.rules.shares):
            continue  # they want no better pick, or were promised a place and have a good one
        for offer in offers(forecast, terms, seat):
            if (better := _score(forecast, offer)) > score:
                score, terms = better, offer
    return terms


def _other_shares(forecast: Forecast, terms: Terms, seat: Seat) -> Iterator[Terms]:
    assert terms.shares
    index, ask = terms.team.index(seat), forecast.facts.claims.get(seat, _NO_CLAIM).share or 0
    pot = terms.shares[0] + terms.shares[index]
    for share in sorted({0, 1, ask, forecast.settings.bust_pay, pot // 3, pot // 2} - {terms.shares[index]}):
        if 0 <= share <= pot:
            shares = list(terms.shares)
            shares[0], shares[index] = pot - share, share
            yield Terms(terms.team, shares)


def _other_picks(forecast: Forecast, terms: Terms, seat: Seat) -> Iterator[Terms]:
    """A better pick outright, or one that a member earns by proving the role that they claim."""
    claim, rules = forecast.facts.claims.get(seat, _NO_CLAIM), forecast.rules
    first, now = 1 + rules.boss_first, terms.team.index(seat) + 1
    others = [member for member in terms.team if member != seat]
    promises = [promise for promise in terms.conditions if promise.seat != seat]
    if len(promises) < len(terms.conditions):
        yield Terms(terms.team, None, promises)
    for pick in sorted({first, max(first, claim.pick or first)}):
        if pick < now:
            yield Terms([*others[: pick - 1], seat, *others[pick - 1 :]], None, promises)
        if (feat := _proof(forecast, claim)) and pick < len(terms.team):
            yield Terms([*others, seat], None, [*promises, Condition(seat, feat, pick)])


def _proof(forecast: Forecast, claim: Claim) -> Feat | None:
    """The feat that would prove this claim, if the rules let a promise hang on it."""
    return next((feat for feat, role in forecast.feats.items() if role == claim.role), None)
