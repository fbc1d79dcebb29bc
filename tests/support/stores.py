"""PostgreSQL and Redis, on loopback."""

import contextlib
import os
import secrets
import shutil
import signal
import subprocess

import psutil
import psycopg
import redis

from tests.support.process import Process, free_port
from tests.support.programs import postgres_program


class Postgres(Process):
    stop_signal = signal.SIGINT  # Its "fast" shutdown, which does not wait for clients to leave.

    def __init__(self, durable=False):
        """Only benchmarks need `durable`: a test kills processes, never the machine."""
        initdb = [postgres_program("initdb"), "-D", "data", "-U", "heist", "-A", "trust", "-E", "UTF8"]
        super().__init__()
        self.port = free_port()
        self.url = self._url("postgres")
        self._options = ["-c", "unix_socket_directories=", "-c", f"fsync={'on' if durable else 'off'}"]
        if os.geteuid() == 0:
            shutil.chown(self.folder, "postgres")
        subprocess.run(
            [*initdb, "--no-locale", "--no-sync"],
            cwd=self.folder,
            check=True,
            capture_output=True,
            **self.popen_options(),
        )

    def popen_options(self):
        """PostgreSQL refuses to run as root."""
        return {"user": "postgres", "group": "postgres", "extra_groups": []} if os.geteuid() == 0 else {}

    def command(self):
        return [postgres_program("postgres"), "-D", "data", "-h", "127.0.0.1", "-p", self.port, *self._options]

    def ready(self):
        try:
            psycopg.connect(self.url).close()
        except psycopg.OperationalError:
            return False
        return True

    def new_database(self):
        """The DATABASE_URL of a new, empty database."""
        name = f"heist_{secrets.token_hex(4)}"
        with psycopg.connect(self.url, autocommit=True) as connection:
            connection.execute(f"CREATE DATABASE {name}")
        return self._url(name)

    def kill(self):
        """Its "immediate" shutdown, which is a crash that takes its child processes along."""
        self._end(signal.SIGQUIT)

    def freeze(self):
        super().freeze()
        self._signal_children(signal.SIGSTOP)

    def thaw(self):
        self._signal_children(signal.SIGCONT)
        super().thaw()

    def _signal_children(self, which):
        """Each connection is served by a process of its own."""
        with contextlib.suppress(psutil.NoSuchProcess):
            for child in psutil.Process(self.pid).children():
                with contextlib.suppress(psutil.NoSuchProcess):
                    child.send_signal(which)

    def _url(self, name):
        return f"postgres://heist@127.0.0.1:{self.port}/{name}"


class Redis(Process):
    """It saves nothing, so it always comes back empty."""

    def __init__(self):
        super().__init__()
        self.port = free_port()
        self.url = f"redis://127.0.0.1:{self.port}/0"
        self.client = redis.Redis.from_url(self.url, protocol=2)

    def command(self):
        return ["redis-server", "--bind", "127.0.0.1", "--port", self.port, "--save", ""]

    def ready(self):
        try:
            return self.client.ping()
        except redis.ConnectionError:
            return False
