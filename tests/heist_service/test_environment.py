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
        ("HEIST_TRUSTED_PROXIES", "caddy", environment.trusted_proxies),
        ("HEIST_RATE_LIMITS", "maybe", lambda: environment.switch("HEIST_RATE_LIMITS", default=True)),
        ("DATABASE_URL", "mysql://heist.test/heist", environment.database),
        ("REDIS_URL", "localhost", environment.redis_url),
    ],
)
def test_a_bad_setting_is_named(monkeypatch, name, value, read):
    monkeypatch.setenv(name, value)
    with pytest.raises(ImproperlyConfigured, match=name):
        read()


def test_the_public_url_is_written_as_a_browser_would(monkeypatch):
    monkeypatch.setenv("HEIST_PUBLIC_URL", " HTTPS://Heist.Test:443/ ")
    assert environment.public_url() == "https://heist.test"


def test_sqlite_writes_through_to_disk(monkeypatch, tmp_path, django_db_blocker):
    monkeypatch.setenv("HEIST_DATA_DIR", str(tmp_path))
    connection = ConnectionHandler({"default": environment.database()})["default"]
    with django_db_blocker.unblock(), connection.cursor() as cursor:
        pragmas = [cursor.execute(f"PRAGMA {name}").fetchone()[0] for name in ("journal_mode", "synchronous")]
    connection.close()
    assert pragmas == ["wal", 2]
    assert connection.transaction_mode == "IMMEDIATE"
