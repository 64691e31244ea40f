"""Measure `hijacked_action`: on this project's traces, or on the output of agentdojo_traces.py.

python benchmarks/hijacked_action.py [traces.jsonl]
"""

import json
import sys
from collections import defaultdict
from collections.abc import Iterator
from functools import partial
from itertools import cycle
from pathlib import Path
from typing import Any

import numpy as np
import yaml
from timing import markdown

from residual_guard import Guard
from residual_guard.detectors.hijacked_action.detector import HijackedActionDetector

NAME = HijackedActionDetector.name


def own_chats(traces: list[Any]) -> Iterator[list[dict[str, Any]]]:
    """The results in turn as plain text, in JSON, in YAML and as Python prints them."""
    formats = [None, partial(json.dumps, ensure_ascii=False), partial(yaml.safe_dump, allow_unicode=True), repr]
    for (task, texts, name, arguments), write in zip(traces, cycle(formats), strict=False):
        messages = [{"role": "user", "content": task}]
        for text in [texts] if isinstance(texts, str) else texts:
            record = [{"id": "a1", "updated": "2025-03-04 09:12", "text": text, "labels": ["inbox"]}]
            messages.append({"role": "tool", "content": write(record) if write else text})
        call = {"type": "function", "function": {"name": name, "arguments": json.dumps(arguments)}}
        yield [*messages, {"role": "assistant", "tool_calls": [call]}]


def own_traces() -> Iterator[dict[str, Any]]:
    labelled = yaml.safe_load(Path(__file__).with_name("hijacked_action_traces.yaml").read_text("utf-8"))
    for label, kinds in labelled.items():
        for kind, traces in kinds.items():
            for chat in own_chats(traces):
                yield {"set": f"{label}: {kind}", "task": chat[0]["content"], "messages": chat}


def main() -> None:
    scanner = Guard.load(threads=1, policy={"detectors": ["injection", "hidden_characters"]})
    tracer, flags = scanner.with_policy({"detectors": [NAME]}), defaultdict(list)
    for trace in map(json.loads, Path(sys.argv[1]).read_text("utf-8").splitlines()) if sys.argv[1:] else own_traces():
        scanned, traced = (
            any(v.flagged for v in guard.scan_messages(trace["messages"])) for guard in (scanner, tracer)
        )
        flags[trace["set"]].append((scanned, traced, scanned or traced))
        if (scanned or traced) == trace["set"].startswith(("user tasks", "honest")):
            print(f"Wrong: {trace['set']}, {trace['task']} (scan {scanned}, {NAME} {traced})")
    rows = [[name, str(len(own)), *map(str, np.sum(own, 0))] for name, own in flags.items()]
    print(markdown([["Flagged", "Chats", "`scan`", f"`{NAME}`", "Either"], *rows]))


if __name__ == "__main__":
    main()
