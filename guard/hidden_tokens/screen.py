"""Adds the hidden-token detector and the redaction of secrets to the other detectors' verdicts."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from residual_guard.bundle import Bundle
from residual_guard.characters import Hidden
from residual_guard.chat import ProbeRole, Turn
from residual_guard.hidden_tokens.detector import HiddenTokens
from residual_guard.policy import Policy
from residual_guard.reader import Reader
from residual_guard.scoring import Reading
from residual_guard.screen import Screen
from residual_guard.secrets import Secrets
from residual_guard.verdict import Explanation, Finding, Verdict, merge


class FullScreen(Screen):
    def __init__(
        self,
        bundle: Bundle,
        policy: Policy,
        reader: Callable[[], Reader],
        secrets: Secrets,
        hidden_tokens: HiddenTokens | None = None,
    ) -> None:
        """Without `hidden_tokens` it only redacts, which is all that `wrap` wants for a prompt."""
        super().__init__(bundle, policy, reader)
        self.secrets, self._hidden_tokens = secrets, hidden_tokens

    def judge(self, text: str, role: str, probe: ProbeRole | None, reading: Reading | None = None) -> Verdict:
        verdict = self.secrets.redact(super().judge(text, role, probe, reading))
        if detector := self._detector_for(text, role):
            return merge(role, [verdict, detector.examine(text).verdict])
        return verdict

    def judge_turn(self, turn: Turn, cache: Sequence[Reading | None] | None = None) -> Verdict:
        verdict = super().judge_turn(turn, cache)
        if turn.unread and self.policy.block_unread:
            verdict = replace(verdict, findings=(*verdict.findings, Finding("unread", 0, 0, 1.0)))
        return self.secrets.redact(verdict)  # paths and notes quote a message's keys

    def explain(self, text: str, role: str, probe: ProbeRole | None) -> Explanation:
        if probe or not (detector := self._detector_for(text, role)):
            return super().explain(text, role, probe)
        ours, others = detector.examine(text, explain=True), self.secrets.redact(super().judge(text, role, None))
        return Explanation(merge(role, [others, ours.verdict]), ours.tokens)

    def hidden_verdict(self, hidden: Sequence[Hidden]) -> Verdict:
        return self.secrets.redact(super().hidden_verdict(hidden))

    def _detector_for(self, text: str, role: str) -> HiddenTokens | None:
        return self._hidden_tokens if role == "assistant" and text not in self.policy.known_harmless else None
