"""Compressed JSON, for what is kept for long and seldom read."""

import zlib
from typing import TypeVar

import msgspec

T = TypeVar("T")


def pack(value: object) -> bytes:
    return zlib.compress(msgspec.json.encode(value))


def unpack(packed: bytes | memoryview, shape: type[T]) -> T:
    return msgspec.json.decode(zlib.decompress(packed), type=shape)
