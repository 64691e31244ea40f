"""The guards that are timed. As a script, runs one of them in a process of its own and prints its peak memory."""

import math
import re
import sys
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path

from peers import deberta_shape, shape_tokenizer, stackone_defender

from residual_guard import Guard
from residual_guard.detectors.injection.detector import InjectionDetector
from residual_guard.roles import ProbeRole

Contender = Callable[[str, ProbeRole], object]

OURS, WORST_CASE, BASE, XSMALL, STACKONE = "scan", "scan, no exit", "base shape", "xsmall shape", "stackone-defender"
NAMES = OURS, WORST_CASE, BASE, XSMALL, STACKONE


def contender(name: str, threads: int) -> Contender:
    if name in (BASE, XSMALL):
        shape = deberta_shape("base" if name == BASE else "xsmall", threads)
        return lambda text, _: shape(shape_tokenizer().encode(text).ids.tolist())
    if name == STACKONE:
        return stackone_defender(threads)
    guard = Guard.load(threads=threads, cache_size=0)
    if name == WORST_CASE:  # the early probes run, and clear nothing
        cascades = guard.detector(InjectionDetector).cascades
        for role, cascade in cascades.items():
            prefilter = cascade.prefilter and replace(cascade.prefilter, threshold=-math.inf)
            exits = [replace(exit_, threshold=-math.inf) for exit_ in cascade.exits]
            cascades[role] = replace(cascade, prefilter=prefilter, exits=exits)
    return guard.scan


if __name__ == "__main__":
    contender(sys.argv[1], int(sys.argv[2]))(sys.stdin.buffer.read().decode(), "tool")
    # getrusage would report the parent's peak, which a child inherits.
    print(int(re.findall(r"VmHWM:\s*(\d+)", Path("/proc/self/status").read_text())[0]) / 1024)
