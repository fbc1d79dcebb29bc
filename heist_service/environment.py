"""Reading what the host has set, and saying in one sentence what is wrong with it."""

import contextlib
import ipaddress
import math
import os
import secrets
from collections.abc import Iterator
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

import environ
import platformdirs
from django.core.exceptions import ImproperlyConfigured
from django.http.request import split_domain_port

DATABASE_FILE = "heist.sqlite3"


def text(name: str) -> str:
    """An empty variable counts as unset, because that is what a compose file makes of a missing one."""
    return os.environ.get(name, "").strip()


def switch(name: str, *, default: bool) -> bool:
    match text(name).lower():
        case "":
            return default
        case "on" | "true" | "yes" | "1":
            return True
        case "off" | "false" | "no" | "0":
            return False
    raise ImproperlyConfigured(f"{name} must be on or off.")


def pace() -> float:
    try:
        value = float(text("HEIST_PACE") or 1)
    except ValueError:
        value = math.nan
    if not 0 <= value < math.inf:
        raise ImproperlyConfigured("HEIST_PACE must be a number, 0 or more.")
    return value


def _is_address(url: str, *schemes: str) -> bool:
    try:
        return url.partition("://")[0] in schemes and urlsplit(url).port != 0
    except ValueError:
        return False


def public_url() -> str:
    """The origin as a browser writes it: lower case, with no default port and no closing slash."""
    if not (given := text("HEIST_PUBLIC_URL").lower().rstrip("/")):
        return ""
    scheme, _, host = given.partition("://")
    if not (_is_address(given, "http", "https") and split_domain_port(host)[0]):
        raise ImproperlyConfigured(
            "HEIST_PUBLIC_URL must be an address in ASCII with no path, like https://heist.example.com."
        )
    return given.removesuffix(":443" if scheme == "https" else ":80")


def redis_url() -> str:
    url = text("REDIS_URL")
    if url and not _is_address(url, "redis", "rediss"):
        raise ImproperlyConfigured("REDIS_URL must look like redis://host:6379/0.")
    return url


def metrics_address() -> tuple[str, int] | None:
    if not (given := text("HEIST_METRICS_ADDRESS")):
        return None
    host, _, port = given.rpartition(":")
    if not (port.isdecimal() and 0 < int(port) <= 65535):
        raise ImproperlyConfigured("HEIST_METRICS_ADDRESS must be a port, like 9100, or look like 0.0.0.0:9100.")
    return host.strip("[]") or "127.0.0.1", int(port)


def log_format() -> str:
    if (given := text("HEIST_LOG_FORMAT").lower() or "text") not in ("text", "json"):
        raise ImproperlyConfigured("HEIST_LOG_FORMAT must be text or json.")
    return given


def trusted_proxies() -> list[ipaddress.IPv4Network | ipaddress.IPv6Network]:
    try:
        return [
            ipaddress.ip_network(it, strict=False) for it in text("HEIST_TRUSTED_PROXIES").replace(",", " ").split()
        ]
    except ValueError:
        raise ImproperlyConfigured("HEIST_TRUSTED_PROXIES must list addresses or networks, like 10.0.0.0/8.") from None


def data_folder_path() -> Path:
    """The folder for the database, its backups and the secret key, which may not exist yet."""
    given = text("HEIST_DATA_DIR") or platformdirs.user_data_dir("heist", appauthor=False)
    return Path(os.path.expanduser(given)).absolute()  # noqa: PTH111 - Path's own raises for an unknown ~name.


def data_folder() -> Path:
    """That folder, made if need be and known to take writes."""
    folder = data_folder_path()
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        with _draft_in(folder):
            pass
    except OSError as error:
        raise _unwritable(folder, error) from None
    return folder


@contextlib.contextmanager
def _draft_in(folder: Path) -> Iterator[Path]:
    """A new private file. On Windows, tempfile would try name after name for hours in a folder that is denied."""
    draft = folder / f"draft-{secrets.token_hex(8)}"
    draft.touch(mode=0o600, exist_ok=False)
    try:
        yield draft
    finally:
        draft.unlink()


def secret_key() -> str:
    if given := text("SECRET_KEY"):
        return given
    kept = data_folder() / "secret-key"
    try:
        if not kept.exists():
            with _draft_in(kept.parent) as draft:
                with draft.open("w", encoding="utf-8") as file:
                    file.write(secrets.token_urlsafe(50))
                    file.flush()
                    os.fsync(file.fileno())
                kept.hardlink_to(draft)  # Unlike a rename, this cannot replace the key of a process that came first.
    except FileExistsError:
        pass
    except OSError as error:
        raise _unwritable(kept.parent, error) from None
    with contextlib.suppress(OSError, UnicodeDecodeError):
        if key := kept.read_text(encoding="utf-8").strip():
            return key
    raise ImproperlyConfigured(
        f"Heist cannot read a key in {kept}, so restore it, or remove it to have a new one made."
    )


def database() -> dict[str, Any]:
    """Connections last: runtime/pool.py keeps one for each of its threads."""
    if not (url := text("DATABASE_URL")):
        return {
            "ENGINE": "django.db.backends.sqlite3",
            "NAME": data_folder() / DATABASE_FILE,
            "CONN_MAX_AGE": None,
            "OPTIONS": {
                # FULL puts a move on disk before it is acknowledged, and a Mac's disk needs fullfsync as well.
                "init_command": "PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL; PRAGMA fullfsync=ON",
                "transaction_mode": "IMMEDIATE",  # Stands in for a row lock.
                "timeout": 20,
            },
        }
    config = {}
    if url.startswith(("postgres://", "postgresql://")):
        with contextlib.suppress(ValueError):  # Its message may quote part of the password.
            config = environ.Env.db_url_config(url)
    if not config:
        raise ImproperlyConfigured("DATABASE_URL must look like postgres://user:password@host:5432/name.")
    # A query that a connection has run twice is prepared, so that PostgreSQL need not plan it again.
    options = {"connect_timeout": 3, "server_side_binding": True, "prepare_threshold": 2, **config.get("OPTIONS", {})}
    lasting = {"CONN_MAX_AGE": None, "CONN_HEALTH_CHECKS": True}
    return {**config, **lasting, "ENGINE": "heist_service.plumbing.runtime.postgresql", "OPTIONS": options}


def _unwritable(folder: Path, error: OSError) -> ImproperlyConfigured:
    return ImproperlyConfigured(
        f"Heist cannot write to {folder} ({error.strerror}), so choose a folder with --data-dir or HEIST_DATA_DIR."
    )
