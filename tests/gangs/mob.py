"""A gang, calling the API. Every reply is held to the OpenAPI schema."""

from games.models import Table
from tests.accounts.archive import one_heist, store
from tests.accounts.people import call
from tests.support.party import Party, ok

RULES = {"target": 5, "window_seconds": None}


def finish(party, *order, story=None):
    """Store a game of one heist, after which these seats have $6, $4 and $1."""
    table = Table.objects.get(code=party.code)
    return store(story or one_heist(*("abc"[seat] for seat in order)), table)


class Mob:
    def __init__(self, http, table=None):
        self.http, self.table = http, table or Party(http, **RULES)
        keys = ok(call(http, "POST", f"tables/{self.table.code}/gang/", {"name": "The Mob"}, self.table.tokens[0]))
        self.key, self.token = keys["key"], keys["owner_token"]

    def call(self, method, path="", body=None, token=None):
        return call(self.http, method, f"gangs/{self.key}/{path}", body, token)

    def get(self, path=""):
        return ok(self.call("GET", path))

    def run(self, method, path="", body=None):
        return ok(self.call(method, path, body, self.token))

    def next_night(self, *names, **body):
        code = ok(call(self.http, "POST", "tables/", {"gang": self.key, **body}))["code"]
        self.table = Party(self.http, names, code)
        return self.table

    def link(self, name, person):
        """The account asks to be this member, and the owner approves."""
        assert self.call("PUT", self.member(name) + "link-request/", token=person.token).status_code == 204
        return self.run("PUT", f"link-requests/{self.run('GET', 'link-requests/')['requests'][-1]['id']}/")

    def at_table(self, token=None):
        return ok(call(self.http, "GET", f"tables/{self.table.code}/gang/", token=token))

    def standings(self):
        return [(member["name"], member["games"], member["wins"]) for member in self.get()["members"]]

    def member(self, name):
        """The path of the member with this name."""
        return f"members/{self.id_of(name)}/"

    def id_of(self, name):
        return next(member["id"] for member in self.get()["members"] if member["name"] == name)
