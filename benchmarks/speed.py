"""Times `scan` against the DeBERTa shapes, and the other ways in against `scan`, interleaved in one run."""

import argparse
import json
import subprocess
import sys
import tempfile
from functools import partial
from pathlib import Path
from pydoc_data.topics import topics

import numpy as np
from peers import deberta_shape
from timing import cpu_name, interleaved

from residual_guard import Guard
from residual_guard.cli.terminal import table

# Python's own reference manual: real text that is on every machine and in no training set of ours.
MANUAL = " ".join(" ".join(topics[name] for name in sorted(topics)).split())


def against_peers(guard: Guard, rounds: int) -> str:
    shapes = {size: deberta_shape(size, guard.threads) for size in ("base", "xsmall")}
    tokens = guard.reader().tokenizer.encode(MANUAL[:40_000])
    rows = [["tokens", "scan, ms", "95th percentile", "times as fast as base", "as xsmall"]]
    for count in (32, 128, 512, 4096):
        calls = {size: partial(run, tokens.ids[:count].tolist()) for size, run in shapes.items()}
        scan = partial(guard.scan, MANUAL[: tokens.offsets[count - 1, 1]], "tool")
        seconds = interleaved({"scan": scan, **calls}, max(3, rounds * 128 // max(count, 128)))
        ratios = (f"{np.median(seconds[size] / seconds['scan']):.2f}" for size in shapes)
        rows.append([str(count), *(f"{ms:.1f}" for ms in np.percentile(seconds["scan"] * 1e3, [50, 95])), *ratios])
    return table(rows)


def interfaces(guard: Guard) -> str:
    texts = [MANUAL[start : start + 300] for start in range(0, 60_000, 300)]
    command = [sys.executable, "-m", "residual_guard", "scan", "--threads", str(guard.threads)]
    with tempfile.TemporaryDirectory() as folder:
        rows = Path(folder, "rows.jsonl")
        rows.write_text("".join(json.dumps({"text": text}) + "\n" for text in texts))
        calls = {
            "200 texts, a loop of scan": lambda: [guard.scan(text, "tool") for text in texts],
            "200 texts, scan_many": lambda: guard.scan_many(texts, "tool"),
            "200 texts, scan_messages": lambda: guard.scan_messages([{"role": "tool", "content": t} for t in texts]),
            "200 texts, scan --rows": partial(subprocess.run, [*command, "--rows", rows], capture_output=True),
            "one text, from process start": partial(subprocess.run, [*command, "Hello"], capture_output=True),
            "10,000 characters": partial(guard.scan, MANUAL[:10_000], "tool"),
            "100,000 characters": partial(guard.scan, MANUAL[:100_000], "tool"),
        }
        medians = {name: np.median(seconds) for name, seconds in interleaved(calls, 2).items()}
    loop = next(iter(medians.values()))
    return table([["", "seconds", "of the loop"], *([n, f"{s:.2f}", f"{s / loop:.2f}"] for n, s in medians.items())])


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--threads", type=int, default=1)
    parser.add_argument("--rounds", type=int, default=40)
    parser.add_argument("--interfaces", action="store_true", help="time the other ways in, not the peers")
    options = parser.parse_args()
    guard = Guard.load(threads=options.threads)
    print(f"{cpu_name()}; {options.threads} thread(s)")
    print(interfaces(guard) if options.interfaces else against_peers(guard, options.rounds))
