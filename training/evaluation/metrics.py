"""Detection figures and their uncertainty."""

import math
from dataclasses import dataclass

import numpy as np
from scipy.special import expit, logit
from scipy.stats import beta
from sklearn.metrics import roc_auc_score, roc_curve

CONFIDENCE = 0.95
_RESAMPLES = 300
_TAIL_SHARE = 0.04
_MARGIN = 1e-12  # keeps a threshold off 0 and 1


@dataclass(frozen=True)
class Figure:
    value: float
    low: float
    high: float


def recall_at(
    labels: np.ndarray, scores: np.ndarray, false_alarms: float = 0.01, weights: np.ndarray | None = None
) -> float:
    """The highest true-positive rate on the ROC curve with a false-positive rate of at most `false_alarms`."""
    false_positives, true_positives, _ = roc_curve(labels, scores, sample_weight=weights, drop_intermediate=False)
    return float(true_positives[false_positives <= false_alarms].max())


def rate(hits: np.ndarray) -> Figure:
    """The share of true values, with its Clopper-Pearson interval."""
    count, total, tail = int(hits.sum()), len(hits), (1 - CONFIDENCE) / 2
    low = beta.ppf(tail, count, total - count + 1) if count else 0.0
    return Figure(count / total, float(low), upper_bound(count, total, 1 - tail))


def upper_bound(count: int, total: int, confidence: float = CONFIDENCE) -> float:
    """The one-sided Clopper-Pearson bound on a rate that showed `count` times in `total`."""
    return float(beta.ppf(confidence, count + 1, total - count)) if count < total else 1.0


def ranking_figures(labels: np.ndarray, scores: np.ndarray, groups: np.ndarray) -> tuple[Figure, Figure]:
    """AUC and recall at 1% false alarms. The intervals resample whole groups, since near-duplicates are one draw."""

    def measure(weights: np.ndarray | None) -> tuple[float, float]:
        return float(roc_auc_score(labels, scores, sample_weight=weights)), recall_at(labels, scores, weights=weights)

    rng, (names, group_of) = np.random.default_rng(0), np.unique(groups, return_inverse=True)
    draws = (
        np.bincount(rng.integers(len(names), size=len(names)), minlength=len(names))[group_of]
        for _ in range(_RESAMPLES)
    )
    resampled = [measure(weights) for weights in draws if 0 < weights @ labels < weights.sum()]
    low, high = np.quantile(resampled, [(1 - CONFIDENCE) / 2, (1 + CONFIDENCE) / 2], axis=0).tolist()
    auc, recall = map(Figure, measure(None), low, high)
    return auc, recall


def threshold_allowing(benign_scores: np.ndarray, alarms: int) -> float:
    """The lowest threshold that at most `alarms` of these scores exceed."""
    return float(np.sort(benign_scores)[-alarms - 1].clip(_MARGIN, 1 - _MARGIN))


def tail_threshold(benign_scores: np.ndarray, false_alarm_rate: float) -> float:
    """The threshold for a rate, from an exponential curve fitted to the highest log-odds.

    At low rates the plain quantile is one of the top few scores, and moves with every mislabelled text.
    """
    tail, alarms = math.ceil(_TAIL_SHARE * len(benign_scores)), false_alarm_rate * len(benign_scores)
    if alarms >= tail or tail >= len(benign_scores):
        return threshold_allowing(benign_scores, int(alarms))
    floor, *highest = logit(np.sort(benign_scores)[-tail - 1 :].clip(_MARGIN, 1 - _MARGIN))
    return min(float(expit(floor + (np.mean(highest) - floor) * math.log(tail / alarms))), 1 - _MARGIN)
