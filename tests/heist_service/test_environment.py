import os
from pathlib import Path

import pytest
from django.core.exceptions import ImproperlyConfigured
from django.db.utils import ConnectionHandler

from heist_service import environment


@pytest.mark.parametrize(
    ("name", "value", "read"),
    [
        ("HEIST_PACE", "fast", environment.pace),
        ("HEIST_PACE", "-1", environment.pace),
        ("HEIST_PUBLIC_URL", "heist.test", environment.public_url),
        ("HEIST_PUBLIC_URL", "https://heist.test/games", environment.public_url),
        ("HEIST_PUBLIC_URL", "https://heist.test:port", environment.public_url),
        ("HEIST_PUBLIC_URL", "https://me@heist.test", environment.public_url),
        ("HEIST_PUBLIC_URL", "https://räuber.test", environment.public_url),
        ("HEIST_TRUSTED_PROXIES", "caddy", environment.trusted_proxies),
        ("HEIST_RATE_LIMITS", "maybe", lambda: environment.switch("HEIST_RATE_LIMITS", default=True)),
        ("DATABASE_URL", "mysql://heist.test/heist", environment.database),
        ("DATABASE_URL", "postgres://heist:sword/fish@heist.test/heist", environment.database),
        ("REDIS_URL", "localhost", environment.redis_url),
        ("REDIS_URL", "redis://heist.test:port", environment.redis_url),
    ],
)
def test_a_bad_setting_is_named(monkeypatch, name, value, read):
    monkeypatch.setenv(name, value)
    with pytest.raises(ImproperlyConfigured, match=name):
        read()


def test_the_public_url_is_written_as_a_browser_would(monkeypatch):
    monkeypatch.setenv("HEIST_PUBLIC_URL", " HTTPS://Heist.Test:443/ ")
    assert environment.public_url() == "https://heist.test"


@pytest.mark.parametrize("spoil", [Path.touch, Path.mkdir, lambda file: file.write_bytes(b"\xff")])
def test_a_spoilt_secret_key_is_named(monkeypatch, tmp_path, spoil):
    monkeypatch.delenv("SECRET_KEY", raising=False)
    monkeypatch.setenv("HEIST_DATA_DIR", str(tmp_path))
    spoil(tmp_path / "secret-key")
    with pytest.raises(ImproperlyConfigured, match=r"cannot read a key in .*secret-key"):
        environment.secret_key()


def test_a_tilde_that_names_nobody_is_part_of_the_folders_name(monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("HEIST_DATA_DIR", "~heist-games")
    assert environment.data_folder() == tmp_path / "~heist-games"


def test_a_denied_folder_is_tried_once(monkeypatch, tmp_path):
    tries = []

    def deny(path, *_, **__):
        tries.append(path)
        raise PermissionError(13, "Access is denied")

    monkeypatch.setenv("HEIST_DATA_DIR", str(tmp_path))
    monkeypatch.setattr(os, "open", deny)
    with pytest.raises(ImproperlyConfigured, match="Access is denied"):
        environment.data_folder()
    assert len(tries) == 1


def test_sqlite_writes_through_to_disk(monkeypatch, tmp_path, django_db_blocker):
    monkeypatch.setenv("HEIST_DATA_DIR", str(tmp_path))
    connection = ConnectionHandler({"default": environment.database()})["default"]
    with django_db_blocker.unblock(), connection.cursor() as cursor:
        names = ("journal_mode", "synchronous", "fullfsync")
        pragmas = [cursor.execute(f"PRAGMA {name}").fetchone()[0] for name in names]
    connection.close()
    assert pragmas == ["wal", 2, 1]
    assert connection.transaction_mode == "IMMEDIATE"
