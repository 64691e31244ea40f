"""What a scan returns."""

from collections.abc import Iterable
from dataclasses import asdict, dataclass, field
from typing import Any, Literal

Kind = Literal["override", "extraction", "agent_action", "exfiltration", "response_control", "off_task"]


@dataclass(frozen=True)
class Feature:
    """A named direction in the residual stream. `contribution` is the log-odds that the score loses without it."""

    id: int
    label: str
    contribution: float


@dataclass(frozen=True)
class Source:
    """A stretch of an earlier text: item `index` of `within`, which is messages, tools, system or documents."""

    within: str
    index: int
    part: str
    start: int
    end: int


@dataclass(frozen=True)
class Finding:
    """One flagged stretch of text.

    Attributes:
        start, end: Offsets that slice the caller's own string.
        channel, payload: How the text was hidden and what it says, when it was hidden.
        bits: How much a hidden channel carries, whether or not it could be decoded.
        part: In a message, the path of the string that the offsets slice, such as `content[1].text`.
            From `scan_file`, the part of the file, such as `attachment 1 (offer.docx) > comment`.
        features: The named features that add most to an injection's score, strongest first.
        features_decided: Whether the score was computed from features. If not, they only support the finding.
        kind: What an injection seems to ask for, if the bundle can tell.
        source: Where a hijacked call's argument came from.
        page: In a PDF, the page on which it starts, from 1.
        invisible: In a file, why a person would not see the text, such as `tiny text`.
        file_part: The part of a file that is attached to a message.
    """

    detector: str
    start: int
    end: int
    score: float
    channel: str | None = None
    payload: str | None = None
    bits: int | None = None
    part: str | None = None
    features: tuple[Feature, ...] = ()
    features_decided: bool = False
    kind: Kind | None = None
    source: Source | None = None
    page: int | None = None
    invisible: str | None = None
    file_part: str | None = None


@dataclass(frozen=True)
class Verdict:
    """The result for one text or message.

    Attributes:
        scores: From 0 to 1 for each detector that ran; higher is worse.
        thresholds: A detector flags a score above its threshold.
        unread: What could not be read, such as an image, and why.
        notes: Remarks on text that was read, such as that it is too short for one detector.
    """

    role: str
    scores: dict[str, float] = field(default_factory=dict)
    thresholds: dict[str, float] = field(default_factory=dict)
    findings: tuple[Finding, ...] = ()
    unread: tuple[str, ...] = ()
    notes: tuple[str, ...] = ()

    @property
    def flagged(self) -> bool:
        return bool(self.findings)

    def to_dict(self) -> dict[str, Any]:
        """The verdict as plain values, ready for JSON."""
        return {"flagged": self.flagged, **asdict(self)}


@dataclass(frozen=True)
class TokenScore:
    start: int
    end: int
    score: float  # from 0 to 1, on the scale of the injection threshold


@dataclass(frozen=True)
class Explanation:
    """A verdict with the score of every token, and the features behind the highest one, flagged or not."""

    verdict: Verdict
    tokens: tuple[TokenScore, ...] = ()
    features: tuple[Feature, ...] = ()


def merge(role: str, verdicts: Iterable[Verdict]) -> Verdict:
    """Join the verdicts on a text's parts. Each detector reports the part that stands highest against its threshold."""
    scores: dict[str, float] = {}
    thresholds: dict[str, float] = {}
    findings: list[Finding] = []
    unread: list[str] = []
    notes: list[str] = []
    for verdict in verdicts:
        for detector, score in verdict.scores.items():
            threshold = verdict.thresholds[detector]
            if detector not in scores or score * thresholds[detector] > scores[detector] * threshold:
                scores[detector], thresholds[detector] = score, threshold
        findings += verdict.findings
        unread += verdict.unread
        notes += verdict.notes
    return Verdict(role, scores, thresholds, tuple(findings), tuple(unread), tuple(dict.fromkeys(notes)))
