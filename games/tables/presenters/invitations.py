"""The QR codes that bring a phone to a table."""

import segno
from django.urls import reverse
from msgspec import Struct


class Invitation(Struct):
    """`address` is for people to type, `url` is the table's page for phones, and `qr` is its picture as a data URL."""

    address: str
    url: str
    qr: str


def invitations(bases: list[str], code: str) -> list[Invitation]:
    path = reverse("phone", kwargs={"code": code})
    return [Invitation(base.partition("//")[2], base + path, qr_code(base + path)) for base in bases]


def qr_code(text: str) -> str:
    """As a `data:` URL."""
    return str(segno.make_qr(text, encoding="utf-8").svg_data_uri(light="#fff"))
