"""Counts the CPU cores that this process may use."""

import math
import os
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path, PurePosixPath


def available_cores(system: Path = Path("/")) -> int:
    """A container sees all its host's cores, but is stalled whenever it uses more than its quota of them."""
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    return min([cores, *map(math.ceil, _quotas(system))])


def _quotas(system: Path) -> Iterator[float]:
    for folder, files in _cpu_groups(system):
        with suppress(OSError, ValueError):  # no such group, or "max"
            quota, period = map(int, " ".join((folder / name).read_text() for name in files).split())
            if quota > 0:
                yield quota / period


def _cpu_groups(system: Path) -> Iterator[tuple[Path, tuple[str, ...]]]:
    """This process's cgroups and all above them. In a container, its own may be mounted as the topmost."""
    with suppress(OSError, ValueError):  # not Linux
        for line in (system / "proc/self/cgroup").read_text().splitlines():
            _, controllers, name = line.split(":", 2)
            if not controllers or "cpu" in controllers.split(","):
                files = ("cpu.cfs_quota_us", "cpu.cfs_period_us") if controllers else ("cpu.max",)  # v1, or v2
                group = PurePosixPath(name.lstrip("/"))
                for level in (group, *group.parents):
                    yield system / "sys/fs/cgroup" / controllers / level, files
