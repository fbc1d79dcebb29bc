"""Puts one hash of all the static files into each one's address, as in /static/v0123456789ab/heist/css/base.css.

Modules and styles name each other by relative paths, so they keep to the version that the page began with. Nothing
has to be collected or rewritten, and an upgrade changes every address at once.
"""

import functools
import hashlib
import time
from pathlib import Path

from django.conf import settings
from django.contrib.staticfiles import finders
from django.contrib.staticfiles.storage import StaticFilesStorage


class VersionedStorage(StaticFilesStorage):
    def url(self, name: str | None) -> str:
        return super().url(f"{version()}/{name}")


def version() -> str:
    """The files are looked at again each second, so that a developer's edit shows on the next reload."""
    return _version(None if settings.PRODUCTION else int(time.monotonic()))


def short_hash(content: bytes) -> str:
    return hashlib.blake2b(content, digest_size=6).hexdigest()


@functools.lru_cache(maxsize=1)
def _version(second: int | None) -> str:
    """It comes from the contents, so that every machine of a hosted service agrees."""
    files = {name: Path(folder.path(name)) for finder in finders.get_finders() for name, folder in finder.list([".*"])}
    hashes = [f"{name} {_hash_of(file, file.stat().st_mtime_ns)}" for name, file in sorted(files.items())]
    return f"v{short_hash(' '.join(hashes).encode())}"


@functools.cache
def _hash_of(file: Path, modified: int) -> str:
    return short_hash(file.read_bytes())
