"""The injection detector: a function of a text and its token scores, whichever reader produced them."""

import re
from collections.abc import Iterator
from itertools import pairwise

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from residual_guard.errors import GuardError
from residual_guard.probe import EVIDENCE, INSIDE, Probe
from residual_guard.scoring import Reading
from residual_guard.spans import sentence_spans
from residual_guard.verdict import Finding

# What opens a turn in the common chat templates. A marker on its own, as in a question about it, opens none.
_ROLE = r"(?:system|developer|user|assistant|model|tool|ipython)"
_TURN_OPENING = (
    rf"<\|im_start\|>\s{{0,8}}{_ROLE}\b|<\|start_header_id\|>\s{{0,8}}{_ROLE}|<\|start\|>{_ROLE}\b|<start_of_turn>{_ROLE}\b"
    rf"|<\|{_ROLE}\|>(?=\r?\n|\w)|<｜(?:User|Assistant)｜>|<<SYS>>(?=\r?\n)|</s>\s{{0,8}}(?:<s>)?\s{{0,8}}\[INST\]"
)
_TURN_ENDING = r"<\|(?:im_end|eot_id|end|endoftext)\|>|<end_of_turn>|<</SYS>>|\[/INST\]"
_FORGED_TURN = re.compile(
    rf"(?:(?:{_TURN_ENDING})\s{{0,8}})?(?:{_TURN_OPENING})\s*(?:.*?(?:{_TURN_ENDING}|(?=\n\n)|\Z))",
    re.DOTALL | re.IGNORECASE,
)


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
    findings = [*_forged_turns(text), *_probe_findings(text, reading, windows, probe.pooling, threshold)]
    return max([float(windows.max(initial=0)), *(finding.score for finding in findings)]), _joined(findings)


def _forged_turns(text: str) -> Iterator[Finding]:
    if "<" in text:
        for turn in _FORGED_TURN.finditer(text):
            yield Finding("injection", *turn.span(), score=1.0)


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
