"""Tables, their rules and their games."""

from uuid import UUID

import msgspec
from django.utils import translation
from rest_framework.request import Request
from rest_framework.response import Response

from games.engine.rules.rule_sets import read_rule_set
from games.engine.rules.settings import Settings
from games.engine.rules.settings_reader import BadSettings
from games.tables import errors, limits, selectors
from games.tables.api import bodies, replies
from games.tables.api.base import TableRoute, table_operation
from games.tables.guide.menu import Menu, menu
from games.tables.guide.rules_in_force import RulesInForce, rules_in_force
from games.tables.services import tables
from games.tables.turn_length import turn_length

EVENTS_A_PAGE = 500


class Tables(TableRoute):
    @table_operation("open_table", bodies.NewTableBody, {"settings": {"target": 15}}, status=201, anyone=True)
    def post(self, request: Request) -> Response:
        """Open a table. It keeps the language of this request, for callers who ask for none.

        With a `gang`, it starts from the gang's rules, and its games count for the gang.
        """
        limits.NEW_TABLES.spend(self.address)
        body = self.body(bodies.NewTableBody, from_anyone=True)
        table = tables.open_table(body.pop("settings"), translation.get_language() or "en", **body)
        return self.view(selectors.snapshot(table.pk), None, 201)


class OneTable(TableRoute):
    @table_operation("get_view", anyone=True)
    def get(self, request: Request, code: str) -> Response:
        """That seat's view, or the public view without a seat's token."""
        return self.view(*self.look())

    @table_operation("change_settings", bodies.SettingsBody, {"settings": {"edition": "original", "boss_limit": 3}})
    def patch(self, request: Request, code: str) -> Response:
        """The host changes some settings, between games, or the `pace` at any time."""
        return self.act(tables.change_settings, changes=self.body(bodies.SettingsBody)["settings"])


class Rules(TableRoute):
    @table_operation("get_rules", reply=RulesInForce, anyone=True)
    def get(self, request: Request, code: str) -> Response:
        """The roles and the rules in force, in words. They change with the settings and the number of players."""
        snapshot, _viewer = self.look()
        players = len(snapshot.facts.seats if snapshot.facts.question else snapshot.seated)
        earlier = selectors.last_game(snapshot.table)
        length, regulars = turn_length(snapshot.table), bool(snapshot.table.gang_name)
        book, language = snapshot.sights.book, snapshot.table.screen_language
        return Response(rules_in_force(book, players, earlier, length, regulars=regulars, screen_language=language))


class HostsMenu(TableRoute):
    @table_operation("get_menu", reply=Menu, anyone=True, parameters=[bodies.count_parameter("players", 6)])
    def get(self, request: Request) -> Response:
        """The presets, settings and bots that a host can choose from."""
        return Response(menu(**self.read(bodies.MenuQuery, request.query_params)))


class RuleSets(TableRoute):
    @table_operation("read_rule_set", bodies.RuleSetBody, {"text": "target = 15"}, reply=Settings, anyone=True)
    def post(self, request: Request) -> Response:
        """Read a set of rules from a link, or from the text of a file. Nothing is stored."""
        try:
            return Response(read_rule_set(self.body(bodies.RuleSetBody, from_anyone=True)["text"]))
        except BadSettings as bad:
            raise errors.from_bad_settings(bad) from None


class Games(TableRoute):
    @table_operation("start_game", status=201)
    def post(self, request: Request, code: str) -> Response:
        """The host starts a game, or the rematch."""
        return self.act(tables.start_game, status=201)


class Events(TableRoute):
    @table_operation("get_events", reply=replies.Events, anyone=True, parameters=[bodies.count_parameter("after", 0)])
    def get(self, request: Request, id: UUID) -> Response:
        """What the caller could see at the time, 500 events at most. `n` counts only those."""
        after = self.read(bodies.EventsQuery, request.query_params)["after"]
        found = selectors.events(id, self.token, after=after, limit=EVENTS_A_PAGE + 1)
        page = [{"n": n, **msgspec.to_builtins(event)} for n, event in enumerate(found[:EVENTS_A_PAGE], after + 1)]
        return Response({"events": page, "more": len(found) > EVENTS_A_PAGE})
