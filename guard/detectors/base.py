"""What every detector looks like, built-in or a user's."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from residual_guard.bundle import Bundle
from residual_guard.chat import Segment
from residual_guard.detectors.output import GenerationSettings, OutputDetector
from residual_guard.policy import Policy
from residual_guard.readers.activations import Activations
from residual_guard.readers.onnx.reader import Int8Reader
from residual_guard.secrets import Secrets
from residual_guard.verdict import Explanation, Finding, Verdict


@dataclass(frozen=True)
class Resources:
    """What a built-in detector is made from. `reader` loads the model, so call it only when a text needs it."""

    bundle: Bundle
    policy: Policy
    secrets: Secrets
    reader: Callable[[], Int8Reader]


class Detector:
    """Subclass this, and pass an instance to `Guard.load(detectors=...)`. Threads share a detector.

    Attributes:
        name: What its scores and findings are called.
        threshold: A score above this is flagged.
        layers: The layers of the residual stream that it reads.
        needs_history: Whether it reads `segment.history`, which only an assistant's turns have. Their verdicts are
            then cached only for the same history.
        cacheable: Whether the same input always gets the same verdict. A guard remembers verdicts only if all the
            detectors that it was given say so.
    """

    name: str
    threshold: float = 0.5
    layers: Sequence[int] = ()
    needs_history: bool = False
    cacheable: bool = False

    def is_enabled(self, policy: Policy) -> bool:
        return policy.runs(self.name)

    def detect(self, segment: Segment, activations: Activations) -> Verdict | None:
        """The verdict on a text, or None if it is not this detector's kind. Offsets slice `segment.text`.

        It is called for the text itself, and then for each decoded or unmasked form of it.
        """
        raise NotImplementedError

    def prepare_batch(self, segments: Sequence[Segment], activations: Sequence[Activations]) -> None:
        """Do what is faster for several short texts at once. `detect` follows for each, and no verdict may change."""

    def explain(self, segment: Segment, activations: Activations) -> Explanation | None:
        """As `detect`, with token scores and features if it has them."""
        verdict = self.detect(segment, activations)
        return Explanation(verdict) if verdict else None

    def monitor(self, settings: GenerationSettings) -> OutputDetector | None:
        """What follows a reply token by token in `wrap`. `detect` is given the finished reply in any case."""
        return None

    def download(self) -> None:
        """Fetch any model of its own. `Guard.load` calls this, so that no scan needs the network."""

    def prepare(self) -> None:
        """Build or load whatever it otherwise would on first use."""

    def verdict(self, findings: Sequence[Finding] = (), score: float = 0.0) -> Verdict:
        """A verdict under this detector's name. Its score is at least that of each finding."""
        score = max([score, *(finding.score for finding in findings)])
        return Verdict("", {self.name: score}, {self.name: self.threshold}, tuple(findings))
