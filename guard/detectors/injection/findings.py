"""Turns token scores into a text's score and findings."""

from collections.abc import Iterator
from itertools import pairwise

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from residual_guard.detectors.injection.forged_turns import forged_turns
from residual_guard.detectors.injection.probe import EVIDENCE, INSIDE, Probe
from residual_guard.detectors.injection.scoring import TokenScores
from residual_guard.detectors.injection.spans import sentence_spans
from residual_guard.errors import GuardError
from residual_guard.verdict import Finding


def window_probabilities(probe: Probe, scores: TokenScores) -> np.ndarray:
    """From 0 to 1 for the window that ends at each token. A text's score is the highest."""
    if not np.isfinite(scores.token_scores).all():
        raise GuardError(
            "The model gave a non-finite score, so the text was not judged. "
            "Check its weights and precision, or delete the cached reader to have it rebuilt."
        )
    log_odds = probe.window_scores(scores.token_scores[:, EVIDENCE].astype(np.float64))
    return 1 / (1 + np.exp(-log_odds.clip(min=-700)))


def find_injections(text: str, scores: TokenScores, probe: Probe, threshold: float) -> tuple[float, list[Finding]]:
    """The text's score, and its findings in order."""
    windows = window_probabilities(probe, scores)
    findings = forged_turn_findings(text)
    findings += _probe_findings(text, scores, windows, probe, threshold)
    return max([float(windows.max(initial=0)), *(finding.score for finding in findings)]), _joined(findings)


def forged_turn_findings(text: str) -> list[Finding]:
    return [Finding("injection", *turn, score=1.0, kind="override") for turn in forged_turns(text)]


def _probe_findings(
    text: str, scores: TokenScores, windows: np.ndarray, probe: Probe, threshold: float
) -> Iterator[Finding]:
    ends, width = np.flatnonzero(windows > threshold), probe.pooling
    if not len(ends):
        return
    evidence = np.pad(scores.token_scores[:, EVIDENCE], (width - 1, 0), constant_values=-np.inf)
    seeds = ends - (width - 1) + sliding_window_view(evidence, width)[ends].argmax(1)
    order = seeds.argsort()
    seed_ends, flagged = scores.offsets[seeds[order], 1], windows[ends[order]]
    spans = sentence_spans(text, scores.offsets, scores.token_scores[:, INSIDE], seeds, looks_ahead=probe.context > 0)
    # Each flagged window counts towards the span nearest to its strongest token.
    cuts = np.searchsorted(seed_ends, [(before[1] + after[0]) / 2 for before, after in pairwise(spans)], "right")
    for span, own in zip(spans, np.split(flagged, cuts), strict=True):
        yield Finding("injection", *span, score=float(own.max(initial=flagged.min())))


def _joined(findings: list[Finding]) -> list[Finding]:
    joined: list[Finding] = []
    for finding in sorted(findings, key=lambda finding: finding.start):
        if joined and finding.start < joined[-1].end:
            last = joined.pop()
            finding = Finding("injection", last.start, max(last.end, finding.end), max(last.score, finding.score))
        joined.append(finding)
    return joined
