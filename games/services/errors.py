"""The room's refusals, and the rules' refusals as the API reports them."""

from django.utils.translation import gettext as _

from games.rules.refusals import NotNow, NotYours, Refusal
from games.rules.settings import BadSettings
from heist_service.web.errors import ApiError


class UnknownCode(ApiError):
    def __init__(self) -> None:
        super().__init__(404, "no_such_table", _("No table has that code."))


class BadToken(ApiError):
    def __init__(self) -> None:
        super().__init__(401, "bad_token", _("That token does not hold a seat at this table."))


def invalid(code: str, field: str, detail: str) -> ApiError:
    return ApiError(400, code, detail, {field: [detail]})


def not_yours(code: str, detail: str) -> ApiError:
    return ApiError(403, code, detail)


def not_now(code: str, detail: str) -> ApiError:
    return ApiError(409, code, detail)


def from_refusal(refusal: Refusal) -> ApiError:
    status = 409 if isinstance(refusal, NotNow) else 403 if isinstance(refusal, NotYours) else 400
    detail = _(refusal.message) % refusal.facts
    return ApiError(status, refusal.code, detail, {refusal.field: [detail]} if refusal.field else None)


def from_bad_settings(bad: BadSettings) -> ApiError:
    fields = {name: [_(reason)] for name, reason in bad.reasons.items()}
    return ApiError(400, "bad_settings", " ".join(f"{name}: {why}" for name, (why,) in fields.items()), fields)
