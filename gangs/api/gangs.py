"""Reading a gang, and running it."""

from django.urls import reverse
from rest_framework.request import Request
from rest_framework.response import Response

from accounts.api.bodies import PageQuery
from accounts.api.stats import PAGE
from games.tables.presenters.invitations import qr_code
from gangs import limits, shapes
from gangs.api import bodies, examples
from gangs.api.base import GangRoute, OwnerRoute
from gangs.selectors import nights, standings
from gangs.services import running
from heist_service.plumbing.web.addresses import public_urls
from heist_service.plumbing.web.schema import documented


class OneGang(GangRoute):
    @documented("get_gang", shapes.GangOut, examples.GANG, refusals=[404], anyone=True)
    def get(self, request: Request, key: str) -> Response:
        """The gang's rules, its standings for all time and for this year, its records, and its race."""
        return Response(standings.overview(self.gang))

    @documented(
        "change_gang", shapes.GangOut, examples.GANG, body=(bodies.GangChangesBody, examples.NAME), refusals=[404]
    )
    def patch(self, request: Request, key: str) -> Response:
        """The owner renames the gang, sets its clock, or changes some of the rules that its next table opens with."""
        self.check_owner()
        running.change(self.gang, **self.read(bodies.GangChangesBody))
        return Response(standings.overview(self.gang))

    @documented("delete_gang", status=204, refusals=[404])
    def delete(self, request: Request, key: str) -> Response:
        """The owner deletes the gang for good. Its games stay in the accounts that played them."""
        self.check_owner()
        running.delete(self.gang)
        return Response(status=204)


class Nights(GangRoute):
    @documented(
        "get_gang_nights", shapes.GangNights, examples.NIGHTS, refusals=[400, 404], anyone=True, parameters=[PAGE]
    )
    def get(self, request: Request, key: str) -> Response:
        """Past games by night, 20 games to a page. Each has a replay at `games/{id}/replay/`."""
        return Response(nights.nights(self.gang, **self.read(PageQuery, request.query_params)))


class Grudges(GangRoute):
    @documented("get_gang_grudges", shapes.GangGrudges, examples.GRUDGES, refusals=[404], anyone=True)
    def get(self, request: Request, key: str) -> Response:
        """What has passed between each two members."""
        return Response(shapes.GangGrudges(standings.grudges(self.gang)))


class Export(OwnerRoute):
    @documented("export_gang", shapes.GangExport, examples.EXPORT, refusals=[404])
    def get(self, request: Request, key: str) -> Response:
        """The owner takes a copy of all that is kept about the gang."""
        limits.EXPORTS.spend(self.gang.pk)
        return Response(nights.export(self.gang), headers={"Content-Disposition": 'attachment; filename="gang.json"'})


class Links(OwnerRoute):
    @documented("get_gang_links", shapes.GangLinks, examples.LINKS, refusals=[404])
    def get(self, request: Request, key: str) -> Response:
        """The gang's link, and one that hands the gang on. The second holds the token that this call was made with."""
        base = public_urls(request)[0]
        link = base + reverse("gang", args=[key])
        handover = f"{base}{reverse('run-gang', args=[key])}#{request.auth}"
        return Response(shapes.GangLinks(link, qr_code(link), handover, qr_code(handover)))


class Key(OwnerRoute):
    @documented("replace_gang_key", shapes.GangOut, examples.GANG, refusals=[404])
    def post(self, request: Request, key: str) -> Response:
        """The owner replaces the gang's link. The old key stops working, and the reply has the new one."""
        running.replace_link(self.gang)
        return Response(standings.overview(self.gang))


class OwnerToken(OwnerRoute):
    @documented("take_over_gang", shapes.GangKeys, examples.KEYS, status=201, refusals=[404])
    def post(self, request: Request, key: str) -> Response:
        """Exchange the owner's token for a new one. Whoever is handed the gang does this, which ends the old token."""
        return Response(shapes.GangKeys(key, running.replace_owner_token(self.gang), self.gang.pk), 201)
