"""What the real programs that tests start have in common."""

import os
import shutil
import signal
import socket
import subprocess
import tempfile
from pathlib import Path

from tests.support.waiting import eventually


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


def clean_environment():
    """Ours, without anything that would configure Heist or point it at the tests' own settings."""
    ours = ("HEIST_", "DJANGO_", "DATABASE_URL", "REDIS_URL", "SECRET_KEY")
    return {name: value for name, value in os.environ.items() if not name.startswith(ours)}


class Process:
    """A program with a temporary folder and a log. `with` starts it, and afterwards removes every trace."""

    stop_signal = signal.SIGTERM

    def __init__(self):
        self.folder = Path(tempfile.mkdtemp(prefix=f"heist-{type(self).__name__.lower()}-"))
        self.process = None
        self._log = self.folder / "log"
        self._log.touch()

    def command(self):
        raise NotImplementedError

    def ready(self):
        raise NotImplementedError

    def popen_options(self):
        return {}

    @property
    def log(self):
        """Everything that it has printed, over all its starts."""
        return self._log.read_text(errors="replace")

    @property
    def pid(self):
        return self.process.pid

    @property
    def running(self):
        return self.process is not None and self.process.poll() is None

    def start(self, wait=True):
        assert not self.running
        with self._log.open("ab") as log:
            self.process = subprocess.Popen(
                [str(word) for word in self.command()],
                cwd=self.folder,
                stdin=subprocess.DEVNULL,
                stdout=log,
                stderr=log,
                **self.popen_options(),
            )
        return self.wait() if wait else self

    def wait(self):
        eventually(lambda: not self.running or self.ready(), 60, message=f"{type(self).__name__} is ready")
        assert self.running, f"{type(self).__name__} exited:\n{self.log}"
        return self

    def stop(self):
        self._end(self.stop_signal)

    def kill(self):
        """SIGKILL: no chance to tidy up."""
        self._end(signal.SIGKILL)

    def restart(self):
        """Start again with the same port and data, stopping first if need be."""
        self.stop()
        return self.start()

    def freeze(self):
        """Keep connections open and answer none of them, until `thaw`."""
        self.process.send_signal(signal.SIGSTOP)

    def thaw(self):
        self.process.send_signal(signal.SIGCONT)

    def close(self):
        self.kill()
        shutil.rmtree(self.folder, ignore_errors=True)

    def __enter__(self):
        try:
            return self.start()
        except BaseException:
            self.close()
            raise

    def __exit__(self, *_):
        self.close()

    def _end(self, how):
        if self.running:
            self.process.send_signal(how)
            self.thaw()
            self.process.wait(30)
