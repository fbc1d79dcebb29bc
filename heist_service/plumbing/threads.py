"""A job that runs on a thread of its own for as long as Heist serves."""

import contextlib
import threading
from collections.abc import Callable, Iterator


@contextlib.contextmanager
def alongside(name: str, job: Callable[[threading.Event], None]) -> Iterator[None]:
    """The job is handed an event that is set when the block ends. The block then waits for the job to return."""
    stopping = threading.Event()
    thread = threading.Thread(target=job, args=[stopping], name=name, daemon=True)
    thread.start()
    try:
        yield
    finally:
        stopping.set()
        thread.join()
