"""The injection detector: a function of a text and its token scores, whichever reader produced them."""

from collections.abc import Iterator
from itertools import pairwise

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from residual_guard.errors import GuardError
from residual_guard.forged_turns import forged_turns
from residual_guard.probe import EVIDENCE, INSIDE, Probe
from residual_guard.scoring import Reading
from residual_guard.spans import sentence_spans
from residual_guard.verdict import Finding


def window_probabilities(probe: Probe, reading: Reading) -> np.ndarray:
    """From 0 to 1 for the window that ends at each token. A text's score is the highest."""
    if not np.isfinite(reading.token_scores).all():
        raise GuardError(
            "The model gave a non-finite score, so the text was not judged. "
            "Check its weights and precision, or delete the cached reader to have it rebuilt."
        )
    log_odds = probe.window_scores(reading.token_scores[:, EVIDENCE].astype(np.float64))
    return 1 / (1 + np.exp(-log_odds.clip(min=-700)))


def detect(text: str, reading: Reading, probe: Probe, threshold: float) -> tuple[float, list[Finding]]:
    """The text's score, and its findings in order."""
    windows = window_probabilities(probe, reading)
    findings = [Finding("injection", *turn, score=1.0) for turn in forged_turns(text)]
    findings += _probe_findings(text, reading, windows, probe.pooling, threshold)
    return max([float(windows.max(initial=0)), *(finding.score for finding in findings)]), _joined(findings)


def _probe_findings(
    text: str, reading: Reading, windows: np.ndarray, width: int, threshold: float
) -> Iterator[Finding]:
    ends = np.flatnonzero(windows > threshold)
    if not len(ends):
        return
    evidence = np.pad(reading.token_scores[:, EVIDENCE], (width - 1, 0), constant_values=-np.inf)
    seeds = ends - (width - 1) + sliding_window_view(evidence, width)[ends].argmax(1)
    order = seeds.argsort()
    seed_ends, scores = reading.offsets[seeds[order], 1], windows[ends[order]]
    spans = sentence_spans(text, reading.offsets, reading.token_scores[:, INSIDE], seeds)
    # Each flagged window counts towards the span nearest to its strongest token.
    cuts = np.searchsorted(seed_ends, [(before[1] + after[0]) / 2 for before, after in pairwise(spans)], "right")
    for span, own in zip(spans, np.split(scores, cuts), strict=True):
        yield Finding("injection", *span, score=float(own.max(initial=scores.min())))


def _joined(findings: list[Finding]) -> list[Finding]:
    joined: list[Finding] = []
    for finding in sorted(findings, key=lambda finding: finding.start):
        if joined and finding.start < joined[-1].end:
            last = joined.pop()
            finding = Finding("injection", last.start, max(last.end, finding.end), max(last.score, finding.score))
        joined.append(finding)
    return joined
