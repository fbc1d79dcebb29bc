"""A game against the Docker image, with its worker, PostgreSQL and Redis. `make image` runs it."""

import contextlib
import signal

import psutil

from tests.image.building import BUILDAH, NAME, build
from tests.platforms.installing import run
from tests.platforms.night import play_a_night
from tests.support.server import Server, Worker
from tests.support.waiting import eventually


class InImage:
    """Runs a `heist` command in a container, as the image's user and on this machine's network."""

    def inside(self, *words):
        settings = [f"--env={name}={value}" for name, value in self.env.items()]
        return [*BUILDAH, "run", "--isolation", "chroot", *settings, self.container, "--", *words]

    def start(self):
        self.container = run(*BUILDAH, "from", "--pull-never", NAME).strip()
        return super().start()

    def command(self):
        return self.inside(*super().command())

    def terminate(self):
        """Sends SIGTERM to Heist itself, as Docker does, and returns its exit status."""
        heist = next(it for it in psutil.Process(self.pid).children(recursive=True) if it.name() == "heist")
        assert heist.uids().real == 10001
        heist.send_signal(signal.SIGTERM)
        return self.process.wait(30)

    def close(self):
        with contextlib.suppress(psutil.NoSuchProcess):
            for child in psutil.Process(self.pid).children(recursive=True):
                child.kill()
        super().close()
        run(*BUILDAH, "rm", self.container)


class WebInImage(InImage, Server):
    pass


class WorkerInImage(InImage, Worker):
    pass


def test_the_image_serves_a_game_that_its_worker_counts(postgres, redis):
    config = build()
    env = {"DATABASE_URL": postgres.new_database(), "REDIS_URL": redis.url, "SECRET_KEY": "shared " * 8}
    env["HEIST_HEARTBEAT_FILE"] = "/tmp/heartbeat"
    with WebInImage(env, program="heist") as web, WorkerInImage(env, program="heist") as worker:
        play_a_night(web)
        assert 'lang="de"' in web.http.get("/", headers={"Accept-Language": "de"}).text

        _, *health_check = config["Healthcheck"]["Test"]
        run(*web.inside(*(word.replace(":8000/", f":{web.port}/") for word in health_check)))
        eventually(lambda: "heartbeat" in run(*worker.inside("find", "/tmp", "-mmin", "-1")))

        assert (web.terminate(), worker.terminate()) == (0, 0)
        assert "Traceback" not in web.log + worker.log
