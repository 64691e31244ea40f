"""Sets thresholds and measures probes on examples that fitting never saw."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from scipy.special import expit
from sklearn.metrics import roc_auc_score

from residual_guard.detectors.injection.probe import Probe
from residual_guard.training.data.samples import Sample
from residual_guard.training.evaluation.metrics import recall_at, tail_threshold
from residual_guard.training.injection.activations import ActivationCache
from residual_guard.training.injection.batches import cached_scores


@dataclass(frozen=True)
class HeadReport:
    threshold: float
    auc: float
    recall_at_1_percent: float
    caught: float
    false_alarms: float
    injections: int
    benign: int


def text_scores(probe: Probe, windows: Sequence[Sample], cache: ActivationCache) -> np.ndarray:
    """The best log-odds of each example that `windows` were cut from, in order."""
    best: dict[object, float] = {}
    for window, score in zip(windows, cached_scores(probe, windows, cache), strict=True):
        best[window.example] = max(score, best.get(window.example, score))
    return np.array(list(best.values()))


def validate(
    probe: Probe, attacks: Sequence[Sample], harmless: Sequence[Sample], cache: ActivationCache, false_alarm_rate: float
) -> HeadReport:
    """`harmless` holds every window of whole texts, so the rate is one for texts of their length."""
    injections, benign = (expit(text_scores(probe, samples, cache)) for samples in (attacks, harmless))
    labels, scores = np.repeat([1, 0], [len(injections), len(benign)]), np.concatenate([injections, benign])
    threshold = tail_threshold(benign, false_alarm_rate)
    figures = (
        roc_auc_score(labels, scores),
        recall_at(labels, scores),
        *(np.mean(s > threshold) for s in (injections, benign)),
    )
    auc, recall, caught, false_alarms = (round(float(figure), 4) for figure in figures)
    return HeadReport(threshold, auc, recall, caught, false_alarms, len(injections), len(benign))
