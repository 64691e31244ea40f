"""Times `scan_many` on several cores against a loop on one. It is wall time, so the machine must be quiet."""

import argparse
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from multiprocessing import get_context
from pydoc_data.topics import topics

import numpy as np
from timing import cpu_name, interleaved, markdown

from residual_guard import Guard
from residual_guard.pausing import map_in_threads

MANUAL = " ".join(" ".join(topics[name] for name in sorted(topics)).split())  # workloads.py would import training
SHORT, LONG = [MANUAL[start : start + 200] for start in range(0, 20_000, 200)], MANUAL[:10_000]


def loop(guard: Guard, texts: list[str]) -> None:
    for text in texts:
        guard.scan(text, "tool")


def main(threads: int, rounds: int) -> None:
    one, many = Guard.load(threads=1, cache_size=0), Guard.load(threads=threads, cache_size=0)
    with ProcessPoolExecutor(threads, get_context("spawn")) as processes:
        short = {
            "A loop on one thread": partial(loop, one, SHORT),
            "`scan_many`": partial(many.scan_many, SHORT, "tool"),
            "A loop on all threads": partial(loop, many, SHORT),
            "`scan` from your own threads": lambda: map_in_threads(partial(many.scan, role="tool"), SHORT, threads),
            "A loop in each process, for each": lambda: list(processes.map(loop, [one] * threads, [SHORT] * threads)),
        }
        seconds = interleaved(short, rounds)
    seconds["A loop in each process, for each"] /= threads  # all that the machine can give, with no GIL
    long = interleaved(
        {"One thread": partial(loop, one, [LONG]), "All threads": partial(loop, many, [LONG])}, rounds, warm_up=0
    )
    print(f"{cpu_name()}; {threads} threads")
    for title, times in (("100 texts of 200 characters", seconds), ("A text of 10,000 characters", long)):
        base = next(iter(times.values()))
        rows = [[name, f"{np.median(own):.2f}", f"{np.median(base / own):.2f}"] for name, own in times.items()]
        print(f"\n{markdown([[title, 'Seconds', 'Speed-up'], *rows])}")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--threads", type=int, default=2)
    parser.add_argument("--rounds", type=int, default=3)
    options = parser.parse_args()
    main(options.threads, options.rounds)
