"""How fast `heist simulate` plays on one core, and whether its memory grows with the number of games."""

import os
import subprocess
import sys
import time

import psutil

from benchmarks.figures import Figure

FEW, MANY = 50, 500
_SIMULATE = "import sys; from games.lab.command import main; sys.exit(main(sys.argv[1:]))"


def measure() -> list[Figure]:
    """Six players, default settings. Speed is in CPU time, and the shorter run cancels out starting up."""
    (few_seconds, few_peak), (many_seconds, many_peak) = _simulate(FEW), _simulate(MANY)
    speed = (MANY - FEW) / (many_seconds - few_seconds)
    return [
        Figure("Six-player games a second, on one core", speed, "", 8, 20, more_is_better=True),
        Figure(f"Peak memory for {MANY} games, against {FEW}", many_peak / few_peak, "×", 1.1),
    ]


def _simulate(games: int) -> tuple[float, int]:
    """CPU seconds and peak resident bytes. Memory is sampled, since `ru_maxrss` can be inherited from a parent."""
    before, peak = os.times(), 0
    command = [sys.executable, "-c", _SIMULATE, "--games", str(games), "--cores", "1", "--json"]
    with subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL) as child:
        watched = psutil.Process(child.pid)
        while child.poll() is None:
            peak = max(peak, watched.memory_info().rss)
            time.sleep(0.02)
    if child.returncode:
        raise subprocess.CalledProcessError(child.returncode, command)
    after = os.times()
    return after.children_user + after.children_system - before.children_user - before.children_system, peak
