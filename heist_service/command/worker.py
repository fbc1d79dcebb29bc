"""`heist worker`."""

import threading

import django
from django.conf import settings
from django.core.exceptions import ImproperlyConfigured

from heist_service.command.database import migrate

THREADS = 2


def work() -> None:
    if not settings.REDIS_URL:
        raise ImproperlyConfigured("The worker needs REDIS_URL; without Redis, `heist serve` does its work too.")
    django.setup()
    migrate()

    from celery import beat, signals

    from heist_service.celery import app

    def start_schedule(**_: object) -> None:
        # A thread, where Celery's --beat would fork a process that outlives a killed worker.
        # This scheduler keeps no file. The default one would die in a container, where it cannot write its own.
        schedule = beat.Service(app, scheduler_cls=beat.Scheduler)
        threading.Thread(target=schedule.start, name="beat", daemon=True).start()
        print("The worker is ready.", flush=True)

    signals.worker_ready.connect(start_schedule)
    # Tasks mostly wait for the database, so threads serve as well as processes, in a fraction of the memory.
    alone = ["--without-gossip", "--without-mingle", "--without-heartbeat"]
    app.worker_main(["--quiet", "worker", "--pool=threads", f"--concurrency={THREADS}", *alone])
