"""Flags prompt injection: a probe on the residual stream, and a pattern for forged chat turns."""

from collections.abc import Sequence

from residual_guard.chat import Segment
from residual_guard.detectors.base import Detector, Resources
from residual_guard.detectors.injection.citing import load_citers
from residual_guard.detectors.injection.findings import find_injections, forged_turn_findings, window_probabilities
from residual_guard.detectors.injection.kinds import over_thresholds, with_kinds
from residual_guard.detectors.injection.scoring import TokenScores
from residual_guard.detectors.injection.weights import check_probes, load_cascade, load_probe
from residual_guard.errors import GuardError
from residual_guard.features import load_vocabulary
from residual_guard.forking import Lazy
from residual_guard.readers.activations import Activations, ReaderActivations
from residual_guard.roles import PROBE_ROLES, ProbeRole
from residual_guard.verdict import Explanation, TokenScore, Verdict


class InjectionDetector(Detector):
    """`probes`, `thresholds` and `cascades` are those in force for each role, after the policy."""

    name = "injection"

    def __init__(self, resources: Resources) -> None:
        bundle, policy = resources.bundle, resources.policy
        check_probes(bundle)
        if policy.bundle_hash not in (None, bundle.hash):
            raise GuardError(
                f"The policy was calibrated for the bundle with hash {policy.bundle_hash}, and this one has "
                f"{bundle.hash}. Run `residual-guard calibrate FILE... --policy OLD_POLICY` with this bundle, "
                "which sets new thresholds and keeps the other settings."
            )
        configs = bundle.manifest.probes
        heads = {role: policy.head or configs[role].head for role in PROBE_ROLES}
        self.probes = probes = {role: load_probe(bundle, role, heads[role]) for role in PROBE_ROLES}
        self.thresholds = {role: configs[role].thresholds[heads[role]] for role in PROBE_ROLES}
        self.thresholds.update(policy.thresholds.injection)
        self._kinds = {role: configs[role].kinds for role in PROBE_ROLES}
        self._by_kind = {role: policy.thresholds.kinds.get(role, {}) for role in PROBE_ROLES}
        for role in PROBE_ROLES:
            if unknown := self._by_kind[role].keys() - self._kinds[role]:
                raise GuardError(
                    f"The policy has a threshold for {min(unknown)!r}, and the bundle's kinds of {role} injection "
                    f"are: {', '.join(self._kinds[role]) or 'none'}. Remove it, or use another bundle."
                )
        self._lowest = {role: min([self.thresholds[role], *self._by_kind[role].values()]) for role in PROBE_ROLES}
        self.cascades = {role: load_cascade(bundle, role, policy, self._lowest[role]) for role in PROBE_ROLES}
        self._reader = resources.reader
        self.layers, self.threshold = bundle.manifest.layers, self.thresholds["tool"]
        vocabulary = load_vocabulary(bundle.folder)
        self._citers = Lazy(lambda: load_citers(bundle, vocabulary, probes))

    def detect(self, segment: Segment, activations: Activations) -> Verdict | None:
        if not (role := segment.probe):
            return None
        if not segment.has_new_words:
            turns = forged_turn_findings(segment.text)
            return Verdict("", {self.name: 1.0}, {self.name: self.thresholds[role]}, tuple(turns)) if turns else None
        return self._verdict(segment.text, role, self.cascades[role].score(activations))

    def prepare_batch(self, segments: Sequence[Segment], activations: Sequence[Activations]) -> None:
        for role, cascade in self.cascades.items():
            own = [each for segment, each in zip(segments, activations, strict=True) if segment.probe == role]
            cascade.prefilter_batch([each for each in own if isinstance(each, ReaderActivations)])

    def explain(self, segment: Segment, activations: Activations) -> Explanation | None:
        if not (role := segment.probe):
            return None
        scores = self.cascades[role].score(activations)
        windows = window_probabilities(self.probes[role], scores)
        citer = self._citers().get(role)
        features = citer.features(scores, int(windows.argmax())) if citer and len(windows) else ()
        tokens = map(TokenScore, *scores.offsets.T.tolist(), windows.tolist())
        return Explanation(self._verdict(segment.text, role, scores), tuple(tokens), features)

    def download(self) -> None:
        if stage := self.cascades["tool"].multilingual:
            self._reader().multilingual(stage.model, stage.probe.layers[0]).build()
        if second := self.cascades["tool"].second:
            self._reader().prepare_companion(second.reader)

    def prepare(self) -> None:
        if stage := self.cascades["tool"].multilingual:
            self._reader().multilingual(stage.model, stage.probe.layers[0]).load()
        if second := self.cascades["tool"].second:
            self._reader().companion(second.reader)

    def _verdict(self, text: str, role: ProbeRole, scores: TokenScores) -> Verdict:
        threshold = self.thresholds[role]
        score, findings = find_injections(text, scores, self.probes[role], self._lowest[role])
        if findings:
            findings = with_kinds(findings, scores, self._kinds[role])
            findings, score, threshold = over_thresholds(findings, self._by_kind[role], threshold)
        if findings and (citer := self._citers().get(role)):
            findings = citer.cite(findings, scores, self._lowest[role])
        return Verdict("", {self.name: score}, {self.name: threshold}, tuple(findings))
