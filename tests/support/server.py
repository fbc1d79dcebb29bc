"""The real `heist serve` and `heist worker`."""

import re
import ssl
import sys
from pathlib import Path

import httpx

from tests.support.process import Process, clean_environment, free_port
from tests.support.waiting import eventually

HEIST = Path(sys.executable).with_name("heist")
# For plain http this is never used, and httpx would otherwise load every certificate authority for each client.
NO_AUTHORITIES = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)


def only_sentence(result):
    """What a command that failed has said, which is one line and no traceback."""
    assert (result.returncode, result.stdout) == (1, "")
    (sentence,) = result.stderr.splitlines()
    return sentence


class HeistProcess(Process):
    """`env` is laid over HEIST_PACE=0 and HEIST_RATE_LIMITS=off, and may be changed between starts."""

    def __init__(self, env=None, data_dir=None, program=HEIST):
        super().__init__()
        self.data_dir = Path(data_dir or self.folder / "data")
        self.env = {"HEIST_PACE": "0", "HEIST_RATE_LIMITS": "off", **(env or {})}
        self.program = program

    @property
    def environment(self):
        """The whole environment, for running another `heist` command on the same data."""
        return {**clean_environment(), "HEIST_DATA_DIR": str(self.data_dir), "PYTHONUNBUFFERED": "1", **self.env}

    def popen_options(self):
        return {"env": self.environment}


class Server(HeistProcess):
    """`url` and `socket_url` have no closing slash. `page_url` is for Chromium, where it is not a secure context."""

    def __init__(self, env=None, data_dir=None, program=HEIST):
        super().__init__(env, data_dir, program)
        self.port = free_port()
        self.url = f"http://127.0.0.1:{self.port}"
        self.socket_url = f"ws://127.0.0.1:{self.port}"
        self.page_url = f"http://heist.test:{self.port}"
        self.http = httpx.Client(base_url=self.url, timeout=30, trust_env=False, verify=NO_AUTHORITIES)

    @property
    def laptop_token(self):
        """As it is printed at home, after the # of the start page's address."""
        return eventually(lambda: re.search(r"/#(laptop_\w+)", self.log))[1]

    def command(self):
        return [self.program, "serve", "--host", "127.0.0.1", "--port", self.port, "--no-browser"]

    def ready(self):
        try:
            return self.http.get("/healthz").status_code == 200
        except httpx.TransportError:
            return False

    def close(self):
        self.http.close()
        super().close()


class Runserver(Server):
    """Django's development server. Unlike `heist serve`, it does not migrate, and may share a data folder."""

    def command(self):
        return [self.program, "manage", "runserver", f"127.0.0.1:{self.port}", "--noreload"]


class Worker(HeistProcess):
    def start(self, wait=True):
        self._earlier_starts = self._starts()
        return super().start(wait)

    def command(self):
        return [self.program, "worker"]

    def ready(self):
        return self._starts() > self._earlier_starts

    def _starts(self):
        return self.log.count("The worker is ready.")
