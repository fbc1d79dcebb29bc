import subprocess

import pytest
import redis

from heist_service.celery import app
from tests.support.server import HeistProcess, Worker
from tests.support.stores import Redis
from tests.support.waiting import eventually


def test_the_schedule_names_tasks_that_exist():
    app.loader.import_default_modules()
    assert {entry["task"] for entry in app.conf.beat_schedule.values()} <= set(app.tasks)


def test_the_schedule_runs_without_writing_a_file_of_its_own(redis):
    with Worker({"REDIS_URL": redis.url, "HEIST_HEARTBEAT_FILE": "heartbeat"}) as worker:
        eventually((worker.folder / "heartbeat").exists)
        assert {file.name for file in worker.folder.iterdir()} == {"data", "heartbeat", "log"}


class TlsRedis(Redis):
    """With a certificate of its own making, which nobody has reason to trust."""

    def __init__(self):
        super().__init__()
        request = "openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -keyout key.pem -out cert.pem"
        names = ["-subj", "/CN=test", "-addext", "subjectAltName=IP:127.0.0.1"]
        subprocess.run([*request.split(), *names], cwd=self.folder, check=True, capture_output=True)
        self.url = self.url.replace("redis:", "rediss:")
        self.trusting_url = f"{self.url}?ssl_ca_certs={self.folder / 'cert.pem'}"
        self.client = redis.Redis.from_url(self.trusting_url, protocol=2)

    def command(self):
        tls = ["--tls-port", self.port, "--tls-cert-file", "cert.pem", "--tls-key-file", "key.pem"]
        return [*super().command(), "--port", 0, *tls, "--tls-auth-clients", "no"]


@pytest.mark.slow
def test_celery_verifies_the_certificate_of_a_rediss_url():
    def connect(url):
        heist = HeistProcess({"REDIS_URL": url})
        script = "from heist_service.celery import app; app.connection().connect()"
        try:
            command = [heist.program, "manage", "shell", "--command", script]
            return subprocess.run(command, env=heist.environment, capture_output=True, text=True)
        finally:
            heist.close()

    with TlsRedis() as server:
        assert "CERTIFICATE_VERIFY_FAILED" in connect(server.url).stderr
        assert connect(server.trusting_url).returncode == 0
