"""From a text or a message to its verdict. `scan`, `wrap` and the server all go through here."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace
from functools import cached_property

from residual_guard.allowed_passages import AllowedPassages, Remainder
from residual_guard.bundle import Framing
from residual_guard.chat import Segment, Turn
from residual_guard.deobfuscation.layers import Layer, deobfuscate
from residual_guard.deobfuscation.stream import DisguiseMonitor
from residual_guard.detectors.base import Detector
from residual_guard.detectors.output import GenerationSettings, OutputDetector
from residual_guard.errors import GuardError, InputTooLarge
from residual_guard.policy import Policy
from residual_guard.readers import Reader
from residual_guard.readers.activations import Activations, ReaderActivations
from residual_guard.roles import PROBE_ROLES
from residual_guard.secrets import Secrets
from residual_guard.verdict import Explanation, Finding, Verdict, merge


@dataclass(frozen=True)
class Pipeline:
    """Applies the limits and the allowed texts, runs each detector on each layer of a text, merges and redacts.

    Attributes:
        reader: Called each time that a text without activations needs them, and never otherwise.
        in_generation: It serves a wrapped model, where detectors also have their monitors.
    """

    detectors: Sequence[Detector]
    policy: Policy
    secrets: Secrets
    reader: Callable[[], Reader]
    framing: Framing
    in_generation: bool = False

    @property
    def layers(self) -> list[int]:
        """Those of the residual stream that any detector reads."""
        return sorted({layer for detector in self.detectors for layer in detector.layers})

    def needs_history(self, role: str) -> bool:
        """Whether the verdict on a turn of this role depends on the turns before it."""
        return role == "assistant" and any(detector.needs_history for detector in self.detectors)

    def check_size(self, characters: int) -> None:
        if characters > self.policy.max_characters:
            raise InputTooLarge(
                f"The input has {characters:,} characters, and the limit is {self.policy.max_characters:,}. "
                "Split it, or raise max_characters in the policy."
            )

    def scan(self, text: str, role: str, previous: Turn | None = None) -> Verdict:
        return self.secrets.redact(self._run(self._segment(text, role, previous)).verdict)

    def scan_batch(self, texts: Sequence[str], role: str) -> Iterator[Verdict]:
        """What `scan` gives for each of a few short texts."""
        segments = [self._segment(text, role) for text in texts]
        batch = [self._activations(segment) for segment in segments]
        for detector in self.detectors if len(texts) > 1 else ():
            with _as_guard_error(detector):
                detector.prepare_batch(segments, batch)
        for segment, activations in zip(segments, batch, strict=True):
            yield self.secrets.redact(self._run(segment, activations).verdict)

    def explain(self, text: str, role: str) -> Explanation:
        explanation = self._run(self._segment(text, role), explain=True)
        return replace(explanation, verdict=self.secrets.redact(explanation.verdict))

    def scan_turn(self, turn: Turn, activations: Sequence[Activations | None] | None = None) -> Verdict:
        """The verdict on one message, from its segments' `activations` where the caller has them already."""
        verdicts = [Verdict(turn.role, unread=tuple(turn.unread))]
        for segment, known in zip(turn.segments, activations or [None] * len(turn.segments), strict=True):
            verdict = self._run(self._placed(segment, turn.role, turn), known).verdict
            located = tuple(part for finding in verdict.findings for part in segment.locate(finding))
            verdicts.append(replace(verdict, findings=located) if located else verdict)
        if turn.unread and self.policy.block_unread:
            verdicts.append(Verdict(turn.role, findings=(Finding("unread", 0, 0, 1.0),)))
        return self.secrets.redact(merge(turn.role, verdicts))

    def monitors(self, settings: GenerationSettings) -> list[OutputDetector]:
        monitors = [monitor for detector in self.detectors if (monitor := detector.monitor(settings))]
        return [DisguiseMonitor(lambda text: self.scan(text, "assistant")), *monitors]

    def _segment(self, text: str, role: str, previous: Turn | None = None) -> Segment:
        probe = next((known for known in PROBE_ROLES if known == role), None)
        return self._placed(Segment(probe, (("", text),)), role, previous.reply() if previous else None)

    def _placed(self, segment: Segment, role: str, turn: Turn | None) -> Segment:
        turn = turn if self.needs_history(role) else None
        return replace(segment, role=role, turn=turn, read=self._activations, in_generation=self.in_generation)

    def _activations(self, segment: Segment) -> Activations:
        return ReaderActivations(self.reader, self.framing, segment.text, segment.probe or "user")

    @cached_property
    def _allowed(self) -> AllowedPassages:
        return AllowedPassages(self.policy.allowed_passages if self.policy.runs("injection") else ())

    def _run(self, segment: Segment, activations: Activations | None = None, explain: bool = False) -> Explanation:
        is_probed = segment.probe and segment.text not in self.policy.known_harmless
        if is_probed and (remainder := self._allowed.remove_from(segment.text)):
            return self._screen_around(remainder, segment, activations, explain)
        return self._screen(segment, activations, explain)

    def _screen_around(
        self, remainder: Remainder, segment: Segment, activations: Activations | None, explain: bool
    ) -> Explanation:
        """Only the injection probe is spared allowed passages, so nothing can hide in their spacing."""
        probe = replace(self, detectors=[each for each in self.detectors if each.name == "injection"])
        others = replace(self, detectors=[each for each in self.detectors if each.name != "injection"])
        rest = replace(segment, strings=(("", remainder.text),), files=(), arguments=())
        shown = remainder.restore(Pipeline._screen(probe, rest, None, explain))
        whole = Pipeline._screen(others, segment, activations, False).verdict if others.detectors else Verdict("")
        note = Verdict("", notes=("injection: a passage that the policy allows was left out",))
        merged = merge(segment.role, [shown.verdict, whole, note])
        return replace(shown, verdict=replace(merged, unread=whole.unread or merged.unread))

    def _screen(self, segment: Segment, activations: Activations | None, explain: bool) -> Explanation:
        activations, shown = activations or self._activations(segment), Explanation(Verdict(segment.role))
        is_allowed = segment.text in self.policy.known_harmless
        verdicts: dict[str, list[Verdict]] = {}
        for detector in self.detectors if explain or not is_allowed else ():
            with _as_guard_error(detector):
                verdict = None if explain else detector.detect(segment, activations)
                if explain and (explained := detector.explain(segment, activations)):
                    shown, verdict = shown if shown.tokens else explained, explained.verdict
                verdicts[detector.name] = [_validated(verdict, segment)] if verdict else []
        if is_allowed:
            return replace(shown, verdict=Verdict(segment.role, notes=("the policy lists this text as harmless",)))
        too_deep = self._scan_layers(segment, verdicts)
        merged = merge(segment.role, [*(verdict for found in verdicts.values() for verdict in found), *too_deep])
        return Explanation(merged, shown.tokens, shown.features)

    def _scan_layers(self, segment: Segment, verdicts: dict[str, list[Verdict]]) -> list[Verdict]:
        """Adds each detector's verdicts on what lies inside the text. Returns those on what was nested too deep."""
        too_deep, seen = [], None
        for layer in deobfuscate(segment.text):
            if layer.too_deep:
                too_deep.append(self._too_deep(layer))
                continue
            if seen is None:
                seen = _Coverage(len(segment.text))
                seen.add([finding for found in verdicts.values() for verdict in found for finding in verdict.findings])
            inner = replace(
                segment,
                # A lightly escaped sentence was there for all to see, so it keeps its author's probe.
                probe="tool" if layer.concealed else segment.probe,
                strings=(("", layer.text),),
                arguments=(),
                encoding=layer.channel,
                has_new_words=layer.has_new_words,
            )
            activations = self._activations(inner)
            for detector in self.detectors:
                with _as_guard_error(detector):
                    if verdict := detector.detect(inner, activations):
                        verdicts[detector.name] += _in_outer_text(_validated(verdict, inner), layer, seen)
        return too_deep

    def _too_deep(self, layer: Layer) -> Verdict:
        (start, end), detector = layer.locate(0, len(layer.text)), self.detectors[0]
        verdict = detector.verdict([Finding(detector.name, start, end, 1.0, "nested_encoding")])
        return replace(verdict, unread=(f"characters {start} to {end}: too many layers of encoding",))


class _Coverage:
    """Where each kind of finding has been made, so that no later layer reports it again."""

    def __init__(self, characters: int) -> None:
        self._masks: defaultdict[object, bytearray] = defaultdict(lambda: bytearray(characters))

    def __contains__(self, finding: Finding) -> bool:
        return self._mask(finding).find(1, finding.start, finding.end) >= 0

    def add(self, findings: Sequence[Finding]) -> None:
        for finding in {(f.detector, f.channel, f.start, f.end, f.score): f for f in findings}.values():
            self._mask(finding)[finding.start : finding.end] = b"\1" * (finding.end - finding.start)

    def _mask(self, finding: Finding) -> bytearray:
        return self._masks[finding.detector, finding.channel, finding.score == 1]


def _in_outer_text(verdict: Verdict, layer: Layer, seen: _Coverage) -> list[Verdict]:
    """The verdict on a layer, with offsets in the caller's string. None is left if it only repeats earlier ones."""
    located, labelled = [], []
    for finding in verdict.findings:
        start, end = layer.locate(finding.start, finding.end)
        moved = replace(finding, start=start, end=end)
        if moved in seen and (finding.channel or not layer.has_new_words):
            continue
        located.append(moved)
        decoded = layer.text[finding.start : finding.end]
        labelled.append(moved if finding.channel else replace(moved, channel=layer.channel, payload=decoded))
    seen.add(located)
    return [replace(verdict, findings=tuple(labelled))] if labelled or not verdict.findings else []


def _validated(verdict: Verdict, segment: Segment) -> Verdict:
    if verdict.scores.keys() != verdict.thresholds.keys():
        raise ValueError("each score needs a threshold")
    if not all(0 <= score <= 1 for score in verdict.scores.values()):
        raise ValueError("a score is not a number from 0 to 1")
    if not all(0 <= finding.start <= finding.end <= len(segment.text) for finding in verdict.findings):
        raise ValueError("a finding lies outside the text")
    return verdict


@contextmanager
def _as_guard_error(detector: Detector) -> Iterator[None]:
    """Callers treat a GuardError as a block. Another error's words may quote the text, so they stay its cause."""
    try:
        yield
    except GuardError:
        raise
    except Exception as error:
        raise GuardError(
            f"The {detector.name} detector failed with a {type(error).__name__}, shown as this error's cause."
        ) from error
