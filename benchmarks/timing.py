"""Times rivals in turn within one run, so that a machine's changing load falls on all of them alike."""

import platform
import re
import time
from collections.abc import Callable
from pathlib import Path

import numpy as np


def interleaved(calls: dict[str, Callable[[], object]], rounds: int, warm_up: int = 1) -> dict[str, np.ndarray]:
    """Each call's seconds in each round, after those that `warm_up`."""
    seconds: dict[str, list[float]] = {name: [] for name in calls}
    for _ in range(warm_up + rounds):
        for name, call in calls.items():
            start = time.perf_counter()
            call()
            seconds[name].append(time.perf_counter() - start)
    return {name: np.array(times[warm_up:]) for name, times in seconds.items()}


def markdown(rows: list[list[str]]) -> str:
    return "\n".join(f"| {' | '.join(row)} |" for row in (rows[0], ["---"] * len(rows[0]), *rows[1:]))


def cpu_name() -> str:
    info = Path("/proc/cpuinfo")
    if info.exists() and (name := re.search(r"model name\s*: (.*)", details := info.read_text())):
        return f"{name[1]}, {'with' if 'vnni' in details else 'without'} VNNI"
    return platform.processor()
