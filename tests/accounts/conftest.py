import pytest
from django.db import transaction

from accounts.models import User
from tests.accounts.people import Person


@pytest.fixture
def at_once(db, monkeypatch):
    """A test's transaction never commits, so what waits for a commit runs straight away."""
    monkeypatch.setattr(transaction, "on_commit", lambda job, **_: job())


@pytest.fixture
def me(client, at_once):
    """Ana, signed up through the API."""
    return Person(client, "Ana")


@pytest.fixture
def ana(db):
    return User.objects.create_user("ana")


@pytest.fixture
def ben(db):
    return User.objects.create_user("ben")
