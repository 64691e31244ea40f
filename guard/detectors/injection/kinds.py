"""Says what each finding asks for, and holds it to that kind's threshold."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

import numpy as np

from residual_guard.detectors.injection.scoring import TokenScores
from residual_guard.verdict import Finding, Kind


def with_kinds(findings: Sequence[Finding], scores: TokenScores, kinds: Sequence[Kind]) -> list[Finding]:
    """Each finding gets the kind that its tokens favour on average."""
    if scores.kind_scores is None:
        return list(findings)
    firsts = np.searchsorted(scores.offsets[:, 1], [finding.start for finding in findings], "right")
    lasts = np.searchsorted(scores.offsets[:, 0], [finding.end for finding in findings])
    return [
        replace(finding, kind=kinds[int(scores.kind_scores[first:last].sum(0).argmax())])
        for finding, first, last in zip(findings, firsts, lasts, strict=True)
    ]


def over_thresholds(
    findings: Sequence[Finding], by_kind: Mapping[Kind, float], threshold: float
) -> tuple[list[Finding], float, float]:
    """The findings that pass their kinds' thresholds, then the score and threshold of the highest one."""
    limits = [by_kind.get(finding.kind, threshold) if finding.kind else threshold for finding in findings]
    pairs = list(zip(findings, limits, strict=True))
    highest, its_limit = max(pairs, key=lambda pair: pair[0].score / pair[1])
    return [finding for finding, limit in pairs if finding.score > limit], highest.score, its_limit
