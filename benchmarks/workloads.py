"""Harmless text to time, by kind."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from pydoc_data.topics import topics

from residual_guard.roles import PROBE_ROLES, ProbeRole
from residual_guard.training.corpus.library import built_in_pieces
from residual_guard.training.data.datasets import load_dataset

# Python's own reference manual: real text that is on every machine and in no training set of ours.
MANUAL = " ".join(" ".join(topics[name] for name in sorted(topics)).split())


@dataclass(frozen=True)
class Workload:
    name: str
    role: ProbeRole
    texts: list[str]


def load_workloads(files: Sequence[Path]) -> list[Workload]:
    """The benign rows of each table, or the passages of each .txt file. With no files, text that is always at hand."""
    if not files:
        prompts = [piece.text for piece in built_in_pieces() if piece.category in ("question", "task", "code")]
        passages = [MANUAL[start : start + 1000] for start in range(0, len(MANUAL), 1000)]
        return [Workload("built-in prompts (trained on)", "user", prompts), Workload("Python manual", "tool", passages)]
    workloads = []
    for path in files:
        benign = [example for example in load_dataset([path], "tool", 0).examples if not example.label]
        role = max(PROBE_ROLES, key=[example.role for example in benign].count)
        workloads.append(Workload(path.stem, role, list(dict.fromkeys(e.text for e in benign if e.role == role))))
    return workloads
