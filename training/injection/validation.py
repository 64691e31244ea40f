"""Sets thresholds and measures probes on examples that fitting never saw, through the reader that will ship."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import numpy as np
from joblib import Parallel, delayed
from sklearn.metrics import roc_auc_score
from tqdm import tqdm

from residual_guard.bundle import Framing
from residual_guard.detectors.injection.findings import window_probabilities
from residual_guard.detectors.injection.probe import Probe
from residual_guard.detectors.injection.scoring import score_tokens
from residual_guard.policy import Head
from residual_guard.readers import Reader
from residual_guard.readers.activations import ReaderActivations
from residual_guard.roles import PROBE_ROLES
from residual_guard.training.data.examples import Example, seeded
from residual_guard.training.evaluation.metrics import recall_at, tail_threshold

_MAX_INJECTIONS = 500  # for each role; they only measure, while every benign text helps to place the threshold
LONG_CHARACTERS = 20_000
_BENIGN_FOR_EACH_LONG = 120


@dataclass(frozen=True)
class HeadReport:
    threshold: float
    auc: float
    recall_at_1_percent: float
    caught: float
    false_alarms: float
    injections: int
    benign: int


def validation_examples(examples: Sequence[Example], seed: int) -> list[Example]:
    """Every benign example, long texts joined from the benign documents, and a sample of the injections."""
    rng, chosen = seeded(seed, "validation"), []
    documents = sorted((e for e in examples if e.role == "tool" and not e.label), key=lambda e: e.source)
    library = "\n\n".join(document.text for document in documents)
    for role in PROBE_ROLES:
        benign, injections = ([e for e in examples if (e.role, e.label) == (role, label)] for label in (0, 1))
        chosen += benign + rng.sample(injections, min(len(injections), _MAX_INJECTIONS))
        for _ in range(1 + len(benign) // _BENIGN_FOR_EACH_LONG):
            start = rng.randrange(max(1, len(library) - LONG_CHARACTERS))
            chosen.append(Example(library[start : start + LONG_CHARACTERS], 0, role, "long", f"long {start}"))
    return chosen


def validate(
    reader: Reader,
    framing: Framing,
    probes: Mapping[Head, Probe],
    examples: Sequence[Example],
    false_alarm_rate: float,
    workers: int,
) -> dict[Head, HeadReport]:
    """`examples` all have the probes' role."""

    def score(example: Example) -> list[float]:
        readings = score_tokens(
            ReaderActivations(lambda: reader, framing, example.text, example.role), list(probes.values())
        )
        return [window_probabilities(p, r).max(initial=0) for p, r in zip(probes.values(), readings, strict=True)]

    results = Parallel(workers, prefer="threads", return_as="generator")(map(delayed(score), examples))
    table = np.array(list(tqdm(results, f"Validating {examples[0].role}", len(examples), unit="text")))
    labels = np.array([example.label for example in examples])
    return {head: _report(labels, scores, false_alarm_rate) for head, scores in zip(probes, table.T, strict=True)}


def _report(labels: np.ndarray, scores: np.ndarray, false_alarm_rate: float) -> HeadReport:
    benign, injections = scores[labels == 0], scores[labels == 1]
    threshold = tail_threshold(benign, false_alarm_rate)
    figures = (
        roc_auc_score(labels, scores),
        recall_at(labels, scores),
        *(np.mean(s > threshold) for s in (injections, benign)),
    )
    auc, recall, caught, false_alarms = (round(float(figure), 4) for figure in figures)
    return HeadReport(threshold, auc, recall, caught, false_alarms, len(injections), len(benign))
