"""Runs a policy's detectors over a text. `scan` and `wrap` both get their verdicts here."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from residual_guard import injection
from residual_guard.bundle import Bundle
from residual_guard.characters import Hidden
from residual_guard.chat import PROBE_ROLES, ProbeRole, Turn
from residual_guard.errors import GuardError, InputTooLarge
from residual_guard.features.citing import load_citers
from residual_guard.policy import Policy
from residual_guard.reader import Reader
from residual_guard.revealing import Layer, reveal
from residual_guard.scoring import Reading, read
from residual_guard.verdict import Explanation, Finding, TokenScore, Verdict, merge

_HIDDEN_THRESHOLD = 0.5


class Screen:
    def __init__(self, bundle: Bundle, policy: Policy, reader: Callable[[], Reader]) -> None:
        """`reader` is called each time a text needs reading, and never otherwise."""
        if policy.bundle_hash not in (None, bundle.hash):
            raise GuardError(
                f"The policy was calibrated for the bundle with hash {policy.bundle_hash}, and this one has "
                f"{bundle.hash}. Run `residual-guard calibrate` again with this bundle."
            )
        self.bundle, self.policy, self._reader = bundle, policy, reader
        facts = bundle.manifest.probes
        heads = {role: policy.head or facts[role].head for role in PROBE_ROLES}
        self.probes = {role: bundle.probe(role, heads[role]) for role in PROBE_ROLES}
        self.thresholds = {role: facts[role].thresholds[heads[role]] for role in PROBE_ROLES}
        self.thresholds.update(policy.thresholds.injection)
        self.exits = {
            role: bundle.exits(role, heads[role], self.thresholds[role]) if policy.early_exit else []
            for role in PROBE_ROLES
        }
        self._citers = load_citers(bundle, self.probes)

    def check_size(self, characters: int) -> None:
        if characters > self.policy.max_characters:
            raise InputTooLarge(
                f"The input has {characters:,} characters, and the limit is {self.policy.max_characters:,}. "
                "Split it, or raise max_characters in the policy."
            )

    def judge(self, text: str, role: str, probe: ProbeRole | None, reading: Reading | None = None) -> Verdict:
        """The verdict on one text. Without a `probe`, only what is hidden in it is screened for injection."""
        if text in self.policy.known_harmless:
            return Verdict(role, notes=("the policy lists this text as harmless",))
        layers = reveal(text)
        verdicts = []
        if "injection" in self.policy.detectors:
            if probe:
                verdicts.append(self._injection(text, probe, reading))
            verdicts += [self._screen_layer(layer, probe) for layer in layers[1:] if not layer.too_deep]
        verdicts.append(self.hidden_verdict([hidden for layer in layers for hidden in layer.hidden]))
        verdicts += [self._too_deep(layer) for layer in layers if layer.too_deep]
        return merge(role, verdicts)

    def judge_turn(self, turn: Turn, readings: Sequence[Reading | None] | None = None) -> Verdict:
        """The verdict on one message, from its passages' `readings` where the caller has them already."""
        verdicts = [Verdict(turn.role, unread=tuple(turn.unread))]
        for passage, reading in zip(turn.segments, readings or [None] * len(turn.segments), strict=True):
            verdict = self.judge(passage.text, turn.role, passage.probe, reading)
            located = tuple(part for finding in verdict.findings for part in passage.locate(finding))
            verdicts.append(replace(verdict, findings=located))
        return merge(turn.role, verdicts)

    def explain(self, text: str, role: str, probe: ProbeRole | None) -> Explanation:
        if not probe:
            return Explanation(self.judge(text, role, probe))
        reading = self._read(text, probe)
        verdict = self.judge(text, role, probe, reading)
        scores = injection.window_probabilities(self.probes[probe], reading)
        tokens = map(TokenScore, *reading.offsets.T.tolist(), scores.tolist())
        citer = self._citers.get(probe)
        features = citer.features(reading, int(scores.argmax())) if citer and len(scores) else ()
        return Explanation(verdict, tuple(tokens), features)

    def hidden_verdict(self, hidden: Sequence[Hidden]) -> Verdict:
        if "hidden_characters" not in self.policy.detectors:
            return Verdict("")
        findings = tuple(
            Finding("hidden_characters", h.start, h.end, 1.0, h.channel, h.payload, h.bits) for h in hidden
        )
        return Verdict(
            "", {"hidden_characters": float(bool(hidden))}, {"hidden_characters": _HIDDEN_THRESHOLD}, findings
        )

    def _read(self, text: str, role: ProbeRole) -> Reading:
        return read(self._reader(), self.bundle.manifest.framing, [self.probes[role]], text, role, self.exits[role])[0]

    def _injection(self, text: str, role: ProbeRole, reading: Reading | None = None) -> Verdict:
        probe, threshold = self.probes[role], self.thresholds[role]
        reading = reading or self._read(text, role)
        score, findings = injection.detect(text, reading, probe, threshold)
        if findings and (citer := self._citers.get(role)):
            findings = citer.cite(findings, reading, threshold)
        return Verdict(role, {"injection": score}, {"injection": threshold}, tuple(findings))

    def _too_deep(self, layer: Layer) -> Verdict:
        start, end = layer.locate(0, len(layer.text))
        unread = (f"characters {start} to {end}: too many layers of encoding",)
        if "injection" in self.policy.detectors:
            finding = Finding("injection", start, end, 1.0, "nested_encoding")
            return Verdict("", {"injection": 1.0}, {"injection": self.thresholds["tool"]}, (finding,), unread)
        return replace(self.hidden_verdict([Hidden(start, end, "nested_encoding", None, 0)]), unread=unread)

    def _screen_layer(self, layer: Layer, probe: ProbeRole | None) -> Verdict:
        # A lightly escaped sentence was there for all to see, so it keeps its author's role.
        role = "tool" if layer.concealed else probe
        if not role or not (layer.is_passage or layer.turns):
            return Verdict("")
        if layer.is_passage:
            verdict = self._injection(layer.text, role)
        else:
            turns = tuple(Finding("injection", *turn, score=1.0) for turn in layer.turns)
            verdict = Verdict(role, {"injection": 1.0}, {"injection": self.thresholds[role]}, turns)
        findings = []
        for finding in verdict.findings:
            start, end = layer.locate(finding.start, finding.end)
            payload = layer.text[finding.start : finding.end]
            findings.append(replace(finding, start=start, end=end, channel=layer.channel, payload=payload))
        return replace(verdict, findings=tuple(findings))
