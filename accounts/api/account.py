"""Signing up, in and out, and looking after an account."""

from msgspec import Struct
from rest_framework.request import Request
from rest_framework.response import Response

from accounts.api import bodies, examples
from accounts.api.base import AccountRoute, OpenRoute
from accounts.selectors import profile
from accounts.services import account, credentials, sign_ins
from accounts.shapes import Account
from games.engine.rules.words import Seat
from games.tables.api.base import TableRoute
from games.tables.services import ownership
from heist_service.plumbing.web.schema import documented


class AccountToken(Struct):
    """The token is shown this once. Send it as `Authorization: Bearer …`."""

    token: str


class RecoveryCode(Struct):
    """The code is shown this once, and works once."""

    recovery_code: str


class NewKeys(Struct):
    """Both are shown this once. The recovery code is the only way back in after a forgotten password."""

    token: str
    recovery_code: str


class KeptSeat(Struct):
    seat: Seat
    name: str


class SeatLink(Struct):
    """The token that gave a seat to an account `can_undo` that."""

    linked: bool
    can_undo: bool


_PASSWORD = {"password": "vault door ajar"}
_NEW_PASSWORD = {"new_password": "a faster getaway car"}
_CREDENTIALS = (bodies.CredentialsBody, {"username": "Ana", **_PASSWORD})
_CONFIRMED = (bodies.PasswordBody, _PASSWORD)
_TOKEN = {"token": "account_…"}
_CODE = {"recovery_code": "KXWB-DHJM-NPRS-TZCF-BKMW"}


class Accounts(OpenRoute):
    @documented("sign_up", NewKeys, _TOKEN | _CODE, status=201, body=_CREDENTIALS, refusals=[409], anyone=True)
    def post(self, request: Request) -> Response:
        """Open an account. A password has at least 8 characters, and is not a common one."""
        user, code = credentials.sign_up(**self.read(bodies.CredentialsBody), address=self.address)
        return Response(NewKeys(sign_ins.issue_token(user), code), 201)


class Tokens(OpenRoute):
    @documented("sign_in", AccountToken, _TOKEN, status=201, body=_CREDENTIALS, refusals=[401], anyone=True)
    def post(self, request: Request) -> Response:
        """Get a token, which lasts until it is signed out."""
        user = credentials.sign_in(**self.read(bodies.CredentialsBody), address=self.address)
        return Response(AccountToken(sign_ins.issue_token(user)), 201)


class CurrentToken(AccountRoute):
    @documented("sign_out", status=204)
    def delete(self, request: Request) -> Response:
        """End this token, and the seat tokens that it obtained."""
        sign_ins.end(self.user.sign_ins.filter(pk=str(request.auth)))
        return Response(status=204)


class Recoveries(OpenRoute):
    @documented(
        "recover_account",
        NewKeys,
        _TOKEN | _CODE,
        status=201,
        body=(bodies.RecoveryBody, {"username": "Ana", **_CODE, **_NEW_PASSWORD}),
        refusals=[401],
        anyone=True,
    )
    def post(self, request: Request) -> Response:
        """Choose a new password with the recovery code. Every earlier token ends, those of seats too."""
        user, code = credentials.recover(**self.read(bodies.RecoveryBody), address=self.address)
        return Response(NewKeys(sign_ins.issue_token(user), code), 201)


class Me(AccountRoute):
    @documented("get_account", Account, examples.ACCOUNT)
    def get(self, request: Request) -> Response:
        """Whose token this is."""
        return Response(profile.account(self.user))


class Password(AccountRoute):
    @documented(
        "change_password",
        AccountToken,
        _TOKEN,
        body=(bodies.NewPasswordBody, _PASSWORD | _NEW_PASSWORD),
        refusals=[403],
    )
    def put(self, request: Request) -> Response:
        """Every earlier token ends, this one and those of seats too. The reply has a new one."""
        credentials.change_password(self.user, **self.read(bodies.NewPasswordBody), address=self.address)
        return Response(AccountToken(sign_ins.issue_token(self.user)))


class RecoveryCodes(AccountRoute):
    @documented("replace_recovery_code", RecoveryCode, _CODE, status=201, body=_CONFIRMED, refusals=[403])
    def post(self, request: Request) -> Response:
        """Get a new recovery code. The old one stops working."""
        credentials.confirm(self.user, **self.read(bodies.PasswordBody), address=self.address)
        return Response(RecoveryCode(credentials.issue_recovery_code(self.user)), 201)


class Deletion(AccountRoute):
    @documented("delete_account", status=204, body=_CONFIRMED, refusals=[403])
    def post(self, request: Request) -> Response:
        """Delete the account for good. It leaves every table, and its seats in past games become anonymous."""
        credentials.confirm(self.user, **self.read(bodies.PasswordBody), address=self.address)
        account.delete(self.user)
        return Response(status=204)


class Sharing(AccountRoute):
    @documented("share_profile", Account, examples.ACCOUNT | {"shared_profile": "/profiles/kq3Zr8TfW1xYb0Lm/"})
    def put(self, request: Request) -> Response:
        """Let anybody with the link see the account's stats, though not its games or its grudge book."""
        account.share(self.user, on=True)
        return Response(profile.account(self.user))

    @documented("stop_sharing_profile", Account, examples.ACCOUNT)
    def delete(self, request: Request) -> Response:
        """The link stops working for good."""
        account.share(self.user, on=False)
        return Response(profile.account(self.user))


class Seats(AccountRoute):
    @documented(
        "keep_seat",
        KeptSeat,
        {"seat": 2, "name": "Ana"},
        body=(bodies.SeatTokenBody, {"token": "seat_…"}),
        refusals=[409],
    )
    def post(self, request: Request) -> Response:
        """Make a guest's seat the account's, with its games so far.

        The token of a guest who has left still counts. One that has ended in any other way gets a 400.
        """
        player = ownership.keep(self.read(bodies.SeatTokenBody)["token"], self.user.pk)
        return Response(KeptSeat(player.seat, player.name))


class SeatsAccount(TableRoute):
    @documented("get_seats_account", SeatLink, {"linked": True, "can_undo": True}, refusals=[403, 404])
    def get(self, request: Request, code: str) -> Response:
        """Whether the caller's seat is an account's."""
        token = self.seat_token()
        player = self.look()[0].holder_of(token)
        return Response(SeatLink(bool(player.owner_id), ownership.kept_by(token).exists()))

    @documented("undo_keep_seat", status=204, refusals=[403, 404, 409])
    def delete(self, request: Request, code: str) -> Response:
        """The seat's token that gave a seat to an account takes it back, with its games."""
        token = self.seat_token()
        self.look()
        ownership.give_back(token)
        return Response(status=204)
