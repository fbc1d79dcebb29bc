import pytest
from kombu.exceptions import OperationalError

from heist_service.celery import app
from tests.support.process import free_port


def test_the_worker_tries_a_lost_redis_every_second(monkeypatch):
    monkeypatch.setattr("kombu.utils.functional.sleep", lambda seconds: None)
    pauses = []
    connection = app.connection_for_read(f"redis://127.0.0.1:{free_port()}")
    with pytest.raises(OperationalError):
        connection.ensure_connection(lambda error, pause: pauses.append(pause), 5)
    assert pauses == [1] * 5


def test_the_schedule_names_tasks_that_exist():
    app.loader.import_default_modules()
    assert {entry["task"] for entry in app.conf.beat_schedule.values()} <= set(app.tasks)
