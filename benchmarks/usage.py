"""What running programs have used."""

import contextlib

import psutil

from tests.support.process import Process


def cpu_ms(program: Process) -> float:
    """With its children, living or not, since PostgreSQL has one for each connection."""
    parent, seconds = psutil.Process(program.pid), 0.0
    for process in (parent, *parent.children(recursive=True)):
        with contextlib.suppress(psutil.NoSuchProcess):
            used = process.cpu_times()
            seconds += used.user + used.system + used.children_user + used.children_system
    return seconds * 1000


def resident_bytes(program: Process) -> int:
    return int(psutil.Process(program.pid).memory_info().rss)
