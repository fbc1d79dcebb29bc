"""The replay page. The server draws every turn, and a script shows them one at a time."""

from typing import Any
from uuid import UUID

import msgspec
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.template.loader import render_to_string
from django.utils.safestring import mark_safe
from django.utils.translation import gettext as _
from django.utils.translation import gettext_noop, pgettext
from django.views.decorators.http import require_safe

from games.engine.rules.words import Outcome, Seat, Verdict
from games.history.cache import told_once
from games.history.finished import Contestant, FinishedGame, asked_for
from games.history.ledger_types import SeatLedger
from games.history.reel import reel_of
from games.history.replay import ReplayTurn, replay_of
from games.tables.story.lines import line, role_title, word
from heist_service.plumbing.errors import Conflict, ServiceError
from heist_service.plumbing.web.addresses import client_address
from heist_service.plumbing.web.errors import refused

SHOWN_AS_CARDS = {"turn_started", "role_dealt"}


@require_safe
def replay_page(request: HttpRequest, game_id: UUID) -> HttpResponse:
    try:
        game = asked_for(game_id, client_address(request))
    except Conflict as too_soon:
        return render(request, "games/replay_too_soon.html", {"error": too_soon}, status=409)
    except ServiceError as refusal:
        return refused(request, refusal)
    return render(request, "games/replay.html", {"game": mark_safe(told_once("page", game, _body).decode())})


def _body(game: FinishedGame) -> bytes:
    """The page's HTML. It is rendered without the request, because everybody is sent the same copy."""
    replay, reel = replay_of(game), reel_of(game)
    people = {player.seat: player for player in replay.players}
    context = {
        "replay": replay,
        "names": [player.name for player in game.players.values()],
        "winners": [people[seat] for seat in replay.winners],
        "turns": [_turn(turn, people) for turn in replay.turns],
        "length": reel.length,
        "confessions": reel.moments,
        "awards": [(award, people[award.seat]) for award in reel.awards],
        "race": msgspec.to_builtins({"race": reel.race, "players": reel.players, "winners": reel.winners}),
    }
    return render_to_string("games/replay_game.html", context).encode()


def _turn(turn: ReplayTurn, people: dict[Seat, Contestant]) -> dict[str, Any]:
    members = [turn.of(seat) for seat in turn.team if turn.of(seat).on_team]
    others = [player for player in turn.players if not player.on_team]
    groups = ((_("The team"), members), (_("Off the team") if members else _("The deal"), others))
    loot = turn.loot
    piles = (
        (_("Played for"), loot.played),
        (_("Thrown away"), loot.discarded),
        (_("Sent back"), loot.sent_back),
        (_("Seen by the Boss"), [] if loot.played or loot.sent_back else loot.seen),
    )
    return {
        "number": turn.turn,
        **_outcome_badge(turn),
        "groups": [
            (heading, [_hand(turn, player, people[player.seat]) for player in players])
            for heading, players in groups
            if players
        ],
        "piles": [(heading, cards[::-1]) for heading, cards in piles if cards],
        "rolls": turn.rolls,
        "pursuit_card": turn.pursuit_card,
        "account": [it for it in turn.account if it.kind not in SHOWN_AS_CARDS],
    }


def _outcome_badge(turn: ReplayTurn) -> dict[str, str]:
    badges = {
        Outcome.SUCCESS: (_("Paid off"), "loot", "teal"),
        Outcome.CAUGHT: (_("Caught"), "siren", "red"),
        Outcome.BUSTED: (pgettext("how a heist ended", "Busted"), "role-undercover_cop", "red"),
        None: (_("No heist") if turn.lost else _("Cut short"), "minus", "night"),
    }
    return dict(zip(("outcome", "emblem", "surface"), badges[turn.outcome], strict=True))


def _hand(turn: ReplayTurn, player: SeatLedger, person: Contestant) -> dict[str, Any]:
    lies = [claim for claim in turn.claims if claim.seat == player.seat and claim.lie]
    notes = []
    if player.held != player.dealt:
        notes.append(word(line(gettext_noop("Dealt %(role_as_object)s"), {"role": player.dealt}), {}))
    if player.borrowed:
        notes.append(word(line(gettext_noop("Borrowed %(role_as_object)s"), {"role": player.borrowed}), {}))
    if turn.shares and player.seat in turn.team:
        notes.append(_("Promised $%(share)d") % {"share": turn.shares[turn.team.index(player.seat)]})
    if player.seat in turn.team and not player.on_team:
        notes.append(_("Thrown off the team"))
    if player.stand_in:
        notes.append(_("Played by a bot"))
    return {
        "person": person,
        "role": player.held,
        "art": f"heist/art/cards/{player.held}.svg",
        "title": role_title(player.held),
        "secret": not player.revealed,
        "lies": [(role_title(it.said), it.caught) for it in lies if not isinstance(it.said, int)],
        "proved_true": any(claim.seat == player.seat and claim.verdict == Verdict.TRUE for claim in turn.claims),
        "favours": [favour.kept for favour in turn.favours if favour.seat == player.seat],
        "notes": notes,
        "cash": player.cash,
        "gain": max(player.cash - player.cash_before, 0),
        "loss": max(player.cash_before - player.cash, 0),
    }
