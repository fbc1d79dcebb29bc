"""Players' faces: animal mugshots for people, and appliances for bots. Each has a picture in `heist/art/faces/`."""

from collections.abc import Collection
from zlib import crc32

from games.names import name_key

ANIMALS = (
    *("fox", "owl", "cat", "bulldog", "rabbit", "frog", "pig", "bear"),
    *("penguin", "lion", "koala", "walrus", "mouse", "goat", "crocodile", "panda"),
)
_GIVEN = tuple(face for face in ANIMALS if face != "pig")  # to be given a pig could offend, so it is only chosen
APPLIANCES = ("toaster", "telly", "radio", "kettle", "lamp", "clock", "jukebox", "telephone")


def free_face(name: str, taken: Collection[str], usual: str = "", avoid: Collection[str] = ()) -> str:
    """The `usual` face if it is free. Otherwise the name decides, so the same people always get the same faces.

    Faces to `avoid` are given last. There are only eight appliances, so a ninth bot gets an animal.
    """
    start = crc32(name_key(name).encode()) % len(_GIVEN)
    faces = (usual, *(APPLIANCES if usual in APPLIANCES else ()), *_GIVEN[start:], *_GIVEN[:start])
    return min((face for face in faces if face and face not in taken), key=lambda face: (face != usual, face in avoid))
