"""Times `scan` against its peers, interleaved in one run at equal threads, and writes tables and a plot."""

import argparse
import random
import subprocess
import sys
from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path
from unittest.mock import patch

import numpy as np
from contenders import NAMES, OURS, STACKONE, WORST_CASE, Contender, contender
from matplotlib.figure import Figure
from peers import STACKONE_CHARACTERS, shape_tokenizer
from timing import cpu_name, interleaved, markdown
from workloads import Workload, cuts, load_workloads

from residual_guard import Guard
from residual_guard.readers import Visit
from residual_guard.readers.onnx.reader import Int8Reader
from residual_guard.roles import PROBE_ROLES, ProbeRole

SIZES = (32, 128, 512, 4096)
PEERS = [name for name in NAMES if name not in (OURS, WORST_CASE)]
Seconds = dict[str, np.ndarray]


def race(contenders: dict[str, Contender], texts: Sequence[str], role: ProbeRole) -> Seconds:
    """Each text goes to every contender in turn."""
    rounds = [interleaved({n: partial(run, text, role) for n, run in contenders.items()}, 1, 0) for text in texts]
    return {name: np.concatenate([seconds[name] for seconds in rounds]) for name in contenders}


def ratio_table(heading: str, races: dict[str, Seconds]) -> str:
    """Total time, not medians, since the texts that don't exit early count too."""
    rows = [[heading, "scan, mean ms", *(f"Times as fast as {peer}" for peer in PEERS)]]
    for name, seconds in races.items():
        ratios = ([seconds[peer].sum() / seconds[ours].sum() for ours in (OURS, WORST_CASE)] for peer in PEERS)
        rows.append([name, f"{seconds[OURS].mean() * 1e3:.1f}", *("{:.2f} ({:.2f})".format(*r) for r in ratios)])
    return markdown(rows)


def latency_table(by_size: dict[int, Seconds], memory: dict[str, float]) -> str:
    rows = [["", *(f"{size:,} tokens" for size in by_size), "Tokens a second at 512", "Peak MB"]]
    for name in NAMES:
        times = ("{:.1f} / {:.1f}".format(*np.percentile(s[name] * 1e3, [50, 95])) for s in by_size.values())
        rows.append([name, *times, f"{512 / by_size[512][name].mean():,.0f}", f"{memory[name]:.0f}"])
    return markdown(rows)


def stage_table(workloads: dict[str, Workload]) -> str:
    """Tokens that each stage reads, context included, as a share of the text's own."""
    guard, read, counts = Guard.load(threads=1, cache_size=0), Int8Reader.read, defaultdict[str, Counter[str]](Counter)

    def counting(reader: Int8Reader, ids: np.ndarray, role: ProbeRole, visit: Visit) -> None:
        def count(layer: int, stream: np.ndarray) -> int:
            counts[name][f"Block {layer}" if reader is guard.reader() else "Second reader"] += len(stream)
            return visit(layer, stream)

        read(reader, ids, role, count)

    with patch.object(Int8Reader, "read", counting):
        for name, workload in workloads.items():
            counts[name]["all"] = sum(len(guard.reader().tokenizer.encode(text).ids) for text in workload.texts)
            guard.scan_many(workload.texts, workload.role)
    stages = list(dict.fromkeys(stage for own in counts.values() for stage in own))[1:]
    rows = [[name, *(f"{own[stage] / own['all']:.1%}" for stage in stages)] for name, own in counts.items()]
    return markdown([["Share of tokens", *stages], *rows])


def plot(by_size: dict[int, Seconds], memory: dict[str, float], title: str, path: Path) -> None:
    figure = Figure(figsize=(11, 3.6), layout="constrained")
    latency, throughput, peak = figure.subplots(1, 3, width_ratios=(2, 1, 1))
    for index, name in enumerate(NAMES):
        median, high = np.array([np.percentile(s[name] * 1e3, [50, 95]) for s in by_size.values()]).T
        latency.errorbar(list(by_size), median, (0 * median, high - median), marker="o", capsize=3, label=name)
        throughput.barh(name, 512 / by_size[512][name].mean(), color=f"C{index}")
        peak.barh(name, memory[name], color=f"C{index}")
    latency.set(xscale="log", yscale="log", xlabel="tokens of tool text", ylabel="ms: median, up to 95th percentile")
    latency.set_xticks(list(by_size), list(map(str, by_size)))
    latency.legend()
    throughput.set_xlabel("tokens a second, at 512")
    throughput.invert_yaxis()
    peak.set(xlabel="peak memory, MB", yticks=[], ylim=throughput.get_ylim())
    figure.suptitle(title)
    figure.savefig(path, dpi=100)


def peak_megabytes(name: str, threads: int, text: str) -> float:
    command = [sys.executable, Path(__file__).with_name("contenders.py"), name, str(threads)]
    return float(subprocess.run(command, input=text.encode(), capture_output=True, check=True).stdout)


def main(workloads: Sequence[Workload], threads: int, count: int, whole: int, output: Path) -> None:
    contenders, tokenizer = {name: contender(name, threads) for name in NAMES}, shape_tokenizer()
    race(contenders, workloads[0].texts[:3], "tool")  # to warm up
    by_role = {role: own for role in PROBE_ROLES if (own := [w for w in workloads if w.role == role])}
    by_size = {
        role: {
            size: race(contenders, cuts(own, tokenizer, size, max(4, count * 128 // max(size, 128))), role)
            for size in SIZES
        }
        for role, own in by_role.items()
    }
    samples = {
        f"{w.name} ({w.role})": replace(w, texts=random.Random(0).sample(w.texts, min(whole, len(w.texts))))
        for w in workloads
    }
    by_kind = {name: race(contenders, w.texts, w.role) for name, w in samples.items()}
    [long_text] = cuts(by_role["tool"], tokenizer, SIZES[-1], 1)
    memory = {name: peak_megabytes(name, threads, long_text) for name in NAMES}
    title = f"{cpu_name()}; {threads} thread(s)"
    sized = {f"{role}, {size:,}": seconds for role, own in by_size.items() for size, seconds in own.items()}
    sections = (
        title,
        f"In brackets: when nothing exits early. {STACKONE} reads only {STACKONE_CHARACTERS:,} characters.",
        ratio_table("Role, tokens", sized),
        ratio_table("Whole texts", by_kind),
        stage_table(samples),
        "Tool text, median / 95th percentile in ms:",
        latency_table(by_size["tool"], memory),
    )
    output.mkdir(parents=True, exist_ok=True)
    (output / "speed.md").write_text(report := "\n\n".join(sections) + "\n")
    plot(by_size["tool"], memory, title, output / "speed.png")
    print(report)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("files", nargs="*", type=Path, help="tables or .txt files of your own text, one for each kind")
    parser.add_argument("--threads", type=int, default=1)
    parser.add_argument("--texts", type=int, default=60, help="for each size up to 128 tokens")
    parser.add_argument("--whole", type=int, default=100, help="whole texts of each kind")
    parser.add_argument("--output", type=Path, default=Path("build/benchmarks"), help="default: %(default)s")
    options = parser.parse_args()
    loaded = load_workloads(options.files)
    if not any(workload.role == "tool" for workload in loaded):
        parser.error("give at least one file of tool text")
    main(loaded, options.threads, options.texts, options.whole, options.output)
