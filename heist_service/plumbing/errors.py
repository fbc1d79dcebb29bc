"""The ways in which a service can refuse. They know nothing of HTTP: `web/errors.py` gives each its status."""


class ServiceError(Exception):
    """`code` is a stable word for programs, `detail` a sentence for a person, and `field` the input at fault."""

    def __init__(self, code: str, detail: str, field: str | None = None) -> None:
        super().__init__(detail)
        self.code = code
        self.detail = detail
        self.fields = {field: [detail]} if field else {}


class Invalid(ServiceError):
    """The request is wrong in itself."""


class InvalidFields(Invalid):
    """Several inputs are at fault, or one is for several reasons."""

    def __init__(self, code: str, detail: str, fields: dict[str, list[str]]) -> None:
        super().__init__(code, detail)
        self.fields = fields


class Unauthenticated(ServiceError):
    """The caller has not proved who they are."""


class Forbidden(ServiceError):
    """It is somebody else's to do."""


class NotFound(ServiceError):
    """There is no such thing."""


class Conflict(ServiceError):
    """It might be right at another moment, or what it asks for is taken."""
