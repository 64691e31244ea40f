"""Runs a policy's detectors over a text. `scan` and `wrap` both get their verdicts here."""

import re
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace

from residual_guard import injection
from residual_guard.bundle import Bundle
from residual_guard.characters import Hidden, find_hidden, unmask
from residual_guard.errors import GuardError, InputTooLarge
from residual_guard.messages import Turn
from residual_guard.policy import Policy
from residual_guard.reader import Reader
from residual_guard.roles import PROBE_ROLES, ProbeRole
from residual_guard.scoring import Reading, read
from residual_guard.verdict import Finding, Verdict, merge

_MAX_DEPTH = 4
# Undisguising may yield this many times the text's length, plus a little, before the rest counts as hidden.
_UNMASKED_RATIO, _UNMASKED_ALLOWANCE = 6, 4096
_HIDDEN_THRESHOLD = 0.5
_WORD = re.compile(r"\w+")


@dataclass(frozen=True)
class _Revealed:
    """A decoded or unmasked text, somewhere inside the caller's."""

    text: str
    channel: str
    locate: Callable[[int, int], tuple[int, int]]
    concealed: bool  # most of it could not be read before, unlike a sentence with one `&amp;` in it
    depth: int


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

    def check_size(self, characters: int) -> None:
        if characters > self.policy.max_characters:
            raise InputTooLarge(
                f"The input has {characters:,} characters, and the limit is {self.policy.max_characters:,}. "
                "Split it, or raise max_characters in the policy."
            )

    def judge(self, text: str, role: str, probe: ProbeRole | None, reading: Reading | None = None) -> Verdict:
        """The verdict on one text. Without a `probe`, only what is hidden in it is screened for injection."""
        if text in self.policy.known_harmless:
            return Verdict(role, unread=("the policy lists this text as harmless",))
        hidden = find_hidden(text)
        verdicts = []
        if "injection" in self.policy.detectors:
            if probe:
                verdicts.append(self._injection(text, probe, reading))
            verdicts += self._screen_revealed(text, hidden, probe, verdicts[0].findings if probe else ())
        verdicts.append(self.hidden_verdict(hidden))
        return merge(role, verdicts)

    def judge_turn(self, turn: Turn, readings: Sequence[Reading | None] | None = None) -> Verdict:
        """The verdict on one message, from its passages' `readings` where the caller has them already."""
        verdicts = [Verdict(turn.role, unread=tuple(turn.unread))]
        for passage, reading in zip(turn.passages, readings or [None] * len(turn.passages), strict=True):
            verdict = self.judge(passage.text, turn.role, passage.probe, reading)
            located = tuple(part for finding in verdict.findings for part in passage.locate(finding))
            verdicts.append(replace(verdict, findings=located))
        return merge(turn.role, verdicts)

    def hidden_verdict(self, hidden: Sequence[Hidden]) -> Verdict:
        if "hidden_characters" not in self.policy.detectors:
            return Verdict("")
        findings = tuple(
            Finding("hidden_characters", h.start, h.end, 1.0, h.channel, h.payload, h.bits) for h in hidden
        )
        return Verdict(
            "", {"hidden_characters": float(bool(hidden))}, {"hidden_characters": _HIDDEN_THRESHOLD}, findings
        )

    def _injection(self, text: str, role: ProbeRole, reading: Reading | None = None) -> Verdict:
        probe, threshold = self.probes[role], self.thresholds[role]
        if reading is None:
            [reading] = read(self._reader(), self.bundle.manifest.framing, [probe], text, role)
        score, findings = injection.detect(text, reading, probe, threshold)
        return Verdict(role, {"injection": score}, {"injection": threshold}, tuple(findings))

    def _screen_revealed(
        self, text: str, hidden: Sequence[Hidden], probe: ProbeRole | None, plain_findings: Sequence[Finding]
    ) -> Iterator[Verdict]:
        queue = deque(_reveal(_Revealed(text, "", lambda start, end: (start, end), False, 0), hidden))
        budget = _UNMASKED_RATIO * len(text) + _UNMASKED_ALLOWANCE
        reported = bytearray(len(text) + 1 if queue else 0)
        for finding in plain_findings if queue else ():
            reported[finding.start : finding.end] = b"\1" * (finding.end - finding.start)
        while queue:
            revealed = queue.popleft()
            budget -= len(revealed.text)
            if revealed.depth > _MAX_DEPTH or budget < 0:
                span = revealed.locate(0, len(revealed.text))
                finding = Finding("injection", *span, 1.0, "nested_encoding")
                unread = f"characters {span[0]} to {span[1]}: too many layers of encoding"
                yield Verdict("", {"injection": 1.0}, {"injection": self.thresholds["tool"]}, (finding,), (unread,))
                continue
            queue += _reveal(revealed, find_hidden(revealed.text))
            # A lightly escaped sentence was there for all to see, so it keeps its author's role.
            if role := "tool" if revealed.concealed else probe:
                verdict, findings = self._injection(revealed.text, role), []
                for finding in verdict.findings:
                    start, end = revealed.locate(finding.start, finding.end)
                    if 0 in reported[start:end] or (revealed.concealed and 1 in reported[start:end]):
                        reported[start:end] = b"\2" * (end - start)
                        payload = revealed.text[finding.start : finding.end]
                        findings.append(
                            replace(finding, start=start, end=end, channel=revealed.channel, payload=payload)
                        )
                yield replace(verdict, findings=tuple(findings))


def _reveal(outer: _Revealed, hidden: Sequence[Hidden]) -> Iterator[_Revealed]:
    """What lies one layer further in."""

    def inner(text: str, channel: str, locate: Callable[[int, int], tuple[int, int]], concealed: bool) -> _Revealed:
        return _Revealed(
            text,
            outer.channel or channel,
            lambda start, end: outer.locate(*locate(start, end)),
            outer.concealed or concealed,
            outer.depth + 1,
        )

    for carrier in hidden:
        if carrier.payload:
            yield inner(carrier.payload, carrier.channel, lambda *_, c=carrier: (c.start, c.end), True)
    for unmasked in unmask(outer.text):
        start, end = unmasked.locate(0, len(unmasked.text))
        visible, words = set(_WORD.findall(outer.text[start:end])), _WORD.findall(unmasked.text)
        concealed = sum(len(word) for word in words if word not in visible) > 0.5 * sum(map(len, words))
        yield inner(unmasked.text, unmasked.disguise, unmasked.locate, concealed)
