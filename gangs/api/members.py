"""A gang's members. Each route replies with the gang."""

from rest_framework.request import Request
from rest_framework.response import Response

from accounts.api.authentication import AccountTokenAuthentication, signed_in
from games.tables.api.bodies import NameBody
from gangs import limits, shapes
from gangs.api import bodies, examples
from gangs.api.base import GangRoute, OwnerRoute, OwnerTokenAuthentication
from gangs.selectors import standings, totals
from gangs.services import members
from heist_service.plumbing.web.schema import documented

_REPLY = (shapes.GangOut, examples.GANG)


class OneMember(OwnerRoute):
    @documented("rename_member", *_REPLY, body=(NameBody, {"name": "Ana B"}), refusals=[404, 409])
    def patch(self, request: Request, key: str, member: int) -> Response:
        """The owner changes a name on the roster."""
        members.rename(totals.member(self.gang, member), self.read(NameBody)["name"])
        return Response(standings.overview(self.gang))

    @documented("remove_member", *_REPLY, refusals=[404])
    def delete(self, request: Request, key: str, member: int) -> Response:
        """The owner takes a member off the roster, the standings, the records and the grudges."""
        limits.RECOUNTS.spend(self.gang.pk)
        members.remove(totals.member(self.gang, member))
        return Response(standings.overview(self.gang))


class Merge(OwnerRoute):
    @documented("merge_member", *_REPLY, body=(bodies.MergeBody, {"into": 1}), refusals=[404, 409])
    def post(self, request: Request, key: str, member: int) -> Response:
        """The owner says that two members are one person. This one's games go to the other."""
        limits.RECOUNTS.spend(self.gang.pk)
        members.merge(totals.member(self.gang, member), totals.member(self.gang, self.read(bodies.MergeBody)["into"]))
        return Response(standings.overview(self.gang))


class Move(OwnerRoute):
    @documented("move_members_games", *_REPLY, body=(bodies.MoveBody, examples.MOVE), refusals=[404, 409])
    def post(self, request: Request, key: str, member: int) -> Response:
        """The owner gives some of this member's games to another. A seat moves whole, with all of its games."""
        limits.RECOUNTS.spend(self.gang.pk)
        body = self.read(bodies.MoveBody)
        members.move_games(totals.member(self.gang, member), totals.member(self.gang, body["into"]), body["games"])
        return Response(standings.overview(self.gang))


class MembersAccount(GangRoute):
    authentication_classes = (OwnerTokenAuthentication, AccountTokenAuthentication)

    @documented("link_member", *_REPLY, refusals=[403, 404, 409])
    def put(self, request: Request, key: str, member: int) -> Response:
        """An account that has the member's first seat gains their other games as a guest. It gains no seat.

        Any other account gets `needs_proof`, and can ask the owner with a link request.
        """
        user = signed_in(request.user)
        members.link(totals.member(self.gang, member), user)
        return Response(standings.overview(self.gang))

    @documented("unlink_member", *_REPLY, refusals=[404, 409])
    def delete(self, request: Request, key: str, member: int) -> Response:
        """The linked account or the owner undoes a link. The account gives back the games that it brought."""
        found = totals.member(self.gang, member)
        if found.person.user is None or found.person.user != request.user:
            self.check_owner()
        members.unlink(found)
        return Response(standings.overview(self.gang))


class AskToLink(GangRoute):
    authentication_classes = (AccountTokenAuthentication,)

    @documented("ask_to_link_member", status=204, refusals=[404, 409])
    def put(self, request: Request, key: str, member: int) -> Response:
        """An account says that it is this member. Nothing changes until the owner, who sees its username, approves."""
        user = signed_in(request.user)
        members.ask_to_link(totals.member(self.gang, member), user)
        return Response(status=204)


class LinkRequests(OwnerRoute):
    @documented("get_link_requests", shapes.LinkRequests, examples.LINK_REQUESTS, refusals=[404])
    def get(self, request: Request, key: str) -> Response:
        """The accounts that wait for the owner's approval, the oldest first."""
        waiting = totals.link_requests(self.gang).values_list("pk", "member", "user__username")
        return Response(shapes.LinkRequests([shapes.LinkRequest(*row) for row in waiting]))


class OneLinkRequest(OwnerRoute):
    @documented("approve_link_request", *_REPLY, refusals=[404, 409])
    def put(self, request: Request, key: str, link_request: int) -> Response:
        """The owner approves. The account is linked, and gains the member's games as a guest."""
        limits.RECOUNTS.spend(self.gang.pk)
        members.approve_link(totals.link_request(self.gang, link_request))
        return Response(standings.overview(self.gang))

    @documented("refuse_link_request", *_REPLY, refusals=[404])
    def delete(self, request: Request, key: str, link_request: int) -> Response:
        """The owner refuses."""
        totals.link_request(self.gang, link_request).delete()
        return Response(standings.overview(self.gang))
