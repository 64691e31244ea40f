"""Sets thresholds from a deployment's own benign traffic, with a bound on the false-alarm rate."""

import math
from bisect import bisect_right
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from residual_guard.errors import GuardError
from residual_guard.training.evaluation.metrics import CONFIDENCE, threshold_allowing, upper_bound


@dataclass(frozen=True)
class Calibration:
    threshold: float
    texts: int
    alarms: int
    bound: float  # on the false-alarm rate of traffic like the sample


def texts_needed(rate: float) -> int:
    """The smallest sample in which even no alarm at all shows that the rate is at most `rate`."""
    return math.ceil(math.log(1 - CONFIDENCE) / math.log(1 - rate))


def calibrate(scores: Sequence[float], rate: float) -> Calibration:
    """The lowest threshold whose false-alarm rate is at most `rate`, at 95% confidence."""
    texts = len(scores)
    allowed = bisect_right(range(texts), rate, key=lambda alarms: upper_bound(alarms, texts)) - 1
    if allowed < 0:
        raise GuardError(
            f"The sample is too small: {texts} distinct texts can't show a false-alarm rate of {rate:.2%}. "
            f"Give at least {texts_needed(rate)}, or a higher rate."
        )
    threshold = threshold_allowing(np.array(scores), allowed)
    alarms = sum(score > threshold for score in scores)
    if alarms > allowed:
        raise GuardError(f"{alarms} texts are flagged at any threshold, as forged chat turns are. Check the sample.")
    return Calibration(threshold, texts, alarms, upper_bound(allowed, texts))
