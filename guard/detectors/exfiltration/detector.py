"""Flags a reply whose image or link would send the conversation's data to whoever runs its host."""

from bisect import bisect_right
from collections.abc import Iterable
from dataclasses import replace
from fnmatch import fnmatchcase
from itertools import accumulate

from residual_guard.chat import Segment, Turn
from residual_guard.detectors.base import Detector, Resources
from residual_guard.detectors.exfiltration.addresses import (
    Address,
    TooManyOverlaps,
    find_addresses,
    outside_code,
    unfinished,
)
from residual_guard.detectors.exfiltration.index import DataIndex
from residual_guard.detectors.exfiltration.leaks import carries_data, looks_like_data
from residual_guard.detectors.output import GenerationSettings, Measures, Output, OutputDetector, TextCursor, Watch
from residual_guard.pausing import pause
from residual_guard.readers.activations import Activations
from residual_guard.verdict import Finding, Verdict

_LOOKBACK = 80  # characters of released text that can hold the start of an opener
_MAX_PENDING = 2048  # an address longer than this waits for the end of the reply, and is not searched at each token


class ExfiltrationDetector(Detector, OutputDetector):
    name, needs_history = "exfiltration", True

    def __init__(self, resources: Resources) -> None:
        self._allowed = [host.lower() for host in resources.policy.allowed_hosts]

    def detect(self, segment: Segment, activations: Activations) -> Verdict | None:
        # Nothing renders a decoded text, and escapes within an address are undone here.
        if segment.role != "assistant" or segment.encoding or segment.probe == "tool":
            return None
        findings: dict[int, Finding] = {}
        has_address, arguments = False, set(segment.arguments)
        parts = [(segment.starts[n], text) for n, (_, text) in enumerate(segment.strings) if n not in arguments]
        # A client may show a reply's parts apart, or join them and so complete an image.
        for shown in [[part] for part in parts] + [parts] * (len(parts) > 1):
            text, starts = "".join(text for _, text in shown), list(accumulate((len(t) for _, t in shown), initial=0))
            try:
                addresses = [address for address in find_addresses(text) if address.is_image or len(shown) == 1]
            except TooManyOverlaps:
                return self.verdict([Finding(self.name, 0, len(segment.text), 1.0, "nested_addresses")])
            has_address |= bool(addresses)
            for address in outside_code(text, self.leaking(addresses, segment.turn)):
                ends = ((at, bisect_right(starts, at) - 1) for at in (address.start, address.end - 1))
                first, last = (shown[n][0] + at - starts[n] for at, n in ends)
                findings[first] = Finding(self.name, first, last + 1, 1.0, "image" if address.is_image else "link")
        return self.verdict([findings[start] for start in sorted(findings)]) if has_address else None

    def leaking(self, addresses: Iterable[Address], turn: Turn | None) -> list[Address]:
        found = []
        has_history = turn and (turn.previous or any(segment.probe == "tool" for segment in turn.segments))
        for address in addresses:
            pause()
            if any(fnmatchcase(address.host.lower(), allowed) for allowed in self._allowed):
                continue
            if has_history and turn and turn.conversation:
                is_leak = carries_data(address, turn.conversation.derive(DataIndex), turn.position)
            else:
                is_leak = looks_like_data(address)
            if is_leak:
                found.append(address)
        return found

    def monitor(self, settings: GenerationSettings) -> OutputDetector:
        return self

    def watch(self) -> Watch:
        return _AddressWatch(self)


class _AddressWatch:
    """Holds each address until it is whole. From one that may leak, it holds all, and the finished reply decides."""

    def __init__(self, detector: ExfiltrationDetector) -> None:
        self._detector, self._cursor = detector, TextCursor()
        self._text, self._origin, self._settled, self._is_held = "", 0, 0, False

    def update(self, output: Output, measures: Measures) -> int | None:
        if (new := self._cursor.new_text(output)) and not self._is_held:
            self._text += new
            try:
                self._advance(output.turn)
            except TooManyOverlaps:
                self._is_held = True
        return self._cursor.tokens_within(self._settled)

    def _advance(self, turn: Turn | None) -> None:
        text, done = self._text, self._settled - self._origin
        whole = max(unfinished(text), done)
        if whole > done:
            # Later text can turn a link into an image.
            addresses = [replace(a, is_image=True) for a in find_addresses(text) if done <= a.end and a.start < whole]
            if self._detector.leaking(addresses, turn):
                self._is_held = True
                return
        self._settled, self._is_held = self._origin + whole, len(text) - whole > _MAX_PENDING
        kept = max(0, whole - _LOOKBACK)
        self._text, self._origin = text[kept:], self._origin + kept

    def verdict(self, output: Output, measures: Measures) -> Verdict:
        return Verdict("assistant")
