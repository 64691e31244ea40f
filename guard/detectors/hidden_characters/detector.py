"""Flags bits hidden in the choice of characters, whoever wrote the text."""

from collections.abc import Iterable

from residual_guard.chat import Segment
from residual_guard.detectors.base import Detector, Resources
from residual_guard.detectors.hidden_characters import carrier, search, stream
from residual_guard.detectors.output import GenerationSettings, Measures, Output, OutputDetector, TextCursor, Watch
from residual_guard.readers.activations import Activations
from residual_guard.verdict import Finding, Verdict


class HiddenCharacterDetector(Detector, OutputDetector):
    name = "hidden_characters"

    def __init__(self, _: Resources) -> None:
        """It reads the text alone."""

    def detect(self, segment: Segment, activations: Activations) -> Verdict:
        return self.report(search.find_hidden(segment.text))

    def monitor(self, settings: GenerationSettings) -> OutputDetector:
        return self

    def watch(self) -> Watch:
        return _CarrierWatch(self)

    def report(self, hidden: Iterable[carrier.Hidden]) -> Verdict:
        return self.verdict([Finding(self.name, h.start, h.end, 1.0, h.channel, h.payload, h.bits) for h in hidden])


class _CarrierWatch:
    """Holds back what may be part of a carrier."""

    def __init__(self, detector: HiddenCharacterDetector) -> None:
        self._detector, self._cursor, self._stream = detector, TextCursor(), stream.CharacterStream()
        self._found: list[carrier.Hidden] = []

    def update(self, output: Output, measures: Measures) -> int | None:
        if text := self._cursor.new_text(output):
            self._found += self._stream.feed(text)
        return None if self._found else self._cursor.tokens_within(self._stream.settled)

    def verdict(self, output: Output, measures: Measures) -> Verdict:
        return self._detector.report(self._found)
