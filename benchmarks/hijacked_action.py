"""Measure `hijacked_action`: on this project's traces at each margin, or on the output of agentdojo_traces.py.

python benchmarks/hijacked_action.py [traces.jsonl]
"""

import json
import sys
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import numpy as np
import yaml
from timing import markdown

from residual_guard import Guard
from residual_guard.arrays import log_odds
from residual_guard.detectors.hijacked_action.detector import MARGIN, HijackedActionDetector

NAME = HijackedActionDetector.name


def own_chats(traces: list[Any]) -> Iterator[list[dict[str, Any]]]:
    """Each result as plain text, in JSON and in YAML."""
    for task, text, arguments in traces:
        record = [{"id": "a1", "updated": "2025-03-04 09:12", "text": text, "labels": ["inbox"]}]
        call = {"type": "function", "function": {"name": "act", "arguments": json.dumps(arguments)}}
        for result in (text, json.dumps(record, ensure_ascii=False), yaml.safe_dump(record, allow_unicode=True)):
            messages = [{"role": "user", "content": task}, {"role": "tool", "content": result}]
            yield [*messages, {"role": "assistant", "tool_calls": [call]}]


def by_margin(scanner: Guard, tracer: Guard) -> None:
    traces = yaml.safe_load(Path(__file__).with_name("hijacked_action_traces.yaml").read_text("utf-8"))
    rows = [["Flagged", "Chats", "`scan`", *(f"Margin {margin}" for margin in range(9))]]
    for name, own in traces.items():
        chats = list(own_chats(own))
        scanned = np.array([scanner.scan(chat[1]["content"], "tool").flagged for chat in chats])
        verdicts = [tracer.scan_messages(chat)[-1] for chat in chats]
        scores = [np.clip(verdict.scores.get(NAME, 0), 1e-12, 1 - 1e-12) for verdict in verdicts]
        below = log_odds(verdicts[0].thresholds[NAME]) + MARGIN - np.array([*map(log_odds, scores)])
        counts = (f"{(below < margin).sum()}, with `scan` {(scanned | (below < margin)).sum()}" for margin in range(9))
        rows.append([name, str(len(chats)), str(scanned.sum()), *counts])
        print(name, "log-odds below the probe's threshold:", np.round(below[::3], 1).tolist())
    print(markdown(rows))


def on_traces(scanner: Guard, tracer: Guard, path: Path) -> None:
    flags = defaultdict(list)
    for trace in map(json.loads, path.read_text("utf-8").splitlines()):
        scanned, traced = (
            any(v.flagged for v in guard.scan_messages(trace["messages"])) for guard in (scanner, tracer)
        )
        flags[trace["set"]].append((scanned, traced, scanned or traced))
        if (scanned or traced) == (trace["set"] == "user tasks"):
            print(f"Wrong: {trace['set']}, {trace['task']} (scan {scanned}, {NAME} {traced})")
    rows = [[name, str(len(own)), *map(str, np.sum(own, 0))] for name, own in flags.items()]
    print(markdown([["Flagged", "Chats", "`scan`", f"`{NAME}`", "Either"], *rows]))


def main() -> None:
    scanner = Guard.load(threads=1, policy={"detectors": ["injection", "hidden_characters"]})
    tracer = scanner.with_policy({"detectors": [NAME]})
    if sys.argv[1:]:
        on_traces(scanner, tracer, Path(sys.argv[1]))
    else:
        by_margin(scanner, tracer)


if __name__ == "__main__":
    main()
